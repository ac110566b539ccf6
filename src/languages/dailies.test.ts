/** The pinned dailies of every language but English, whose own are in play/deal.test.ts. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addDays } from "../core/day.ts";
import { KINDS } from "../play/puzzle.ts";
import { pinFile, pinOf } from "../testing/pins.ts";
import { everyPath, isRoll, slowCheatle, slowGriddleScores } from "../testing/twins.ts";
import { ROOT } from "../testing/wordgrid.ts";
import { BUILT_IN_CODES, builtInLanguage } from "./built-in.ts";

const { daily, listWords, loadLexicon, solve } = await import(`${ROOT}dist/index.js`);

/** Any change to a dealer or a list moves nearly every deal, so one day in this many is dealt again. */
const DEALT_EVERY = 15;
const broken = (promises) => Object.keys(promises).filter((name) => !promises[name]);

/** Finds the words whose every pair of letters is on a board, so that the twin has only those to trace. */
function sieveFor(words: string[]) {
  const byStart = new Map();
  for (const word of words) {
    const tiles = word.replaceAll("qu", "q");
    if (!byStart.has(tiles.slice(0, 3))) byStart.set(tiles.slice(0, 3), []);
    byStart.get(tiles.slice(0, 3)).push({ word, tiles });
  }
  return (letters: string) => {
    const pairs = new Set();
    const touch = (a, b) => a !== b && Math.abs((a % 4) - (b % 4)) < 2 && Math.abs((a >> 2) - (b >> 2)) < 2;
    for (let a = 0; a < 16; a++)
      for (let b = 0; b < 16; b++) if (touch(a, b)) pairs.add(letters[a] + letters[b]);
    const chained = (tiles) => {
      for (let at = 1; at < tiles.length; at++) if (!pairs.has(tiles[at - 1] + tiles[at])) return false;
      return true;
    };
    const starts = [...pairs].flatMap((pair) => ["", ...new Set(letters)].map((third) => pair + third));
    return starts
      .filter(chained)
      .flatMap((start) => byStart.get(start)?.filter(({ tiles }) => chained(tiles)) ?? [])
      .map(({ word }) => word);
  };
}

describe.each(BUILT_IN_CODES.filter((code) => code !== "en"))("edition 1 of %s", async (code) => {
  const [edition] = builtInLanguage(code).editions;
  const { dice, values } = edition.language;
  const lexicon = await loadLexicon(code);
  const entries = listWords(lexicon);
  const familiar = new Set(entries.filter((entry) => entry.familiar).map(({ word }) => word));
  const scores = (words) => Object.fromEntries(words.map(({ word, score }) => [word, score]));

  /** A released daily never changes. If this fails, undo the change or make it a new edition. */
  function pinnedBoards(kind) {
    const lines = readFileSync(pinFile(edition, kind), "utf8").trimEnd().split("\n");
    const boards = lines.map((line, index) => {
      const [day, board] = line.split(" ");
      expect(day).toBe(addDays("2026-01-01", index));
      if (index % DEALT_EVERY === 0) expect(pinOf(daily(lexicon, { ...kind, day }))).toBe(line);
      return board;
    });
    expect(lexicon.id).toBe(edition.lexicon);
    expect(lines.length).toBeGreaterThanOrEqual(455);
    expect(new Set(boards).size).toBe(lines.length);
    return boards;
  }

  test("every Cheatle keeps all five promises, by the slow twin", () => {
    const sieve = sieveFor(entries.map(({ word }) => word));
    const worth = Object.fromEntries(values.map((tiles, index) => [tiles, index + 1]));
    for (const board of pinnedBoards({ game: "cheatle" })) {
      const letters = board.replaceAll("/", "");
      const words = slowCheatle(sieve(letters), board, worth);
      expect(scores(solve(lexicon, "cheatle", board).words), board).toEqual(scores(words));
      const top = words.slice(0, 5).map(({ word }) => word);
      const known = words.map(({ word }) => word).filter((word) => familiar.has(word));
      const covered = new Set();
      for (const word of known)
        if (covered.size < 16) for (const cell of everyPath(board, word).flat()) covered.add(cell);
      const runs = top.flatMap((word) => [
        ...new Set([...word].slice(3).map((_, at) => word.slice(at, at + 4))),
      ]);
      const promises = {
        roll: isRoll(dice, letters),
        fiveFamiliar: words[4].score > words[5].score && top.every((word) => familiar.has(word)),
        long: top.every((word) => word.length >= 5) && top.some((word) => word.length >= 7),
        plenty: known.length >= 50,
        everyTile: covered.size === 16,
        noSharedRun: new Set(runs).size === runs.length,
        endings: edition.promises.variedEndings.every(
          (ending) => top.filter((word) => word.endsWith(ending)).length <= 2,
        ),
      };
      expect(broken(promises), board).toEqual([]);
    }
  });

  test.each(KINDS.filter((kind) => kind.size))(
    "every Griddle $size keeps its promises, by the slow twin",
    (kind) => {
      const { size } = kind;
      const list = [...familiar].filter((word) => word.length === size).join("\n");
      const [fewest, most] = edition.promises.griddleWords[size];
      for (const board of pinnedBoards(kind)) {
        const rows = board.split("/");
        const words = slowGriddleScores(list.match(new RegExp(`^[${rows.join("][")}]$`, "gm")));
        expect(scores(solve(lexicon, "griddle", board).words), board).toEqual(scores(words));
        const [high, low] = [words[0].score, words.at(-1).score];
        const idle = rows.flatMap((row, y) =>
          [...row].filter((tile) => !words.some(({ word }) => word[y] === tile)),
        );
        const promises = {
          shape: rows.length === size && rows.every((row) => new Set(row).size === size),
          tiles: idle.length <= Math.floor((size * size) / 10),
          ties: [high, low].every((end) => words.filter(({ score }) => score === end).length <= 4),
          spread: high - low >= size,
          words: words.length >= fewest && words.length <= most,
        };
        expect(broken(promises), board).toEqual([]);
      }
    },
  );
});
