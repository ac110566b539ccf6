/** This panel chooses one language for the puzzles, and one for the pages. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_LANGUAGE } from "../../../lexicon/language.ts";
import { ownName } from "../../messages/later-formats.ts";
import { type App, useFullApp } from "../../platform/app.ts";
import type { Site } from "../../platform/site.ts";
import { Choice } from "../../ui/choice.tsx";
import { Button } from "../../ui/controls.tsx";

export function Languages(): VNode {
  const app = useFullApp();
  const { site, text, dictionary } = app;
  const locale = text.locale;
  const [puzzles, setPuzzles] = useState(dictionary.language.code);
  const [chosenPages, setChosenPages] = useState<string>();
  const forPages = [
    ...new Set([...site.config.languages.filter((code) => hasPages(site, code)), DEFAULT_LANGUAGE]),
  ];
  // One press changes both, for the many who keep them alike.
  const follows = locale === dictionary.language.code && hasPages(site, puzzles);
  const pages = chosenPages ?? (follows ? puzzles : locale);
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
      {choice(text.panels.puzzleLanguage, site.config.languages, puzzles, setPuzzles)}
      {site.config.languages.length > 1 && <p class="muted">{text.panels.languagesApart}</p>}
      {choice(text.panels.pageLanguage, forPages, pages, setChosenPages)}
      <p class="muted">{text.panels.modelMade}</p>
      <Button
        label={text.panels.useLanguages}
        class="primary"
        onPress={() => switchTo(app, puzzles, pages)}
      />
    </div>
  );
}

function hasPages(site: Site, code: string): boolean {
  return code === DEFAULT_LANGUAGE || site.config.translated.includes(code);
}

/** Loads the page afresh. A game stays on show unless its language has gone, and is saved either way. */
function switchTo({ site, store, settings, dictionary, router }: App, puzzles: string, pages: string): void {
  settings.change({ puzzleLanguage: puzzles, pageLanguage: pages });
  // Where nothing can be stored, the address carries the choice.
  const query = store.failed.peek() ? `?lang=${puzzles}` : "";
  if (puzzles !== dictionary.language.code)
    history.replaceState(null, "", site.link(router.route.peek().page, query));
  location.reload();
}
