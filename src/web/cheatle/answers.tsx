import { language } from "../host/config.ts";
import "../ending/ending.css";
import "./answers.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { CheatlePuzzle, CheatleWord } from "../../cheatle/puzzle.ts";
import { findPath, tilesOf, wordValue } from "../../cheatle/tiles.ts";
import { gridFromPrinted } from "../../core/grid.ts";
import { plural } from "../../core/text.ts";
import { WordCard } from "../ending/word-card.tsx";
import { WordChip } from "../ending/word-chip.tsx";
import { Dice } from "./dice.tsx";

/** Every word of the board. A press on one shows its path and its meaning. */
export function Answers({ puzzle, found = [] }: { puzzle: CheatlePuzzle; found?: readonly string[] }): VNode {
  const chosen = useSignal(puzzle.top[0] ?? "");
  const grid = gridFromPrinted(puzzle.board);
  const others = puzzle.words.slice(puzzle.top.length);
  const familiar = others.filter((entry) => entry.familiar);
  const rare = others.filter((entry) => !entry.familiar);

  const list = (words: readonly CheatleWord[]): VNode => (
    <ul class="chips">
      {words.map(({ word, score }) => (
        <li key={word}>
          <WordChip word={word} score={score} found={found.includes(word)} chosen={chosen} />
        </li>
      ))}
    </ul>
  );

  return (
    <section class="answers" aria-label="Answers">
      <div class="viewer">
        <Dice grid={grid} path={findPath(grid, tilesOf(chosen.value)) ?? []} />
        <WordCard word={chosen.value} note={plural(wordValue(language, chosen.value), "point")} />
      </div>
      <div class="stack">
        <h2>Top words</h2>
        {list(puzzle.words.slice(0, puzzle.top.length))}
        {familiar.length > 0 && <h2>{plural(familiar.length, "more common word")}</h2>}
        {list(familiar)}
        {rare.length > 0 && (
          <details>
            <summary>{plural(rare.length, "rare word")}</summary>
            {list(rare)}
          </details>
        )}
      </div>
    </section>
  );
}
