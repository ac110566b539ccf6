/** An occasion is a Cheatle around a host's words. It is played by the usual rules, so its goals must be its best words. */
import { gridFromPrinted, printGrid, straightLines } from "../core/grid.ts";
import { sum } from "../core/numbers.ts";
import { type Random, seededRandom } from "../core/random.ts";
import { itemsOf } from "../core/text.ts";
import { readsCleanly } from "../languages/promises.ts";
import type { Language } from "../lexicon/language.ts";
import { byScoreThenSpelling, flagsOf, INFLECTED, isEveryday, type Lexicon } from "../lexicon/lexicon.ts";
import { levelOf } from "./level.ts";
import { makeBoards } from "./make/boards.ts";
import { Sketch, spellingOf } from "./make/sketch.ts";
import { SHORTEST_TOP_WORD, shareRun } from "./promises.ts";
import { type CheatlePuzzle, LEVELS, type Occasion, SCORING_WORDS, SIDE, withGoals } from "./puzzle.ts";
import { solveCheatle } from "./solve.ts";
import { isCheatleWord, spellTiles, wordValue } from "./tiles.ts";

/** A goal scores its tiles, or one more than the best of the other words if that is higher. */
export function withOccasion(solved: CheatlePuzzle, language: Language, occasion: Occasion): CheatlePuzzle {
  const others = solved.words.filter(({ word }) => !occasion.goals.includes(word));
  const least = (others[0]?.score ?? 0) + 1;
  const goals = occasion.goals.map((word) => ({
    word,
    score: Math.max(least, wordValue(language, word)),
    familiar: true,
  }));
  const hasBonus = goals.some(({ word, score }) => score > wordValue(language, word));
  return {
    ...solved,
    ...withGoals([...goals.sort(byScoreThenSpelling), ...others]),
    occasion: { ...occasion, ...(hasBonus && { hasBonus }) },
  };
}

export interface OccasionOrder {
  readonly words: readonly string[];
  readonly layouts: readonly string[];
  /** These words never make up the five. */
  readonly withdrawn: readonly string[];
  /** These words are goals on days nearby. */
  readonly recent: readonly string[];
}

export interface OccasionBoard {
  readonly board: string;
  readonly goals: readonly string[];
  readonly level: number;
}

const LAYOUTS = 6;
const CHANGES_TO_A_LAYOUT = 700;
/** A change that costs a little more is kept too, which gets a climb out of a dip. */
const TOLERANCE = 3;
/** Each fault costs as much as lacking this many familiar words. */
const COST = { unclean: 10_000, missing: 1000, recent: 100, rival: 40, alike: 40, plain: 15, bonus: 4 };

/** Gives boards that have the words, or none if they cannot share one. They have five rows only if four would not do. */
export function layoutsOf(lexicon: Lexicon, words: readonly string[], seed: string): string[] {
  const layouts: string[] = [];
  for (let turn = 0; turn < LAYOUTS; turn++) {
    const [first, second] = makeBoards(lexicon, words, `${seed}/${turn}`);
    if (first && !second) layouts.push(first.board);
    else if (layouts.length === 0 && turn > 0) break;
  }
  const shortest = Math.min(...layouts.map(({ length }) => length));
  return layouts.filter(({ length }) => length === shortest);
}

/** Makes the best board that it can from one of the layouts. */
export function layOutOccasion(lexicon: Lexicon, order: OccasionOrder): OccasionBoard {
  const random = seededRandom(order.layouts.join());
  let best: Judged = { board: "", goals: [], cost: Number.POSITIVE_INFINITY };
  for (const layout of order.layouts) {
    const climbed = climb(lexicon, order, layout, random);
    if (climbed.cost < best.cost) best = climbed;
    if (best.cost === 0) break;
  }
  const { board, goals } = best;
  const grid = gridFromPrinted(board);
  // The estimate knows only boards of the usual size, and a larger one is hard.
  return { board, goals, level: grid.rows === SIDE ? levelOf(lexicon, grid, goals) : LEVELS.length };
}

interface Judged extends Omit<OccasionBoard, "level"> {
  readonly cost: number;
}

/** Changes or swaps tiles for as long as the host's words can still be traced, and gives the best board seen. */
function climb(lexicon: Lexicon, order: OccasionOrder, layout: string, random: Random): Judged {
  const { language, labels } = lexicon;
  const { alphabet } = language;
  const faces = language.dice.join("");
  const { rows, letters } = gridFromPrinted(layout);
  const sketch = new Sketch(
    rows,
    Array.from(letters, (tile) => alphabet.indexOf(tile)),
  );
  const wanted = order.words.map((word) => spellingOf(language, word));
  const slurs = itemsOf(labels.slurs)
    .filter((word) => isCheatleWord(word, language))
    .map((word) => spellingOf(language, word))
    .filter(({ tiles }) => !tiles.includes(-1));
  const judge = (): Judged => {
    const grid = sketch.grid(alphabet);
    const { goals, cost } = judgeWords(lexicon, order, solveCheatle(lexicon, grid));
    const isClean = readsCleanly(
      labels,
      straightLines(grid).map((line) => spellTiles(line, language)),
    );
    const unclean = sketch.spelled(slurs).length + Number(!isClean);
    return { board: printGrid(grid), goals, cost: cost + COST.unclean * unclean };
  };

  let current = judge();
  let best = current;
  for (let changes = 0; changes < CHANGES_TO_A_LAYOUT && best.cost > 0; ) {
    const [cell, other] = [random(letters.length), random(2 * letters.length)];
    const old = sketch.tiles[cell] as number;
    const isSwap = other < letters.length;
    const tile = isSwap
      ? (sketch.tiles[other] as number)
      : alphabet.indexOf(faces.charAt(random(faces.length)));
    sketch.put(cell, tile);
    if (isSwap) sketch.put(other, old);
    const next = wanted.every((word) => sketch.jumps(word) === 0) ? judge() : undefined;
    if (next) changes++;
    if (next && next.cost <= current.cost + random(TOLERANCE + 1) ** 2) {
      current = next;
      if (next.cost < best.cost) best = next;
      continue;
    }
    if (isSwap) sketch.put(other, tile);
    sketch.put(cell, old);
  }
  return best;
}

/** The best everyday words make up the five. The cost is 0 if they and the host's are the true five best, on a full board. */
function judgeWords(
  lexicon: Lexicon,
  { words, withdrawn, recent }: OccasionOrder,
  solved: CheatlePuzzle,
): Pick<Judged, "goals" | "cost"> {
  const { promises } = lexicon.language;
  const goals = [...words];
  for (const { word } of solved.words) {
    const isFit = goals.length < SCORING_WORDS && isEveryday(lexicon, word);
    if (isFit && !goals.includes(word) && !withdrawn.includes(word)) goals.push(word);
  }
  const added = goals.slice(words.length);
  const others = solved.words.filter(({ word }) => !goals.includes(word));
  const bonusFor = (word: string): number =>
    Math.max(0, (others[0]?.score ?? 0) + 1 - wordValue(lexicon.language, word));
  const count = (isFaulty: (word: string) => unknown): number => added.filter(isFaulty).length;
  const inflections = count((word) => flagsOf(lexicon, word) & INFLECTED);
  const costs = [
    COST.missing * (SCORING_WORDS - goals.length),
    COST.recent * count((word) => recent.includes(word)),
    COST.rival * sum(added.map(bonusFor)),
    COST.alike * count((word) => goals.some((goal) => goal !== word && shareRun(goal, word))),
    COST.plain * count(({ length }) => length < SHORTEST_TOP_WORD),
    COST.plain * Math.max(0, inflections - promises.mostInflections),
    COST.bonus * sum(words.map(bonusFor)),
    Math.max(0, promises.familiarWords - solved.words.filter(({ familiar }) => familiar).length),
  ];
  return { goals, cost: sum(costs) };
}
