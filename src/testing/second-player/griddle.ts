/** Simulated Griddle players. They share no code with the difficulty model, so they can check it from outside. */
import { drawByWeight, type Random } from "../../core/random.ts";
import type { GriddlePuzzle, GriddleWord } from "../../griddle/puzzle.ts";
import { type Ease, happens, recallOf } from "./recall.ts";

/** The chances of noticing an easy word. They rise as a beginning narrows the hunt. */
const FIRST_LOOK = 0.35;
const LATER_LOOK = 0.05;
const HUNT_UNDER_LETTER = 0.4;
const HUNT_UNDER_STEM = 0.7;
/** Sums done in the head are out by up to this share. */
const SLIP = 0.15;

/** On this share of turns the marks go unheeded, because a word in mind is tempting. */
const HASTE = 0.1;
/** There is no clock, but patience lasts only so many sweeps of the uncrossed letters. */
const SWEEPS = 3;
/** The last try is dearer, so it gets a longer look. */
const LAST_SWEEPS = 6;
/** The crosses point to a stem only when they leave this few, since more cannot be held in mind. */
const FEW_STEMS = 3;
/** Staring repeats the same thoughts, so some words never come of it, and most of all the less common. */
const blindSpotChance = (word: string, ease: Ease): number => 0.02 + 0.5 * (1 - ease(word)) ** 2;

interface Guess {
  readonly score: number;
  readonly count: number;
  /** These noticed words have the beginning. */
  readonly family: readonly string[];
}

/** Guesses scores from the counts on show, and elsewhere from how the noticed words branch. */
function scoreGuesser(
  rows: number,
  total: number,
  shown: ReadonlyMap<string, number>,
  noticed: readonly string[],
): (word: string) => number {
  // Words share their beginnings, so each beginning is guessed only once.
  const guesses = new Map<string, Guess>([["", { score: 0, count: total, family: noticed }]]);
  const guess = (stem: string): Guess => {
    const known = guesses.get(stem);
    if (known) return known;
    const { length } = stem;
    const parent = stem.slice(0, -1);
    const above = guess(parent);
    const unplaced = above.family.filter((other) => !shown.has(other.slice(0, length))).length;
    const family = above.family.filter((other) => other.startsWith(stem));
    let left = above.count;
    for (const [other, taken] of shown)
      if (other.length === length && other.startsWith(parent)) left -= taken;
    // Some of the unnoticed words must be on branches that are unnoticed too.
    const share = (Math.max(0, left - unplaced) * family.length) / (unplaced + 2);
    const count = shown.get(stem) ?? (length === rows ? 1 : family.length + share);
    guesses.set(stem, { score: above.score + count, count, family });
    return guess(stem);
  };
  return (word) => guess(word).score;
}

/**
 * Finds the least and the most that a beginning could score, or nothing if no word is left for it.
 * It ignores how many letters the rows have, so it errs towards fewer crosses than the page draws.
 */
function rangeOf(
  beginning: string,
  rows: number,
  total: number,
  shown: ReadonlyMap<string, number>,
): { least: number; most: number } | undefined {
  let [least, most, room] = [0, 0, total];
  for (let length = 1; length <= rows; length++) {
    const picked = length <= beginning.length;
    const known = picked ? shown.get(beginning.slice(0, length)) : undefined;
    if (known !== undefined) room = known;
    else if (picked)
      for (const [other, taken] of shown)
        if (other.length === length && other.startsWith(beginning.slice(0, length - 1))) room -= taken;
    if (room <= 0) return undefined;
    least += known ?? 1;
    most += length === rows ? 1 : room;
  }
  return { least, most };
}

/** Bonus words are left out, because they use no try. The page draws marks by default, so most players see them. */
export function winsGriddleByReasoning(
  puzzle: GriddlePuzzle,
  ease: Ease,
  random: Random,
  seesMarks: boolean,
): boolean {
  // A puzzle lists its words by score, and that order must not leak into the play.
  const words = puzzle.words.map(({ word }) => word).sort();
  const rows = puzzle.board.split("/").map((row) => [...row]);
  const [firstRow = [], secondRow = []] = rows;
  // Blind spots limit only the sweeps, because marks cannot make a player worse at noticing words.
  const withinReach = seesMarks ? words.filter((word) => !happens(blindSpotChance(word, ease), random)) : [];
  const noticed: string[] = [];
  const tried: GriddleWord[] = [];
  const shown = new Map<string, number>();
  const hunt = (stem: string, chance: number, among: readonly string[] = words): void => {
    const hidden = among.filter((word) => word.startsWith(stem) && !noticed.includes(word));
    noticed.push(...hidden.filter((word) => happens(chance * recallOf(word, ease), random)));
  };
  const untried = (): string[] => noticed.filter((word) => !shown.has(word));
  const nearest = (goal: number, candidates: readonly string[]): string | undefined => {
    const guessScore = scoreGuesser(rows.length, words.length, shown, noticed);
    const gaps = candidates.map((word) => {
      const slip = 1 + SLIP * (random(2001) / 1000 - 1);
      return Math.abs(guessScore(word) * slip - goal);
    });
    return candidates[gaps.indexOf(Math.min(...gaps))];
  };
  const isUncrossed = (beginning: string, goal: number): boolean => {
    const range = rangeOf(beginning, rows.length, words.length, shown);
    return range !== undefined && (goal === puzzle.low ? range.least <= goal : range.most >= goal);
  };
  /** Each uncrossed first letter is picked in turn, since a row shows its marks only under a pick. */
  const sweep = (goal: number): void => {
    for (const letter of firstRow.filter((first) => isUncrossed(first, goal))) {
      const stems = secondRow.map((next) => letter + next).filter((stem) => isUncrossed(stem, goal));
      const chance = stems.length <= FEW_STEMS ? HUNT_UNDER_STEM : HUNT_UNDER_LETTER;
      for (const stem of stems) hunt(stem, chance, withinReach);
    }
  };
  /** A player who heeds the marks may find no word, because any cross shows before Enter is pressed. */
  const choose = (goal: number, heedsMarks: boolean, patience: number): string | undefined => {
    const isOpen = (beginning: string): boolean => !heedsMarks || isUncrossed(beginning, goal);
    if (goal === puzzle.low) {
      // The lowest score hides under a first letter that has given little.
      const bare = firstRow.filter((letter) => noticed.filter((word) => word[0] === letter).length < 2);
      for (const letter of bare.filter(isOpen)) hunt(letter, HUNT_UNDER_LETTER);
    }
    // A crossed word is still a lead while its stem is open, since a neighbour may do better.
    const leads = noticed.filter((word) => isOpen(word.slice(0, 2)));
    const lead = nearest(goal, leads);
    if (lead) {
      hunt(lead.slice(0, 1), HUNT_UNDER_LETTER);
      hunt(lead.slice(0, 2), HUNT_UNDER_STEM);
    }
    for (let sweeps = 0; sweeps < patience && !untried().some(isOpen); sweeps++) sweep(goal);
    return nearest(goal, untried().filter(isOpen));
  };

  hunt("", FIRST_LOOK);
  while (tried.length < Math.min(puzzle.tries, words.length)) {
    // The highest comes first, since crowded branches are the easiest to see.
    const goal = tried.some(({ score }) => score === puzzle.high) ? puzzle.low : puzzle.high;
    do hunt("", LATER_LOOK);
    while (untried().length === 0);
    const isLast = tried.length === puzzle.tries - 1;
    const heedsMarks = seesMarks && (isLast || !happens(HASTE, random));
    const patience = isLast ? LAST_SWEEPS : SWEEPS;
    let choice = choose(goal, heedsMarks, patience);
    // A player who is stuck presses the other goal, because it has marks of its own.
    if (goal !== puzzle.low && !tried.some(({ score }) => score === puzzle.low))
      choice ??= choose(puzzle.low, heedsMarks, patience);
    // A crossed word still shows counts, so it is better than giving up.
    choice ??= nearest(goal, untried());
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
