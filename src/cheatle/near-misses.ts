/** Finds the familiar words that a player came close to. */
import { type Grid, gridFromPrinted } from "../core/grid.ts";
import { SCORING_WORDS } from "./puzzle.ts";
import { type CheatleState, countingWords } from "./rules.ts";
import { findPath, tilesOf } from "./tiles.ts";

export interface NearMiss {
  readonly word: string;
  /** This found word came closest to the missed one. */
  readonly from: string;
  /** The missed word would have added this much to the score. */
  readonly gain: number;
  /** The two words' paths have a run of cells in common. */
  readonly path: readonly number[];
  readonly fromPath: readonly number[];
  /** The missed word has this many tiles before the common run, and after it. */
  readonly before: number;
  readonly after: number;
}

const MOST_NEAR_MISSES = 5;
/** More new tiles than this make another word, not a near miss. */
const MOST_NEW_TILES = 4;
const SHORTEST_PARTIAL_RUN = 3;

/** A run is the tiles that two words spell alike, with its start in each. */
interface Run {
  readonly from: string;
  readonly length: number;
  readonly start: number;
  readonly fromStart: number;
  /** This many tiles must be added to the found word or dropped from it. */
  readonly changes: number;
}

/** Gives what a new word must beat to raise the score: the least of the five that count, if there are five. */
function scoreToBeat({ puzzle, found }: CheatleState): number {
  return countingWords(puzzle, found)[SCORING_WORDS - 1]?.score ?? 0;
}

/** Gives the near misses, with the highest score first. */
export function nearMissesOf(state: CheatleState): NearMiss[] {
  const { puzzle, found } = state;
  const grid = gridFromPrinted(puzzle.board);
  const mine = new Map(found.map((word) => [word, tilesOf(word, puzzle)]));

  const misses: NearMiss[] = [];
  for (const { word, score, familiar } of puzzle.words) {
    if (!familiar || mine.has(word)) continue;
    const tiles = tilesOf(word, puzzle);
    const runs = [...mine]
      .flatMap(([from, fromTiles]) => closeRun(tiles, from, fromTiles) ?? [])
      .sort((a, b) => a.changes - b.changes || b.length - a.length);
    for (const run of runs) {
      const paths = pathsSharing(grid, tiles, tilesOf(run.from, puzzle), run);
      if (!paths) continue;
      const gain = Math.max(0, score - scoreToBeat(state));
      const after = tiles.length - run.start - run.length;
      misses.push({ word, from: run.from, gain, ...paths, before: run.start, after });
      break;
    }
    if (misses.length === MOST_NEAR_MISSES) break;
  }
  return misses;
}

/** Gives the longest run that two words share, if it is the whole of the found word or most of both. */
function closeRun(tiles: string, from: string, fromTiles: string): Run | undefined {
  const whole = fromTiles.length;
  const most = Math.max(SHORTEST_PARTIAL_RUN, (Math.max(tiles.length, whole) >> 1) + 1);
  const shortest = Math.max(Math.min(whole, most), tiles.length - Math.min(MOST_NEW_TILES, whole));
  for (let length = Math.min(whole, tiles.length); length >= shortest; length--) {
    for (let fromStart = 0; fromStart + length <= whole; fromStart++) {
      const start = tiles.indexOf(fromTiles.slice(fromStart, fromStart + length));
      if (start >= 0) return { from, length, start, fromStart, changes: tiles.length + whole - 2 * length };
    }
  }
  return undefined;
}

/** The same letters may lie on other cells, and then the words were never close. */
function pathsSharing(
  grid: Grid,
  tiles: string,
  fromTiles: string,
  { length, start, fromStart }: Run,
): Pick<NearMiss, "path" | "fromPath"> | undefined {
  const path = findPath(grid, tiles);
  if (!path) return undefined;
  const shared = path.slice(start, start + length);
  // With the run's cells given letters of their own, only a path through those very cells can be found.
  const marker = (place: number): string => String.fromCharCode(place);
  const letters = Array.from(grid.letters, (letter, cell) =>
    shared.includes(cell) ? marker(shared.indexOf(cell)) : letter,
  ).join("");
  const marked = shared.map((_, place) => marker(place)).join("");
  const fromPath = findPath(
    { ...grid, letters },
    fromTiles.slice(0, fromStart) + marked + fromTiles.slice(fromStart + length),
  );
  return fromPath && { path, fromPath };
}
