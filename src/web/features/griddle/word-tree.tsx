import "./word-tree.css";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { widthOf } from "../../../core/grid.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { goalsHit, triesAmong } from "../../../griddle/rules.ts";
import { type Branch, branchesOf } from "../../../griddle/solve.ts";
import { useFullApp } from "../../platform/app.ts";
import { showable } from "../../platform/obscene.ts";
import { Star } from "../../ui/controls.tsx";
import { type Finds, WordChip } from "../ending/words.tsx";

/** These sizes are in the drawing's units. word-tree.css sizes the list beside it by the same line and width. */
const LINE = 30;
const WIDTH = 217;
const THICKEST = 18;

interface PlacedBranch extends Branch {
  /** Each word has a line of its own, and a branch stands on the line of its first word. */
  readonly line: number;
  readonly parentLine: number;
}

function placeBranches(branches: readonly Branch[], parentLine: number = 0): PlacedBranch[] {
  let next = parentLine;
  return branches.flatMap((branch) => {
    const line = next;
    next += branch.count;
    return [{ ...branch, line, parentLine }, ...placeBranches(branch.branches, line)];
  });
}

interface WordTreeProps {
  readonly puzzle: GriddlePuzzle;
  readonly finds?: Finds;
  readonly chosen: Signal<string>;
}

/** The tree has the grid's words, with each branch as thick as its count. The list beside it is its text form. */
export function WordTree({ puzzle, finds, chosen }: WordTreeProps): VNode {
  const { text, dictionary } = useFullApp();
  const mayShow = showable(dictionary, puzzle, finds ? [...finds.found, ...finds.later] : []);
  const rare = puzzle.rare.filter(mayShow);
  const { dir } = dictionary.wordProps;
  const size = widthOf(puzzle.board);
  // The tree grows in the direction that its words are read.
  const [start, step] = dir === "rtl" ? [WIDTH, -WIDTH / size] : [0, WIDTH / size];
  const placed = placeBranches(branchesOf(puzzle.words.filter(({ word }) => mayShow(word))));
  const leaves = triesAmong(
    puzzle,
    placed.map(({ beginning }) => beginning),
  );
  const tried = triesAmong(puzzle, finds?.found ?? []);
  const isTried = ({ beginning }: PlacedBranch): boolean =>
    tried.some(({ word }) => word.startsWith(beginning));
  // A word that is not shown still counts, so a branch's number may be more than its lines.
  const countOf = ({ beginning }: PlacedBranch): number =>
    puzzle.words.filter(({ word }) => word.startsWith(beginning)).length;
  const biggest = Math.max(2, placed[0]?.count ?? 0);

  const xOf = ({ beginning }: PlacedBranch): number => start + (beginning.length - 0.5) * step;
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
    <>
      <h2>{text.ending.griddle.allWords(puzzle.words.length)}</h2>
      <p class="muted">{text.ending.griddle.treeKey}</p>
      <div class="tree" translate={false} dir={dir}>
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
                y={countOf(branch) > 1 ? -14 : -10}
                width={22}
                height={countOf(branch) > 1 ? 28 : 20}
                rx={7}
              />
              <text y={countOf(branch) > 1 ? -1 : 4.5}>
                {dictionary.capitals(branch.beginning.slice(-1))}
              </text>
              {countOf(branch) > 1 && (
                <text class="count" y={10.5}>
                  {countOf(branch)}
                </text>
              )}
            </g>
          ))}
        </svg>
        <ol aria-label={text.ending.griddle.byBranch}>
          {leaves.map(({ word, score, counts }) => {
            const [goal] = goalsHit(puzzle, [word]);
            const inWords = counts.map((count, row) =>
              text.griddle.beginWith(count, dictionary.capitals(word.slice(0, row + 1))),
            );
            return (
              <li key={word} class={goal ? "goal-word" : ""}>
                <WordChip word={word} score={score} finds={finds} chosen={chosen}>
                  {goal && <Star won />}
                  {goal && <span class="unseen">{`, ${text.griddle.goals[goal]}`}</span>}
                  <span class="in-words" dir="ltr">{`: ${inWords.join(", ")}`}</span>
                </WordChip>
              </li>
            );
          })}
        </ol>
      </div>
      {rare.length > 0 && (
        <details>
          <summary>{text.ending.griddle.uncounted(rare.length)}</summary>
          <ul class="chips">
            {rare.map((word) => (
              <li key={word}>
                <WordChip word={word} finds={finds} chosen={chosen} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
