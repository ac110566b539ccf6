import "../ending/ending.css";
import "./word-tree.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { widthOf } from "../../core/grid.ts";
import { plural } from "../../core/text.ts";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { triesAmong } from "../../griddle/rules.ts";
import { branchesOf } from "../../griddle/solve.ts";
import { WordCard } from "../ending/word-card.tsx";
import { WordChip } from "../ending/word-chip.tsx";
import { countsInWords } from "./messages.ts";
import { type PlacedBranch, placeBranches } from "./tree-layout.ts";

/** In the drawing's units. word-tree.css sizes the list beside it by the same line and width. */
const LINE = 30;
const WIDTH = 217;
const THICKEST = 18;

/** The grid's words as a tree, with each branch as thick as its count. The list beside it is its text form. */
export function WordTree({
  puzzle,
  found = [],
}: {
  puzzle: GriddlePuzzle;
  found?: readonly string[];
}): VNode {
  const chosen = useSignal(puzzle.words[0]?.word ?? "");
  const size = widthOf(puzzle.board);
  const step = WIDTH / size;
  const placed = placeBranches(branchesOf(puzzle.words));
  const leaves = triesAmong(
    puzzle,
    placed.map(({ beginning }) => beginning),
  );
  const tried = triesAmong(puzzle, found);
  const isTried = ({ beginning }: PlacedBranch): boolean =>
    tried.some(({ word }) => word.startsWith(beginning));
  const biggest = Math.max(2, placed[0]?.count ?? 0);
  const entry = leaves.find(({ word }) => word === chosen.value);

  const xOf = ({ beginning }: PlacedBranch): number => (beginning.length - 0.5) * step;
  const yOf = (line: number): number => (line + 0.5) * LINE;
  const limb = (branch: PlacedBranch): VNode => {
    const [x, y] = [xOf(branch), yOf(branch.line)];
    const first = branch.beginning.length === 1;
    const drop = `M${x - step} ${yOf(branch.parentLine)}V${y - LINE / 2}Q${x - step} ${y} ${x - step / 2} ${y}H${x}`;
    const level = `M${first ? x : x - step} ${y}H${x}`;
    return (
      <path
        class={isTried(branch) ? "tried" : ""}
        d={first || branch.line === branch.parentLine ? level : drop}
        stroke-width={2 + ((THICKEST - 2) * (branch.count - 1)) / (biggest - 1)}
      />
    );
  };

  return (
    <section class="word-tree stack" aria-label="Answers">
      <h2>All {plural(puzzle.words.length, "common word")}</h2>
      <p class="muted">
        A branch is as thick as the number of words that begin so.{" "}
        {tried.length > 0 && "Your tries are filled in. "}
        Press a word for its meaning.
      </p>
      <div class="tree">
        <svg viewBox={`0 0 ${WIDTH} ${leaves.length * LINE}`} aria-hidden="true">
          {placed.filter((branch) => !isTried(branch)).map(limb)}
          {placed.filter(isTried).map(limb)}
          {placed.map((branch) => (
            <g
              class={isTried(branch) ? "tried" : ""}
              transform={`translate(${xOf(branch)} ${yOf(branch.line)})`}
            >
              <rect
                x={-11}
                y={branch.count > 1 ? -14 : -10}
                width={22}
                height={branch.count > 1 ? 28 : 20}
                rx={7}
              />
              <text y={branch.count > 1 ? -1 : 4.5}>{branch.beginning.slice(-1).toUpperCase()}</text>
              {branch.count > 1 && (
                <text class="count" y={10.5}>
                  {branch.count}
                </text>
              )}
            </g>
          ))}
        </svg>
        <ol aria-label="The words, by branch">
          {leaves.map((leaf) => {
            const goal = leaf.score === puzzle.high ? "highest" : leaf.score === puzzle.low && "lowest";
            return (
              <li key={leaf.word} class={goal || ""}>
                <WordChip
                  word={leaf.word}
                  score={leaf.score}
                  found={found.includes(leaf.word)}
                  chosen={chosen}
                >
                  <span class="in-words">{`${goal ? `, the ${goal}` : ""}: ${countsInWords(leaf)}`}</span>
                </WordChip>
              </li>
            );
          })}
        </ol>
      </div>
      {puzzle.rare.length > 0 && (
        <details>
          <summary>{plural(puzzle.rare.length, "rare word")}, in no count</summary>
          <ul class="chips">
            {puzzle.rare.map((word) => (
              <li key={word}>
                <WordChip word={word} found={found.includes(word)} chosen={chosen} />
              </li>
            ))}
          </ul>
        </details>
      )}
      <WordCard word={chosen.value} note={entry ? `${entry.counts.join("+")} = ${entry.score}` : "rare"} />
    </section>
  );
}
