/** The desk holds the list that is open. It is stored at every change, so that Back, a reload or Start over loses nothing. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { v4 as uuid } from "uuid";
import * as v from "valibot";
import type { MadeSet } from "../../../play/made.ts";
import { readList } from "../../../play/makers-text.ts";
import { checkRows, type Row } from "../../../play/makers-words.ts";
import { keptLists, LIST_PREFIX, type List } from "../../../saves/lists.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { App } from "../../platform/app.ts";

export interface Desk {
  readonly id: ReadonlySignal<string>;
  readonly list: ReadonlySignal<List>;
  change(changes: Partial<List>): void;
  /** Takes the text as it was typed or pasted. If it replaces a list, that one stays kept and a new one begins. */
  write(words: string): void;
  /** With no id, a new list is begun. */
  open(id?: string): void;
  remove(id: string): void;
}

const OPEN_KEY = `${KEY_PREFIX}open-list`;
/** Release 2 kept one list, under this key. */
const DRAFT_KEY = `${KEY_PREFIX}draft`;
/** One keystroke can change two words, so a shorter list cannot be told from one that is being typed. */
const FEWEST_WORDS_KEPT = 3;

const DraftSchema = v.object({
  words: v.string(),
  title: v.string(),
  message: v.string(),
  clues: v.pipe(
    v.unknown(),
    v.transform((clues) => new Map(Object.entries(clues ?? {}))),
  ),
  minutes: v.number(),
  layout: v.number(),
});

export function openDesk({ store, dictionary }: Pick<App, "store" | "dictionary">): Desk {
  const { language } = dictionary;
  const blank = { words: "", title: "", message: "", minutes: 0, bank: false, layout: 1, savedAt: 0 };
  const id = signal("");
  const list = signal<List>({ ...blank, language: language.code });
  const desk: Desk = {
    id,
    list,
    change(changes) {
      list.value = { ...list.peek(), ...changes, savedAt: Date.now() };
      const { words, title, message } = list.peek();
      if (words + title + message === "") store.remove(LIST_PREFIX + id.peek());
      else store.set(LIST_PREFIX + id.peek(), JSON.stringify(list.peek()), true);
      store.set(OPEN_KEY, id.peek(), true);
    },
    write(words) {
      const [before, after] = [wordsOf(list.peek().words), wordsOf(words)];
      const shared = [...after].filter((word) => before.has(word)).length;
      const isAnother = shared === 0 || 2 * shared < Math.min(before.size, after.size);
      const begins = isAnother && before.size >= FEWEST_WORDS_KEPT;
      if (begins) id.value = uuid();
      desk.change({
        words,
        rows: undefined,
        ...(isAnother && { second: undefined }),
        ...(begins && { title: "", message: "" }),
      });
    },
    open(wanted = uuid()) {
      id.value = wanted;
      list.value = new Map(keptLists(store)).get(wanted) ?? { ...blank, language: language.code };
      store.note(OPEN_KEY, wanted);
    },
    remove(unwanted) {
      store.remove(LIST_PREFIX + unwanted);
      if (unwanted === id.peek()) desk.open();
    },
  };

  const draft = v.safeParse(v.pipe(v.string(), v.parseJson(), DraftSchema), store.get(DRAFT_KEY));
  desk.open(draft.success ? undefined : store.get(OPEN_KEY));
  if (draft.success) {
    const { clues, ...rest } = draft.output;
    const rows = checkRows(language, readList(rest.words).rows).map(({ typed, word, clue }) => ({
      typed,
      clue: String(clues.get(word) ?? clue),
    }));
    desk.change({ ...rest, ...(clues.size > 0 && withRows(rows)) });
    if (!store.failed.peek()) store.remove(DRAFT_KEY);
  }
  return desk;
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{L}{3,}/gu));

/** The text follows the rows, so that the two never disagree. */
export function withRows(rows: readonly Row[]): Pick<List, "words" | "rows" | "second"> {
  const words = rows.map(({ typed, clue }) => (clue.trim() ? `${typed}: ${clue}` : typed)).join("\n");
  return {
    words,
    rows: rows.map(({ typed, clue }) => ({ typed, clue })),
    second: rows.some(({ clue }) => clue) ? "clues" : undefined,
  };
}

/** Gives the list from which a link's puzzle can be made again. */
export function listOf({ language, title, message, seconds, bank, boards }: MadeSet): Partial<List> {
  const rows = boards.flatMap(({ top, spellings = top, clues }) =>
    spellings.map((typed, place) => ({ typed, clue: clues[place] ?? "" })),
  );
  return {
    language,
    title,
    message,
    minutes: Math.ceil(seconds / 60),
    bank: Boolean(bank),
    ...withRows(rows),
  };
}
