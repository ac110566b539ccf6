/** Checks the promises of docs/rules.md slowly and plainly. It shares no code with the dealers. */
import type { Language } from "../lexicon/language.ts";
import { everyPath, isRoll, slowCheatle, slowGriddleScores } from "./twins.ts";

export interface Lists {
  readonly language: Language;
  readonly accepted: readonly string[];
  readonly familiar: ReadonlySet<string>;
  readonly everyday: ReadonlySet<string>;
  readonly inflected: ReadonlySet<string>;
  readonly doubtful: readonly string[];
  /** From 0 for a very common word to 3 for one that is not everyday. */
  rarityOf(word: string): number;
  /** The slurs and obscene words. */
  readonly unprintable: readonly string[];
}

export interface Verdict {
  readonly scores: Readonly<Record<string, number>>;
  readonly goals: readonly string[];
  /** The names of the promises that the board breaks. */
  readonly broken: readonly string[];
}

function verdictOn(
  words: readonly { word: string; score: number }[],
  goals: readonly string[],
  promises: Readonly<Record<string, boolean>>,
): Verdict {
  const scores = Object.fromEntries(words.map(({ word, score }) => [word, score]));
  return { scores, goals, broken: Object.keys(promises).filter((name) => !promises[name]) };
}

/** The words of a list that read in a straight line from some tile, in any of the eight directions. */
export function wordsInLines(rows: readonly (readonly string[])[], words: readonly string[]): string[] {
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across] as const));
  const rays = rows.flatMap((row, y) =>
    row.flatMap((_, x) =>
      steps
        .filter(([down, across]) => down || across)
        .map(([down, across]) =>
          rows.map((_, step) => rows[y + step * down]?.[x + step * across] ?? " ").join(""),
        ),
    ),
  );
  const text = rays.join(" ");
  return words.filter((word) => text.includes(word));
}

/** Finds the words whose every pair of tiles touches on a board, so that the twin has only those to trace. */
function sieveFor(words: readonly string[]): (letters: string) => string[] {
  const byStart = new Map<string, { word: string; tiles: string }[]>();
  for (const word of words) {
    const tiles = word.replaceAll("qu", "q");
    if (!byStart.has(tiles.slice(0, 3))) byStart.set(tiles.slice(0, 3), []);
    byStart.get(tiles.slice(0, 3))?.push({ word, tiles });
  }
  return (letters) => {
    const pairs = new Set<string>();
    const touch = (a: number, b: number): boolean =>
      a !== b && Math.abs((a % 4) - (b % 4)) < 2 && Math.abs((a >> 2) - (b >> 2)) < 2;
    for (let a = 0; a < 16; a++)
      for (let b = 0; b < 16; b++) if (touch(a, b)) pairs.add(letters.charAt(a) + letters.charAt(b));
    const isChained = (tiles: string): boolean => {
      for (let at = 1; at < tiles.length; at++) if (!pairs.has(tiles.slice(at - 1, at + 1))) return false;
      return true;
    };
    return [...pairs]
      .flatMap((pair) => ["", ...new Set(letters)].map((third) => pair + third))
      .filter(isChained)
      .flatMap((start) => byStart.get(start)?.filter(({ tiles }) => isChained(tiles)) ?? [])
      .map(({ word }) => word);
  };
}

/** The level of a board with these top words, by the table in docs/calendar.md. */
function slowLevel({ familiar, rarityOf }: Lists, board: string, top: readonly string[]): number {
  const effortOf = (word: string, path: readonly number[]): number => {
    const points = path.map((cell) => [cell % 4, Math.floor(cell / 4)] as const);
    const steps = points.slice(1).map(([x, y], at) => {
      const [fromX = 0, fromY = 0] = points[at] ?? [];
      return {
        way: `${x - fromX},${y - fromY}`,
        middle: `${x + fromX},${y + fromY}`,
        slants: x !== fromX && y !== fromY,
      };
    });
    const turns = steps.filter(({ way }, at) => at > 0 && way !== steps[at - 1]?.way).length;
    const slanting = steps.filter(({ slants }) => slants);
    const crossings = slanting.length - new Set(slanting.map(({ middle }) => middle)).size;
    const hasLead = [...word].some((_, length) => length >= 4 && familiar.has(word.slice(0, length)));
    const start = points[0]?.includes(0) ? 0 : 2;
    return (
      4 * rarityOf(word) + path.length + (hasLead ? 0 : 4) + turns + slanting.length + 2 * crossings + start
    );
  };
  const effort = top
    .map((word) => Math.min(...everyPath(board, word).map((path) => effortOf(word, path))))
    .reduce((a, b) => a + b, 0);
  return effort < 90 ? 1 : effort < 98 ? 2 : effort < 106 ? 3 : effort < 114 ? 4 : 5;
}

/** What a puzzle claims beyond its board. */
export interface Claims {
  readonly board: string;
  readonly level?: number | undefined;
  readonly par?: number | undefined;
  readonly tries?: number | undefined;
}

export function cheatleJudge(lists: Lists): (puzzle: Claims) => Verdict {
  const { language, accepted, familiar, everyday, inflected, unprintable } = lists;
  const sieve = sieveFor(accepted);
  const worth = Object.fromEntries(language.values.map((tiles, index) => [tiles, index + 1]));
  return ({ board, level }) => {
    const letters = board.replaceAll("/", "");
    const words = slowCheatle(sieve(letters), board, worth);
    const top = words.slice(0, 5).map(({ word }) => word);
    const known = words.map(({ word }) => word).filter((word) => familiar.has(word));
    const covered = new Set<number>();
    for (const word of known)
      if (covered.size < 16) for (const cell of everyPath(board, word).flat()) covered.add(cell);
    const runs = top.flatMap((word) => [
      ...new Set([...word].slice(3).map((_, at) => word.slice(at, at + 4))),
    ]);
    const faces = board.split("/").map((row) => [...row].map((tile) => (tile === "q" ? "qu" : tile)));
    return verdictOn(words, top, {
      roll: isRoll(language.dice, letters),
      fiveEveryday: words[4]?.score !== words[5]?.score && top.every((word) => everyday.has(word)),
      long: top.every((word) => word.length >= 5) && top.some((word) => word.length >= 7),
      plenty: known.length >= 50,
      everyTile: covered.size === 16,
      noSharedRun: new Set(runs).size === runs.length,
      endings: language.promises.variedEndings.every(
        (ending) => top.filter((word) => word.endsWith(ending)).length <= 2,
      ),
      inflections: top.filter((word) => inflected.has(word)).length <= language.promises.mostInflections,
      level: level === slowLevel(lists, board, top),
      clean: wordsInLines(faces, unprintable).length === 0,
    });
  };
}

function endsOf(found: readonly string[]): string[][] {
  const words = slowGriddleScores(found);
  return [words[0], words.at(-1)].map((end) =>
    words.flatMap(({ word, score }) => (score === end?.score ? [word] : [])),
  );
}

/** Follows every order of entering the words, by what is still to hit. */
function slowLuck(words: number, high: number, low: number, tries: number): number {
  if (high === 0 && low === 0) return 1;
  if (tries === 0) return 0;
  const after = (count: number, highLeft: number, lowLeft: number): number =>
    count && (count / words) * slowLuck(words - 1, highLeft, lowLeft, tries - 1);
  return after(high, 0, low) + after(low, high, 0) + after(words - high - low, high, low);
}

export function griddleJudge(lists: Lists): (puzzle: Claims) => Verdict {
  const { language, familiar, everyday, inflected, doubtful, unprintable } = lists;
  const listsByLength = Array.from({ length: 8 }, (_, size) =>
    [...familiar].filter(({ length }) => length === size).join("\n"),
  );
  return ({ board, par = 0, tries = 0 }) => {
    const rows = board.split("/");
    const size = rows.length;
    const spelledIn = (list: string = ""): string[] =>
      list.match(new RegExp(`^[${rows.join("][")}]$`, "gm")) ?? [];
    const found = spelledIn(listsByLength[size]);
    const words = slowGriddleScores(found);
    const [high = 0, low = 0] = [words[0]?.score, words.at(-1)?.score];
    const ends = endsOf(found);
    const borderline = spelledIn(doubtful.join("\n"));
    const otherCounts = [
      found.filter((word) => !borderline.includes(word)),
      [...new Set([...found, ...borderline])],
      ...borderline.map((word) =>
        found.includes(word) ? found.filter((other) => other !== word) : [...found, word],
      ),
    ];
    const luck = slowLuck(words.length, ends[0]?.length ?? 0, ends[1]?.length ?? 0, tries);
    const idle = rows.flatMap((row, y) =>
      [...row].filter((tile) => !words.some(({ word }) => word[y] === tile)),
    );
    const [fewest = 0, most = 0] = language.promises.griddleWords[size] ?? [];
    return verdictOn(words, ends.flat(), {
      shape: rows.every((row) => new Set(row).size === size),
      tiles: idle.length <= Math.floor((size * size) / 10),
      ties: ends.every(({ length }) => length <= 4),
      spread: high - low >= size,
      words: words.length >= fewest && words.length <= most,
      everyday: ends.flat().every((word) => everyday.has(word)),
      plain: ends.every((end) => end.some((word) => !inflected.has(word))),
      doubt: otherCounts.every((other) => JSON.stringify(endsOf(other)) === JSON.stringify(ends)),
      par: (par === size || par === size + 1) && tries === par + Math.min(3, size - 2),
      luck: luck <= (size === 3 ? 0.4 : 0.2) + 1e-9,
      clean:
        wordsInLines(
          rows.map((row) => [...row]),
          unprintable,
        ).length === 0,
    });
  };
}
