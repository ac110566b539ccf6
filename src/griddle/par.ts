/** Grades a grid by the reasoning that solves it. docs/calendar.md gives the method. */
import { widthOf } from "../core/grid.ts";
import { sum } from "../core/numbers.ts";
import { seededRandom } from "../core/random.ts";
import { type Lexicon, rarityOf } from "../lexicon/lexicon.ts";
import { deduce, shownBy } from "./deduce.ts";
import { type GriddlePuzzle, type GriddleWord, parsAt, triesFor } from "./puzzle.ts";
import { GOALS } from "./rules.ts";

const GAMES_PLAYED = 31;
/** A word is noticed this readily, by its rarity. */
const SALIENCE = [8, 4, 2, 1];
/** The reasoner begins with this share of the words, and looks for another only when the counts rule them all out. */
const SHARE_NOTICED = 0.6;

/** The reasoner may lose this many of its games. */
const MOST_LOSSES = 3;

/** The par is the median of the reasoner's games, up to the size's highest. A grid is fair if its tries are enough. */
export function gradeGriddle(lexicon: Lexicon, puzzle: GriddlePuzzle): { par: number; isFair: boolean } {
  const size = widthOf(puzzle.board);
  const [lowest, highest] = parsAt(size);
  const random = seededRandom(puzzle.board);
  const words = puzzle.words.map((entry) => ({
    entry,
    salience: SALIENCE[rarityOf(lexicon, entry.word)] as number,
  }));
  const games: number[] = [];
  const lossesAt = (par: number): number => games.filter((needed) => needed > triesFor(size, par)).length;
  while (games.length < GAMES_PLAYED) {
    const inOrderNoticed = words
      .map(({ entry, salience }) => ({ entry, delay: random(1 << 20) / salience }))
      .sort((a, b) => a.delay - b.delay)
      .map(({ entry }) => entry);
    games.push(triesToWin(puzzle, inOrderNoticed, triesFor(size, highest)));
    if (lossesAt(highest) > MOST_LOSSES) return { par: highest, isFair: false };
  }
  const median = games.sort((a, b) => a - b)[GAMES_PLAYED >> 1] as number;
  const par = Math.min(highest, Math.max(lowest, median));
  return { par, isFair: par === median && lossesAt(par) <= MOST_LOSSES };
}

/** Plays one game, or gives up past `limit` tries. It chooses by spellings and by `deduce`, which sees only what was shown. */
function triesToWin(puzzle: GriddlePuzzle, inOrderNoticed: readonly GriddleWord[], limit: number): number {
  const noticed = Math.ceil(SHARE_NOTICED * inOrderNoticed.length);
  const tries: GriddleWord[] = [];
  for (const goal of GOALS) {
    const ruledOut = new Set<number>();
    while (!tries.some(({ score }) => score === puzzle[goal])) {
      if (tries.length === limit) return limit + 1;
      const { outlook } = deduce(shownBy(puzzle, tries));
      let [choice, bestLead] = [-1, -1];
      for (let place = 0; choice < 0 || (goal === "high" && place < noticed); place++) {
        if (ruledOut.has(place)) continue;
        const { word } = inOrderNoticed[place] as GriddleWord;
        const { known, least, most } = outlook(word);
        if (least > puzzle[goal] || most < puzzle[goal]) ruledOut.add(place);
        // For the highest word, it follows the longest branch that the counts have left open.
        else if (known.length > bestLead) [choice, bestLead] = [place, known.length];
      }
      tries.push(inOrderNoticed[choice] as GriddleWord);
    }
  }
  return tries.length;
}

/** Gives the words with the highest score, and those with the lowest. `words` are sorted as a puzzle's are. */
export function endsOf(words: readonly GriddleWord[]): [high: string[], low: string[]] {
  const tiedWith = (end?: GriddleWord): string[] =>
    words.filter(({ score }) => score === end?.score).map(({ word }) => word);
  return [tiedWith(words[0]), tiedWith(words.at(-1))];
}

/** Gives the chance of winning by entering the grid's words in any order. With weights, it is an estimate. */
export function chanceByLuck(
  words: readonly GriddleWord[],
  tries: number,
  weights: readonly number[] = words.map(() => 1),
): number {
  const meanWeight = sum(weights) / words.length;
  const [highest, lowest] = endsOf(words);
  const high = sum(weights.slice(0, highest.length)) / meanWeight;
  const low = sum(weights.slice(-lowest.length)) / meanWeight;
  const chanceToMiss = (goals: number): number => {
    let chance = 1;
    for (let turn = 0; turn < Math.min(tries, words.length); turn++)
      chance *= Math.max(0, words.length - turn - goals) / (words.length - turn);
    return chance;
  };
  return 1 - chanceToMiss(high) - chanceToMiss(low) + chanceToMiss(high + low);
}
