/** A simulated player. It shares no code with the difficulty models, so it can check them from outside. */
import type { CheatlePuzzle } from "../cheatle/puzzle.ts";
import { cellsOf, gridFromPrinted, neighboursIn, rowOf, widthOf } from "../core/grid.ts";
import { drawByWeight, type Random } from "../core/random.ts";
import type { GriddlePuzzle, GriddleWord } from "../griddle/puzzle.ts";

/** From 0 to 1, how readily a word comes to mind. */
export type Ease = (word: string) => number;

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

const happens = (chance: number, random: Random): boolean => random(1000) < chance * 1000;
/** The floor is there because even an obscure word is sometimes stumbled on. */
const recallOf = (word: string, ease: Ease): number => 0.05 + 0.9 * ease(word);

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

/** The chances of noticing an easy word. They rise as a beginning narrows the hunt. */
const FIRST_LOOK = 0.35;
const LATER_LOOK = 0.05;
const HUNT_UNDER_LETTER = 0.4;
const HUNT_UNDER_STEM = 0.7;
/** Sums done in the head are out by up to this share. */
const SLIP = 0.15;

/** Guesses a score from the counts on show, and elsewhere from how the noticed words branch. */
function guessScore(
  word: string,
  total: number,
  shown: Map<string, number>,
  noticed: readonly string[],
): number {
  let [score, count, family] = [0, total, noticed];
  for (let length = 1; length <= word.length; length++) {
    const [parent, stem] = [word.slice(0, length - 1), word.slice(0, length)];
    const unplaced = family.filter((other) => !shown.has(other.slice(0, length))).length;
    family = family.filter((other) => other.startsWith(stem));
    for (const [other, taken] of shown)
      if (other.length === length && other.startsWith(parent)) count -= taken;
    // Some of the unnoticed words must be on branches that are unnoticed too.
    const share = (Math.max(0, count - unplaced) * family.length) / (unplaced + 2);
    count = shown.get(stem) ?? (length === word.length ? 1 : family.length + share);
    score += count;
  }
  return score;
}

/** Bonus words are left out, because they use no try. */
export function winsGriddleByReasoning(puzzle: GriddlePuzzle, ease: Ease, random: Random): boolean {
  // A puzzle lists its words by score, and that order must not leak into the play.
  const words = puzzle.words.map(({ word }) => word).sort();
  const firstRow = [...puzzle.board.slice(0, widthOf(puzzle.board))];
  const noticed: string[] = [];
  const tried: GriddleWord[] = [];
  const shown = new Map<string, number>();
  const hunt = (stem: string, chance: number): void => {
    const hidden = words.filter((word) => word.startsWith(stem) && !noticed.includes(word));
    noticed.push(...hidden.filter((word) => happens(chance * recallOf(word, ease), random)));
  };
  const untried = (): string[] => noticed.filter((word) => !shown.has(word));
  const nearest = (goal: number, candidates: readonly string[]): string | undefined => {
    const gaps = candidates.map((word) => {
      const slip = 1 + SLIP * (random(2001) / 1000 - 1);
      return Math.abs(guessScore(word, words.length, shown, noticed) * slip - goal);
    });
    return candidates[gaps.indexOf(Math.min(...gaps))];
  };

  hunt("", FIRST_LOOK);
  while (tried.length < Math.min(puzzle.tries, words.length)) {
    // The highest comes first, since crowded branches are the easiest to see.
    const goal = tried.some(({ score }) => score === puzzle.high) ? puzzle.low : puzzle.high;
    do hunt("", LATER_LOOK);
    while (untried().length === 0);
    if (goal === puzzle.low) {
      // The lowest score hides under a first letter that has given little.
      const bare = firstRow.filter((letter) => noticed.filter((word) => word[0] === letter).length < 2);
      for (const letter of bare) hunt(letter, HUNT_UNDER_LETTER);
    }
    const lead = nearest(goal, noticed) ?? "";
    hunt(lead.slice(0, 1), HUNT_UNDER_LETTER);
    hunt(lead.slice(0, 2), HUNT_UNDER_STEM);
    const choice = nearest(goal, untried());
    for (const entry of puzzle.words.filter(({ word }) => word === choice)) {
      tried.push(entry);
      for (const [row, count] of entry.counts.entries()) shown.set(entry.word.slice(0, row + 1), count);
    }
    if (hasBothStars(puzzle, tried)) return true;
  }
  return false;
}

export function winsGriddleByAnyWords(puzzle: GriddlePuzzle, ease: Ease, random: Random): boolean {
  const left = [...puzzle.words];
  const tried: GriddleWord[] = [];
  while (tried.length < puzzle.tries && left.length > 0) {
    const weights = left.map(({ word }) => Math.round(1000 * recallOf(word, ease)));
    tried.push(...left.splice(drawByWeight(weights, random), 1));
  }
  return hasBothStars(puzzle, tried);
}

function hasBothStars({ high, low }: GriddlePuzzle, tried: readonly GriddleWord[]): boolean {
  return [high, low].every((goal) => tried.some(({ score }) => score === goal));
}
