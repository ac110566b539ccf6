import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addDays } from "../core/day.ts";
import { buildLexicon, daily, deal, loadLexicon } from "../index.ts";
import { everyPath } from "../testing/twins.ts";

const DICE =
  "aeionj erstwk aeiouq nrstax elionz aerstf ionduv aeionw rstluy aeionm erstyp aeiohc nrstag elionh aerstd ionhub".split(
    " ",
  );
const WORD_RANGES = { 3: [10, 27], 4: [18, 45], 5: [25, 60], 6: [30, 90], 7: [40, 150] };

const lexicon = await loadLexicon();

/** Two years of one daily. The fixture is read as a plain file, so that no test run can rewrite it. */
function twoYears(kind) {
  const puzzles = Array.from({ length: 730 }, (_, offset) =>
    daily(lexicon, { ...kind, day: addDays("2026-01-01", offset) }),
  );
  expect(new Set(puzzles.map(({ board }) => board)).size).toBe(730);
  expect(puzzles.filter(({ unkept }) => unkept)).toEqual([]);
  const fingerprints = puzzles.map(
    (puzzle) =>
      `${puzzle.day} ${createHash("sha256").update(JSON.stringify(puzzle)).digest("hex").slice(0, 10)}\n`,
  );
  const released = new URL(
    `../testing/fixtures/edition-1/${kind.game}${kind.size ?? ""}.txt`,
    import.meta.url,
  );
  // A released daily never changes. If this fails, undo the change or make it a new edition.
  expect(fingerprints.join("")).toBe(readFileSync(released, "utf8"));
  return puzzles;
}

/** Whether each letter can be given a die of its own. */
function isRoll(letters: string) {
  const cellOfDie = new Map();
  const place = (cell, tried) =>
    DICE.some((faces, die) => {
      if (!faces.includes(letters[cell]) || tried.has(die)) return false;
      tried.add(die);
      return (!cellOfDie.has(die) || place(cellOfDie.get(die), tried)) && cellOfDie.set(die, cell);
    });
  return letters.length === 16 && [...letters].every((_, cell) => place(cell, new Set()));
}

describe("edition 1", () => {
  test("Cheatle keeps its promises for two years, and never changes", () => {
    expect(isRoll("jj".padEnd(16, "e"))).toBe(false);
    const puzzles = twoYears({ game: "cheatle" });
    for (const { board, words, top, day } of puzzles) {
      const familiar = words.filter((entry) => entry.familiar).map(({ word }) => word);
      const covered = new Set();
      for (const word of familiar)
        if (covered.size < 16) for (const cell of everyPath(board, word).flat()) covered.add(cell);
      const promises = {
        roll: isRoll(board.replaceAll("/", "")),
        fiveFamiliar:
          top.length === 5 && words[4].score > words[5].score && top.every((word) => familiar.includes(word)),
        long: top.every((word) => word.length >= 5) && top.some((word) => word.length >= 7),
        varied: new Set(top.map((word) => word.slice(0, 4))).size === 5,
        plenty: familiar.length >= 50,
        everyTile: covered.size === 16,
      };
      expect(
        Object.keys(promises).filter((name) => !promises[name]),
        day,
      ).toEqual([]);
    }
    expect(new Set(puzzles.slice(0, 365).flatMap(({ top }) => top)).size).toBeGreaterThanOrEqual(1500);
  });

  test.each([3, 4, 5, 6, 7])("Griddle %i keeps its promises for two years, and never changes", (size) => {
    for (const { board, words, high, low, tries, day } of twoYears({ game: "griddle", size })) {
      const rows = board.split("/");
      const idle = rows.flatMap((row, y) =>
        [...row].filter((letter) => !words.some(({ word }) => word[y] === letter)),
      );
      const [fewest, most] = WORD_RANGES[size];
      const promises = {
        shape: rows.length === size && rows.every((row) => new Set(row).size === size) && tries === size + 3,
        tiles: idle.length <= Math.floor((size * size) / 10),
        ties: [high, low].every((end) => words.filter(({ score }) => score === end).length <= 4),
        spread: high - low >= size,
        words: words.length >= fewest && words.length <= most,
      };
      expect(
        Object.keys(promises).filter((name) => !promises[name]),
        day,
      ).toEqual([]);
    }
  });
});

describe("a poor word list", () => {
  const poor = buildLexicon(["tea", "eat", "toe", "note", "stone"]);

  test.each([{ game: "cheatle" }, { game: "griddle", size: 3 }])(
    "gets the best $game found, and is told",
    (kind) => {
      const puzzle = deal(poor, kind, "seed");
      expect(puzzle.words.length).toBeGreaterThan(0);
      expect(puzzle.unkept.length).toBeGreaterThan(0);
    },
  );

  test("is refused with the cause when nothing is playable", () => {
    expect(() => deal(poor, { game: "griddle", size: 7 }, "seed")).toThrow("no familiar word of 7 letters");
    expect(() => deal(buildLexicon(["zzz"]), { game: "cheatle" }, "seed")).toThrow("makes no Cheatle");
  });

  test("has no daily before puzzle 1 or at another size", () => {
    expect(() => daily(poor, { game: "cheatle", day: "2025-12-31" })).toThrow("before puzzle 1");
    expect(() => daily(poor, { game: "griddle", size: 8, day: "2026-01-01" })).toThrow("not a Griddle size");
  });
});
