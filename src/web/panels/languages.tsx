/** The switch: one language for the puzzles, and one for the pages. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { host } from "#host";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { config, language } from "../host/config.ts";
import { panelText as text } from "../messages/panels.ts";
import { Choice } from "../shell/choice.tsx";
import { Button } from "../shell/controls.tsx";
import { ownName } from "../shell/language-names.ts";
import { route } from "../shell/route.ts";
import { changeSettings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";

export function Languages(): VNode {
  const locale = document.documentElement.lang;
  const puzzles = useSignal(language.code);
  const chosenPages = useSignal<string | undefined>(undefined);
  const forPages = [...new Set([...config.languages.filter(hasPages), DEFAULT_LANGUAGE])];
  // One press changes both, for the many who keep them alike.
  const follows = locale === language.code && hasPages(puzzles.value);
  const pages = chosenPages.value ?? (follows ? puzzles.value : locale);
  const choice = (
    label: string,
    codes: readonly string[],
    value: string,
    choose: (code: string) => void,
  ): VNode | null =>
    codes.length > 1 ? (
      <>
        <h3>{label}</h3>
        <Choice label={label} options={codes} value={value} nameOf={ownName} onChoose={choose} />
      </>
    ) : null;
  return (
    <div class="stack languages">
      {choice(text.puzzleLanguage, config.languages, puzzles.value, (code) => {
        puzzles.value = code;
      })}
      {config.languages.length > 1 && <p class="muted">{text.languagesApart}</p>}
      {choice(text.pageLanguage, forPages, pages, (code) => {
        chosenPages.value = code;
      })}
      <p class="muted">{text.modelMade}</p>
      <Button label={text.useLanguages} class="primary" onPress={() => switchTo(puzzles.value, pages)} />
    </div>
  );
}

function hasPages(code: string): boolean {
  return code === DEFAULT_LANGUAGE || config.translated.includes(code);
}

/** Loads the page afresh. A game stays on show unless its language has gone, and is saved either way. */
function switchTo(puzzles: string, pages: string): void {
  changeSettings({ puzzleLanguage: puzzles, pageLanguage: pages });
  // Where nothing can be stored, the address carries the choice.
  const query = store.failed.peek() ? `?lang=${puzzles}` : "";
  if (puzzles !== language.code) history.replaceState(null, "", host.link(route.peek().page, query));
  location.reload();
}
