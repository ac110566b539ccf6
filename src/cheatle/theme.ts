/**
 * Searches for a board whose true best words are a theme's. Nudging dice seldom brings five chosen words together, so
 * this lays them on a blank board one by one, and gives a layout up as soon as it spells a better word by accident.
 */
import type { Grid } from "../core/grid.ts";
import { countBits, lowestBit } from "../core/numbers.ts";
import { drawByWeight, type Random, seededRandom } from "../core/random.ts";
import { totalShortfall, type Wishes } from "../languages/promises.ts";
import { EVERYDAY, hasFlag, isEveryday, type Lexicon, nodeOf } from "../lexicon/lexicon.ts";
import { isClean } from "./deal.ts";
import { BLANK_BOARD, cellsShowing, fillBlanks, gridOf, NEIGHBOURS } from "./dice.ts";
import { boardSurveyor, SHORTEST_TOP_WORD, shareRun } from "./promises.ts";
import { SCORING_WORDS, SIDE } from "./puzzle.ts";
import { BLANK, findWords } from "./search.ts";
import { scoreFinds } from "./solve.ts";
import { isCheatleWord, tilesOf, wordValue } from "./tiles.ts";

/** A step lays a word or fills a board. About one theme in three reaches five words within this many. */
const MOST_STEPS = 300_000;
/** The figures from here on were chosen by counting the words that a dozen English themes reached. */
const WORDS_TRIED_AT_DEPTH = [1, 6, 20, 60, 100];
/** A word is this much less likely to be tried for each new tile that it needs. */
const COST_OF_A_TILE = 4;
const MOST_DETOURS = 2;
/** Each layout takes only words that are worth one of these or more, since a cheap word has many rivals. */
const LEAST_VALUES = [9, 10, 11, 12, 13, 14];
const FILLS_BY_BLANKS_SQUARED = 3;

interface Candidate {
  readonly word: string;
  readonly tiles: string;
  readonly node: number;
  readonly value: number;
}

/** Gives the board with the most of `words` among its top five that keeps every promise, if one has `fewest` or more. */
export function searchForTheme(
  lexicon: Lexicon,
  words: readonly string[],
  fewest: number,
  seed: string,
  wishes: Wishes,
): Grid | undefined {
  const { language } = lexicon;
  const random = seededRandom(seed);
  const survey = boardSurveyor(lexicon, wishes);
  const candidates = words
    .filter(
      (word) =>
        word.length >= SHORTEST_TOP_WORD &&
        isCheatleWord(word, language) &&
        isEveryday(lexicon, word) &&
        !wishes.avoid?.has(word),
    )
    .map(
      (word): Candidate => ({
        word,
        tiles: tilesOf(word, language),
        node: nodeOf(lexicon, word),
        value: wordValue(language, word),
      }),
    );
  let best: Grid | undefined;
  let wanted = fewest;
  let steps = 0;

  const finish = (letters: string, laid: readonly Candidate[]): void => {
    const blanks = countBits(cellsShowing(letters, BLANK));
    for (
      let fills = 0;
      fills <= FILLS_BY_BLANKS_SQUARED * blanks * blanks && laid.length >= wanted;
      fills++, steps++
    ) {
      const grid = gridOf(fillBlanks(language, letters, random) as string);
      const { shortfalls, levelGap, goals } = survey(grid);
      const onTheme = goals.filter((goal) => words.includes(goal)).length;
      if (totalShortfall(shortfalls) + levelGap === 0 && onTheme >= wanted && isClean(lexicon, grid))
        [best, wanted] = [grid, onTheme + 1];
    }
  };

  const grow = (letters: string, laid: readonly Candidate[], pool: readonly Candidate[]): void => {
    if (laid.length >= wanted) finish(letters, laid);
    if (laid.length === SCORING_WORDS) return;
    const blanks = countBits(cellsShowing(letters, BLANK));
    const fitting = pool.filter(({ tiles }) => tilesLacking(letters, tiles) <= blanks);
    const weights = fitting.map(
      ({ tiles }) => COST_OF_A_TILE ** Math.max(0, 8 - tilesLacking(letters, tiles)),
    );
    const turns = Math.min(fitting.length, WORDS_TRIED_AT_DEPTH[laid.length] as number);
    for (let turn = 0; turn < turns && wanted <= SCORING_WORDS; turn++, steps++) {
      const place = drawByWeight(weights, random);
      const next = fitting[place] as Candidate;
      weights[place] = 0;
      const longer = lay(letters, next.tiles, random);
      const all = [...laid, next];
      if (
        !longer ||
        hasRivals(lexicon, longer, all, candidates, SCORING_WORDS - wanted) ||
        !fillBlanks(language, longer, random)
      )
        continue;
      grow(
        longer,
        all,
        fitting.filter(({ word }) => !shareRun(word, next.word)),
      );
    }
  };

  for (; steps < MOST_STEPS && wanted <= SCORING_WORDS; steps++) {
    const least = LEAST_VALUES[random(LEAST_VALUES.length)] as number;
    grow(
      BLANK_BOARD,
      [],
      candidates.filter(({ value }) => value >= least),
    );
  }
  return best;
}

/** Counts how many of a word's tiles are not yet on the board. */
function tilesLacking(letters: string, tiles: string): number {
  let [taken, lacking] = [0, 0];
  for (let place = 0; place < tiles.length; place++) {
    const free = cellsShowing(letters, tiles.charAt(place)) & ~taken;
    taken |= free & -free;
    if (free === 0) lacking++;
  }
  return lacking;
}

/** Lays a word along a path chosen by chance, among those that fill the fewest blanks. */
function lay(letters: string, tiles: string, random: Random): string | undefined {
  const blank = cellsShowing(letters, BLANK);
  const showing = Array.from(tiles, (tile) => cellsShowing(letters, tile));
  const path: number[] = [];
  const extend = (place: number, near: number, used: number, blanksLeft: number): boolean => {
    if (place === tiles.length) return true;
    let cells = ((showing[place] as number) | (blanksLeft > 0 ? blank : 0)) & near & ~used;
    const later = cells & (-1 << random(SIDE * SIDE));
    while (cells !== 0) {
      const cell = lowestBit(cells & later || cells);
      cells &= ~(1 << cell);
      path[place] = cell;
      if (
        extend(place + 1, NEIGHBOURS[cell] as number, used | (1 << cell), blanksLeft - ((blank >> cell) & 1))
      )
        return true;
    }
    return false;
  };
  const lacking = tilesLacking(letters, tiles);
  for (let detours = 0; detours <= MOST_DETOURS; detours++)
    if (extend(0, -1, 0, lacking + detours))
      return Array.from(letters, (tile, cell) => tiles[path.indexOf(cell)] ?? tile).join("");
  return undefined;
}

/** Filling blanks takes no word away, so a rival that a layout already spells is there for good. */
function hasRivals(
  lexicon: Lexicon,
  letters: string,
  laid: readonly Candidate[],
  theme: readonly Candidate[],
  places: number,
): boolean {
  const finds = findWords(lexicon, gridOf(letters));
  const scores = scoreFinds(lexicon, gridOf(letters), finds, "tiles");
  const bar = Math.min(...laid.map(({ value }) => value));
  let others = 0;
  for (let index = 0; index < finds.count; index++) {
    const node = finds.nodes[index] as number;
    if ((scores[index] as number) < bar || theme.some((word) => word.node === node)) continue;
    if (++others > places || !hasFlag(lexicon.tree, node, EVERYDAY)) return true;
  }
  return false;
}
