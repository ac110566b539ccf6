import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "../languages/english.ts";
import { everyPath, isRoll } from "../testing/twins.ts";
import { CLI, ROOT } from "../testing/wordgrid.ts";

const { buildLexicon, daily, deal, listWords, loadLexicon } = await import(`${ROOT}dist/index.js`);
const { dealKeeping } = await import(`${ROOT}dist/play/deal.js`);

const DICE =
  "aeionj erstwk aeiouq nrstax elionz aerstf ionduv aeionw rstluy aeionm erstyp aeiohc nrstag elionh aerstd ionhub".split(
    " ",
  );
const WORD_RANGES = { 3: [10, 27], 4: [18, 45], 5: [25, 60], 6: [30, 90], 7: [40, 150] };

const sha = (text) => createHash("sha256").update(text).digest("hex").slice(0, 10);
/** Fixtures are read as plain files, so that no test run can rewrite them. */
const fixture = (name) =>
  readFileSync(new URL(`../testing/fixtures/edition-1/${name}`, import.meta.url), "utf8");

/** Two years of one daily. The built command is several times quicker than the source under the test runner. */
function twoYears(kind) {
  const args = [
    "daily",
    kind.game,
    "--size",
    `${kind.size ?? 4}`,
    "--day",
    "2026-01-01",
    "--days",
    "730",
    "--json",
  ];
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28 };
  const lines = execFileSync(process.execPath, [CLI, ...args], options)
    .trim()
    .split("\n");
  const puzzles = lines.map((line) => JSON.parse(line));
  expect(new Set(puzzles.map(({ board }) => board)).size).toBe(730);
  expect(puzzles.filter(({ unkept }) => unkept)).toEqual([]);
  const fingerprints = lines.map((line, index) => `${puzzles[index].day} ${sha(line)}\n`);
  // A released daily never changes. If this fails, undo the change or make it a new edition.
  expect(fingerprints.join("")).toBe(fixture(`${kind.game}${kind.size ?? ""}.txt`));
  return puzzles;
}

describe("edition 1", () => {
  test("Cheatle keeps its promises for two years, and never changes", () => {
    expect(isRoll(DICE, "jj".padEnd(16, "e"))).toBe(false);
    const puzzles = twoYears({ game: "cheatle" });
    for (const { board, words, top, day } of puzzles) {
      const familiar = words.filter((entry) => entry.familiar).map(({ word }) => word);
      const covered = new Set();
      for (const word of familiar)
        if (covered.size < 16) for (const cell of everyPath(board, word).flat()) covered.add(cell);
      const promises = {
        roll: isRoll(DICE, board.replaceAll("/", "")),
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

test("a host's own list keeps the id, the dailies and the deals that it was released with", async () => {
  const builtIn = await loadLexicon();
  const wordsThat = (fits) =>
    listWords(builtIn)
      .filter(fits)
      .map(({ word }) => word);
  const lexicons = {
    "built-in": builtIn,
    "familiar-without-z": buildLexicon(wordsThat(({ word, familiar }) => familiar && !word.includes("z"))),
    "short-and-familiar": buildLexicon(
      wordsThat(({ word }) => word.length <= 6),
      wordsThat(({ word, familiar }) => familiar && word.length <= 8),
    ),
    "five-words": buildLexicon(["tea", "eat", "toe", "note", "stone"]),
  };
  for (const [name, released] of Object.entries(JSON.parse(fixture("own-lists.json")))) {
    const lexicon = lexicons[name];
    const deals = released.deals.split(" ").map((_, turn) => {
      const kinds = [{ game: "cheatle" }, { game: "griddle", size: 3 + (turn % 3) }];
      const dealt = kinds.map((kind) => deal(lexicon, kind, `seed ${turn}`));
      const dailies = kinds.map((kind) => daily(lexicon, { ...kind, day: `2026-01-${10 + turn}` }));
      return sha(JSON.stringify([...dealt, ...dailies]));
    });
    expect({ id: lexicon.id, deals: deals.join(" ") }, name).toEqual(released);
  }
});

test("practice boards keep every promise, and their top words are varied", async () => {
  const lexicon = await loadLexicon();
  for (let seed = 0; seed < 30; seed++) {
    const { top, unkept } = dealKeeping(ENGLISH.promises, lexicon, { game: "cheatle" }, `${seed}`);
    const runs = top
      .flatMap((word) => [...new Set([...word].map((_, at) => word.slice(at, at + 4)))])
      .filter((run) => run.length === 4);
    const mostAlike = Math.max(
      ...[/s$/, /ed$/, /ing$/].map((ending) => top.filter((word) => ending.test(word)).length),
    );
    expect([unkept, top.length, runs.length - new Set(runs).size, mostAlike <= 2], `${top}`).toEqual([
      undefined,
      5,
      0,
      true,
    ]);
  }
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
