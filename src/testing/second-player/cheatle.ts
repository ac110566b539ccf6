/** A simulated Cheatle player. It shares no code with the difficulty model, so it can check it from outside. */
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { cellsOf, gridFromPrinted, neighboursIn, rowOf } from "../../core/grid.ts";
import { drawByWeight, type Random } from "../../core/random.ts";
import { type Ease, happens, recallOf } from "./recall.ts";

/** Ten minutes of attention, in steps from tile to tile, set so that a usual board gives two or three stars. */
const GLANCES = 10_000;
/** Entering a word takes the eyes off the search. */
const GLANCES_TO_ENTER = 8;
/** A weight to set against the lure of the next tiles, so that dull runs are soon dropped. */
const URGE_TO_RESTART = 12;
/** Runs that could begin an English word draw the eye even where the board holds no such word. */
const ONSET =
  /^(?:[^aeiouy]?|[bcfgps]l|[bcdfgptw]r|[cpstw]h|s[ckmnptw]|s[cpt]r|thr|[dt]w|kn|sq)(?:[aeiouy]|$)/;
const UNSAYABLE = /[aeiou]{3}|[^aeiouy]{4}|aa|ii|uu|yy|[jvwxh]{2}|[jv][^aeiouy]/;

/** A path that the eye has taken. It is kept, because the eye takes the same paths again and again. */
interface Trail {
  readonly cell: number;
  readonly used: number;
  readonly run: string;
  readonly ahead: readonly { word: string; recall: number; found: boolean }[];
  readonly look: number;
  readonly comfort: number;
  readonly back: Trail | undefined;
  onward: readonly Trail[] | undefined;
}

/** Two letters suggest no word in particular. After that, the more of a word is in view, the harder it pulls. */
function lureOf({ run, ahead, look, comfort }: Trail): number {
  let best = 0;
  if (run.length > 2) for (const { recall, found } of ahead) if (!found && recall > best) best = recall;
  return Math.round(comfort * (look + 15 * best * (run.length - 2)));
}

/** How many top words the player finds in ten minutes, without hints. */
export function starsInCheatle(puzzle: CheatlePuzzle, ease: Ease, random: Random): number {
  const grid = gridFromPrinted(puzzle.board);
  const cells = cellsOf(grid);
  const tiles = Array.from(grid.letters, (letter) => (letter === "q" ? "qu" : letter));
  const neighbours = neighboursIn(grid).map((mask) => cells.filter((cell) => mask & (1 << cell)));
  const targets = puzzle.words.map(({ word }) => ({ word, recall: recallOf(word, ease), found: false }));
  const trailTo = (cell: number, back?: Trail): Trail => {
    const run = (back?.run ?? "") + tiles[cell];
    const from = back?.cell ?? cell;
    const ahead = (back?.ahead ?? targets).filter(({ word }) => word.startsWith(run));
    const look = ONSET.test(run) && !UNSAYABLE.test(run) ? 24 / run.length : 1;
    // The eye prefers the order of reading, and sides to corners.
    const isSide = rowOf(grid, from) === rowOf(grid, cell) || Math.abs(from - cell) === grid.columns;
    const comfort = (cell > from ? 1 : 0.7) * (isSide ? 1 : 0.7);
    return {
      cell,
      used: (back?.used ?? 0) | (1 << cell),
      run,
      ahead,
      look,
      comfort,
      back,
      onward: undefined,
    };
  };
  const starts = cells.map((cell) => trailTo(cell));
  // People start on consonants, and most of all on those that score well.
  const appeal = tiles.map((tile) => (/^[aeiou]/.test(tile) ? 2 : /[hlnrst]/.test(tile) ? 3 : 4));

  let trail: Trail | undefined;
  for (let glances = 0; glances < GLANCES; glances++) {
    const here: Trail | undefined = trail;
    if (!here) {
      trail = starts[drawByWeight(appeal, random)];
      continue;
    }
    const target = here.ahead.find(({ word }) => word.length === here.run.length);
    if (target && !target.found && happens(target.recall, random)) {
      target.found = true;
      // Only the best five score, so a short word is noted and passed over.
      if (here.run.length > 4) glances += GLANCES_TO_ENTER;
    }
    here.onward ??= neighbours[here.cell]
      ?.filter((to) => !(here.used & (1 << to)))
      .map((to) => trailTo(to, here));
    const lures = here.onward?.map(lureOf) ?? [];
    lures.push(URGE_TO_RESTART);
    trail = here.onward?.[drawByWeight(lures, random)];
    // A stem is often worth another ending before it is given up.
    if (!trail && here.run.length > 3 && happens(0.5, random)) trail = here.back;
  }
  return Math.min(5, targets.filter(({ word, found }) => found && puzzle.top.includes(word)).length);
}
