import { widthOf } from "../core/grid.ts";
import { inputError, quote } from "../core/input-error.ts";
import { byScoreThenSpelling, type ScoredWord, type WordSource } from "../lexicon/lexicon.ts";

export interface GriddleWord extends ScoredWord {
  /** Each letter counts the grid's words that begin as this one does up to there. They sum to the score. */
  readonly counts: readonly number[];
}

export interface GriddlePuzzle extends WordSource {
  readonly game: "griddle";
  /** Rows joined by `/`. */
  readonly board: string;
  /** The grid's familiar words are listed by score, highest first, and then by spelling. */
  readonly words: readonly GriddleWord[];
  /** The rare words are the other accepted words that the grid spells, in alphabetical order. They are in no count. */
  readonly rare: readonly string[];
  readonly high: number;
  readonly low: number;
  readonly tries: number;
  /** The par is the tries that a model reasoner usually needs. A dealt grid has one from edition 2. */
  readonly par?: number;
  /** This is present on the daily of the day's own size. */
  readonly featured?: true;
  /** A dealt grid lists here any promises that its lexicon could not keep. */
  readonly unkept?: readonly string[];
}

export const SMALLEST_SIZE = 3;
export const LARGEST_SIZE = 7;
/** Up to this size, a language may have so few words that good grids run short. */
export const LARGEST_SMALL_SIZE = 4;
export const USUAL_SIZE = 5;
export const SIZES: readonly number[] = [3, 4, 5, 6, 7];

export function parseSize(text: string): number {
  const size = SIZES.find((candidate) => String(candidate) === text);
  if (size === undefined) {
    const [least, most] = [SMALLEST_SIZE, LARGEST_SIZE];
    throw inputError(
      { code: "not-a-size", text, least, most },
      `${quote(text)} is not a Griddle size: use ${least} to ${most}`,
    );
  }
  return size;
}

/** Gives the lowest and the highest par of a dealt grid. */
export function parsAt(size: number): readonly [lowest: number, highest: number] {
  return [size, size + 1];
}

/** Calendars, saves and links hold only a par, so this rule cannot change. */
export function triesFor(size: number, par?: number): number {
  if (par === undefined) return size + 3;
  return par + (size === SMALLEST_SIZE ? 1 : size === 4 ? 2 : 3);
}

/** Scores a grid's words against each other, and sorts them. */
export function scoreWords(words: readonly string[]): GriddleWord[] {
  // In alphabetical order, the words that share a beginning are side by side.
  const scored = words.toSorted().map((word) => ({ word, score: 0, counts: [] as number[] }));
  const countFrom = (first: number, end: number, row: number): void => {
    for (let start = first, next = first; start < end; start = next) {
      const letter = scored[start]?.word[row];
      while (next < end && scored[next]?.word[row] === letter) next++;
      if (letter === undefined) continue;
      for (const entry of scored.slice(start, next)) {
        entry.counts.push(next - start);
        entry.score += next - start;
      }
      countFrom(start, next, row + 1);
    }
  };
  countFrom(0, scored.length, 0);
  return scored.sort(byScoreThenSpelling);
}

/** Gives the goals that a grid's familiar words set. */
export function withGoals(familiar: readonly string[]): Pick<GriddlePuzzle, "words" | "high" | "low"> {
  const words = scoreWords(familiar);
  return { words, high: words[0]?.score ?? 0, low: words.at(-1)?.score ?? 0 };
}

export function withPar(puzzle: GriddlePuzzle, par: number): GriddlePuzzle {
  return { ...puzzle, tries: triesFor(widthOf(puzzle.board), par), par };
}
