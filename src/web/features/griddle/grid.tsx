/** These views show the grid with the tree that the tries have grown through it, and the sum of the word in hand. */
import "./grid.css";
import type { VNode } from "preact";
import { type Grid, rowOf } from "../../../core/grid.ts";
import { sum } from "../../../core/numbers.ts";
import type { GriddleWord } from "../../../griddle/puzzle.ts";
import { revealedCount } from "../../../griddle/rules.ts";
import { upperCase } from "../../../lexicon/language.ts";
import { useApp } from "../../platform/app.ts";
import { centreOf, turned } from "../board/geometry.ts";
import { TileGrid, type TileLook } from "../board/tile-grid.tsx";
import { type PickControls, type Picks, picksOf, textOf } from "./picks.ts";

/** A branch bends over this many rows. More would lay the long steps on top of each other. */
const BEND = 0.7;
/** The labels under a sum share about this many letters, since more would run together on a phone. */
const LETTERS_IN_LABELS = 25;

/** A limb is a beginning that a try has shown, drawn as the step from its last letter but one to its last. */
interface Limb {
  readonly beginning: string;
  readonly count: number;
  readonly from: number | undefined;
  readonly to: number;
}

function limbsOf(grid: Grid, tries: readonly GriddleWord[]): Limb[] {
  const limbs = new Map<string, Limb>();
  for (const { word, counts } of tries) {
    const cells = picksOf(grid, word).map((pick) => pick?.cell);
    counts.forEach((count, row) => {
      const beginning = word.slice(0, row + 1);
      limbs.set(beginning, { beginning, count, from: cells[row - 1], to: cells[row] ?? 0 });
    });
  }
  return [...limbs.values()];
}

interface TreeGridProps {
  readonly grid: Grid;
  readonly tries: readonly GriddleWord[];
  readonly picks: Picks;
  /** Each cell whose letter is ruled out has words here that say so. */
  readonly marks?: readonly string[];
  /** The picks are drawn in gold when they are a word that reaches a goal. */
  readonly isStar?: boolean;
  /** A grid with no controls is only a picture. */
  readonly controls?: PickControls;
}

export function TreeGrid({ grid, tries, picks, marks, isStar, controls }: TreeGridProps): VNode {
  const { text, dictionary } = useApp();
  const layout = turned(grid);
  const held = textOf(picks);
  const limbs = limbsOf(grid, tries);
  const isHeld = ({ beginning }: Limb): boolean => held.startsWith(beginning);
  const isNext = ({ beginning }: Limb): boolean => held.startsWith(beginning.slice(0, -1));
  // A limb with one word tells nothing of the others, so it is drawn only beside the letters in hand.
  const unheld = limbs.filter((limb) => !isHeld(limb) && (limb.count > 1 || isNext(limb)));

  const lookOf = (cell: number): TileLook => {
    const letter = upperCase(dictionary.language, grid.letters.charAt(cell));
    const here = limbs.filter(({ to }) => to === cell);
    // Where branches meet, a letter shows the count that follows from the letters above it, or else the largest.
    const next = here.find(isNext);
    const limb = next ?? here.sort((a, b) => b.count - a.count)[0];
    const onPath = limb && picks[rowOf(grid, cell)]?.cell === cell;
    const shown = next || (limb && !onPath && limb.count > 1) ? limb : undefined;
    return {
      name: [
        letter,
        shown && text.griddle.beginWith(shown.count, dictionary.capitals(shown.beginning)),
        marks?.[cell],
      ]
        .filter(Boolean)
        .join(", "),
      class: [
        shown && "grown",
        next && "in-hand",
        marks?.[cell] && "ruled-out",
        cell % grid.columns === 0 && "row-start",
      ]
        .filter(Boolean)
        .join(" "),
      content: () => (
        <>
          <span class="letter">{letter}</span>
          {shown && <span class="count">{shown.count}</span>}
        </>
      ),
    };
  };

  const curve = (from: number, to: number): string => {
    const [a, b] = [centreOf(layout, from), centreOf(layout, to)];
    // A curve leaves and arrives upright, so that most of a long step runs between the rows and not through their letters.
    return `M${a.x} ${a.y}C${a.x} ${a.y + BEND} ${b.x} ${b.y - BEND} ${b.x} ${b.y}`;
  };
  const trail = picks.map((pick, row) => {
    const [from, to] = [picks[row - 1]?.cell, pick?.cell];
    return from === undefined || to === undefined ? "" : curve(from, to);
  });

  return (
    <TileGrid
      class={isStar ? "letters starred" : "letters"}
      layout={layout}
      path={picks.map((pick) => pick?.cell)}
      lookOf={lookOf}
      onPress={controls?.press}
      onArrow={controls?.arrow}
    >
      {[...unheld, ...limbs.filter(isHeld)].map(
        (limb) =>
          limb.from !== undefined && (
            <path
              key={limb.beginning}
              class={isHeld(limb) ? "limb held" : "limb"}
              d={curve(limb.from, limb.to)}
              style={{ "--girth": Math.sqrt(limb.count), "--place": limb.beginning.length }}
            />
          ),
      )}
      <path class="trail" d={trail.join("")} />
    </TileGrid>
  );
}

interface SumProps {
  readonly word: string;
  readonly rows: number;
  readonly tries: readonly GriddleWord[];
}

/** The sum shows a count for each beginning of the word, as far as the tries have shown them, and their total. */
export function Sum({ word, rows, tries }: SumProps): VNode {
  const { text, dictionary } = useApp();
  const beginnings = Array.from({ length: rows }, (_, row) => (word[row] ? word.slice(0, row + 1) : ""));
  const counts = beginnings.map((beginning) => (beginning ? revealedCount(tries, beginning) : undefined));
  const longest = Math.floor(LETTERS_IN_LABELS / rows);
  const total = counts.includes(undefined) ? undefined : sum(counts as number[]);
  return (
    <div class="sum" translate={false} dir={dictionary.wordProps.dir} style={{ "--rows": rows }}>
      <ol aria-label={text.griddle.counts}>
        {counts.map((count, row) => {
          const beginning = upperCase(dictionary.language, beginnings[row] ?? "");
          return (
            <li
              key={`${row}${count}`}
              data-count={count}
              style={{ "--place": row }}
              aria-label={count ? text.griddle.beginWith(count, beginning) : undefined}
            >
              <b>{count ?? "?"}</b>
              <small>{beginning.length > longest ? `…${beginning.slice(1 - longest)}` : beginning}</small>
            </li>
          );
        })}
      </ol>
      <strong key={total} class={total ? "total known" : "total"}>
        {total ?? "?"}
      </strong>
    </div>
  );
}
