/** Lays a maker's words out on as few boards as a bounded search can. Like dealing, it uses only integers. */
import { cellsOf, printGrid } from "../../core/grid.ts";
import { InputError } from "../../core/input-error.ts";
import { type Random, seededRandom } from "../../core/random.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { findWords } from "../search.ts";
import { isCheatleWord } from "../tiles.ts";
import { place } from "./place.ts";
import { difficulty, HOPELESS, shareOut } from "./share-out.ts";
import { Sketch, type Spelling, spellingOf } from "./sketch.ts";

export interface BoardOfWords {
  readonly board: string;
  /** These are the maker's words on the board, in the order that the maker gave them. */
  readonly top: readonly string[];
}

/** One board gets these searches in turn. A fresh start does better than a longer walk. */
const SEARCHES = [
  { side: 4, steps: 60_000 },
  { side: 4, steps: 60_000 },
  { side: 5, steps: 300_000 },
  { side: 5, steps: 400_000 },
] as const;
/** The words are shared out in this many ways before another board is added. */
const SHARINGS = 2;
const SPARE_TRIALS = 400;
/** A board gives up this many familiar words to be rid of one unwanted word. */
const COST = { unfit: 100_000, coarse: 25 };

/**
 * `words` are distinct, and each is in the lexicon's letters and fits a board. No board spells a slur that one of
 * them does not, or reads an obscene word in a straight line, and spare tiles steer away from coarse words. The same
 * seed gives the same boards.
 */
export function makeBoards(lexicon: Lexicon, words: readonly string[], seed: string): BoardOfWords[] {
  const { language } = lexicon;
  const { alphabet } = language;
  const random = seededRandom(seed);
  const spellings = words.map((word) => spellingOf(language, word));
  const wordsOf = (group: readonly Spelling[]): string[] =>
    group.map((spelling) => words[spellings.indexOf(spelling)] as string);
  const spell = (list: string): Spelling[] =>
    list
      .split(" ")
      .filter((word) => word !== "" && isCheatleWord(word, language))
      .map((word) => spellingOf(language, word))
      .filter(({ tiles }) => !tiles.includes(-1));
  const [slurs, coarse] = [spell(lexicon.labels.slurs), spell(lexicon.labels.coarse)];
  const unprintable = [...slurs, ...spell(lexicon.labels.obscene)];

  const sketchOf = (group: readonly Spelling[]): Sketch | undefined => {
    const runs = group.flatMap(({ tiles }) => [runOf(tiles), runOf([...tiles].reverse())]).join(" ");
    // HUNT cannot be traced without its first three letters.
    const forbidden = slurs.filter(({ tiles }) => !runs.includes(runOf(tiles)));
    for (const search of SEARCHES) {
      const sketch = place({ words: group, forbidden, unprintable, ...search }, random);
      if (sketch) return sketch;
    }
    return group.length === 1 ? snake(group[0] as Spelling) : undefined;
  };

  for (let count = 1; ; count++) {
    for (let sharing = 0; sharing < SHARINGS; sharing++) {
      const groups =
        count < words.length ? shareOut(spellings, count, random) : spellings.map((spelling) => [spelling]);
      if (groups.some((group) => difficulty(group) >= HOPELESS)) break;
      const sketches: Sketch[] = [];
      for (const group of groups) {
        const sketch = sketchOf(group);
        if (!sketch) break;
        sketches.push(sketch);
      }
      if (sketches.length < groups.length) continue;
      return groups
        .map((group, index) => {
          const sketch = sketches[index] as Sketch;
          chooseSpares(lexicon, sketch, group, { slurs, unprintable, coarse }, random);
          return { board: printGrid(sketch.grid(alphabet)), top: wordsOf(group) };
        })
        .sort((a, b) => words.indexOf(a.top[0] as string) - words.indexOf(b.top[0] as string));
    }
  }
}

function runOf(tiles: readonly number[]): string {
  return `,${tiles.join()},`;
}

/** One word always fits, winding along the rows. */
function snake({ tiles }: Spelling): Sketch {
  const along = (cell: number): number => (cell & 4 ? cell ^ 3 : cell);
  return new Sketch(
    4,
    Array.from({ length: 16 }, (_, cell) => tiles[along(cell) % tiles.length] as number),
  );
}

/** Changes any tile that the maker's words can do without, for as many familiar words as it can find. */
function chooseSpares(
  lexicon: Lexicon,
  sketch: Sketch,
  words: readonly Spelling[],
  { slurs, unprintable, coarse }: Readonly<Record<"slurs" | "unprintable" | "coarse", readonly Spelling[]>>,
  random: Random,
): void {
  const { alphabet, dice } = lexicon.language;
  const faces = dice.join("");
  const familiarWords = (): number => {
    try {
      const { count, familiar } = findWords(lexicon, sketch.grid(alphabet));
      return familiar.subarray(0, count).reduce((total, one) => total + one, 0);
    } catch (error) {
      // A board that is too tangled to search is the worst of all.
      if (error instanceof InputError) return -COST.unfit;
      throw error;
    }
  };
  const cost = (): number =>
    COST.unfit * sketch.spelled(slurs).length +
    COST.unfit * sketch.spelled(unprintable).filter((word) => sketch.readsStraight(word)).length +
    COST.coarse * sketch.spelled(coarse).length;

  const cells = cellsOf(sketch.grid(alphabet));
  let best = familiarWords() - cost();
  for (let trial = 0; trial < SPARE_TRIALS; trial++) {
    const used = words.reduce((all, word) => all | sketch.trace(word), 0);
    const spares = cells.filter((cell) => !(used & (1 << cell)));
    if (spares.length === 0) return;
    const cell = spares[random(spares.length)] as number;
    const old = sketch.tiles[cell] as number;
    sketch.put(cell, alphabet.indexOf(faces.charAt(random(faces.length))));
    const gross = familiarWords();
    const worth = gross < best ? gross : gross - cost();
    if (worth >= best) best = worth;
    else sketch.put(cell, old);
  }
}
