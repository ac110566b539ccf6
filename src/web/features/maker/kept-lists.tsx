/** These controls begin a new list, and open or delete an earlier one. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { localDay } from "../../../core/day.ts";
import { readList } from "../../../play/makers-text.ts";
import { LONGEST_WORDS_TEXT } from "../../../play/makers-words.ts";
import { cutText } from "../../../protocol/made.ts";
import { keptLists, type List } from "../../../saves/lists.ts";
import { useFullApp } from "../../platform/app.ts";
import { Button, ICONS } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { AskFirst } from "../../ui/forms.tsx";
import type { Desk } from "./desk.ts";

const LONGEST_SUMMARY = 50;

export function KeptLists({ desk }: { desk: Desk }): VNode {
  const { text, store } = useFullApp();
  const [isOpen, setIsOpen] = useState(false);
  // Another tab, a restore or a deletion may change the lists, and so may typing in this one.
  void [store.version.value, desk.list.value];
  const lists = keptLists(store);
  const choose = (id: string): void => {
    desk.open(id);
    setIsOpen(false);
  };
  return (
    <div class="actions list-tools">
      <Button label={text.maker.yourLists(lists.length)} onPress={() => setIsOpen(true)} />
      <Button label={text.maker.startOver} onPress={() => desk.open()} />
      {isOpen && (
        <Dialog title={text.maker.yourLists(lists.length)} onClose={() => setIsOpen(false)}>
          <ul class="kept-lists">
            {lists.map(([id, list]) => {
              const { name, words } = namesOf(list);
              return (
                <li key={id}>
                  <button type="button" aria-current={id === desk.id.value} onClick={() => choose(id)}>
                    <b dir="auto">{name || words}</b>
                    <small>
                      {[text.printDay(localDay(new Date(list.savedAt))), name && words]
                        .filter(Boolean)
                        .join(" · ")}
                    </small>
                  </button>
                  <AskFirst
                    icon={ICONS.close}
                    label={text.maker.deleteList(name || words)}
                    title={text.maker.deleteList(name || words)}
                    warning={text.maker.deleteNote}
                    yes={text.maker.delete}
                    no={text.maker.keep}
                    onYes={() => desk.remove(id)}
                  />
                </li>
              );
            })}
          </ul>
          <p class="muted">{text.maker.listsNote}</p>
        </Dialog>
      )}
    </div>
  );
}

/** A list goes by its title, and by its first words. */
function namesOf(list: List): { name: string; words: string } {
  const { title, rows } = readList(list.words.slice(0, LONGEST_WORDS_TEXT), list.second);
  const words = (list.rows ?? rows).map(({ typed }) => typed).join(", ") || list.message;
  return { name: cutText(list.title || title, LONGEST_SUMMARY), words: cutText(words, LONGEST_SUMMARY) };
}
