import { describe, expect, test } from "vitest";
import { BUILT_IN_CODES } from "../languages/built-in.ts";
import { built, firstEnglishLexicon, listsOf } from "../testing/built.ts";
import { cheatleJudge, griddleJudge, wordsInLines } from "../testing/promise-twin.ts";
import { readFixture } from "../testing/released.ts";
import { isRoll } from "../testing/twins.ts";
import { KINDS } from "./puzzle.ts";

const { buildLexicon, daily, deal, familiarWords, listWords, loadLexicon } = built;

test("the twins can find a fault", async () => {
  const lists = listsOf(await loadLexicon());
  expect(isRoll(lists.language.dice, "jj".padEnd(16, "e"))).toBe(false);
  expect(cheatleJudge(lists)({ board: "cats/qite/beef/rnod", level: 1 }).broken).toEqual(
    expect.arrayContaining(["fiveEveryday", "noSharedRun", "level"]),
  );
  expect(griddleJudge(lists)({ board: "cbd/aoe/trn", par: 3, tries: 20 }).broken).toEqual(
    expect.arrayContaining(["luck", "par", "ties"]),
  );
  const doubting = griddleJudge({ ...lists, doubtful: ["cat", "zat"] });
  expect(doubting({ board: "cbz/aoe/trn" }).broken).toContain("doubt");
  const rows = (board) => board.split("/").map((row) => [...row]);
  for (const board of ["ptur/xxxx/xxxx/xxxx", "xxrx/xuxx/txxx/xxxx", "xxxx/xxxr/xxxu/xxxt"])
    expect(wordsInLines(rows(board), ["tur", "tux", "prt"]).includes("tur")).toBe(true);
  expect(wordsInLines(rows("tux/xxr/xxx"), ["tur"])).toEqual([]);
});

describe.each(BUILT_IN_CODES)("in %s", async (code) => {
  const lexicon = await loadLexicon(code);
  const lists = listsOf(lexicon);
  const judges = { cheatle: cheatleJudge(lists), griddle: griddleJudge(lists) };
  const expectPromisesKept = (puzzle) =>
    expect([puzzle.unkept, judges[puzzle.game](puzzle).broken], puzzle.board).toEqual([undefined, []]);

  test.each(KINDS)("a dealt %j keeps every promise", (kind) => {
    expectPromisesKept(deal(lexicon, kind, "a"));
  });

  test.each(KINDS)("a %j past the calendar's end is dealt for its weekday, and always alike", (kind) => {
    const friday = { ...kind, day: "2061-03-04" };
    const late = daily(lexicon, friday);
    expect(late).toMatchObject({ edition: 2, lexicon: lexicon.id, day: friday.day });
    expect([late.level, late.featured]).toEqual([kind.size ? undefined : 4, kind.size === 6 || undefined]);
    expect(daily(lexicon, friday)).toEqual(late);
    expectPromisesKept(late);
  });

  // The daily above is dealt to level 4.
  test.each([1, 2, 3, 5])("a Cheatle is dealt to level %i", (level) => {
    const puzzle = deal(lexicon, { game: "cheatle", level }, "levels");
    expect(puzzle.level).toBe(level);
    expectPromisesKept(puzzle);
  });
});

test("a level that a game does not have is refused", async () => {
  const lexicon = await loadLexicon();
  for (const level of [0, 6, 2.5, "hard", null])
    expect(() => deal(lexicon, { game: "cheatle", level }, "")).toThrow("is not a level: use 1 to 5");
  expect(() => deal(lexicon, { game: "griddle", level: 2 }, "")).toThrow("only Cheatle has levels");
});

test.each(KINDS)("a dealt %j never reads an obscene word or a slur in a straight line", async (kind) => {
  const lexicon = await loadLexicon();
  const rowsOf = ({ board }) => board.split("/").map((row) => [...row]);
  const first = rowsOf(deal(lexicon, kind, "lines"));
  const backwards = first[0].slice(0, 3).reverse().join("");
  const diagonal = [2, 1, 0].map((place) => first[place][2 - place]).join("");
  for (const [label, word] of [
    ["obscene", backwards],
    ["slurs", diagonal],
  ]) {
    const dealt = deal({ ...lexicon, labels: { ...lexicon.labels, [label]: word } }, kind, "lines");
    expect([wordsInLines(first, [word]), wordsInLines(rowsOf(dealt), [word])]).toEqual([[word], []]);
  }
});

test("a host's own list keeps the id that it was released with, and its boards become edition 2", async () => {
  const first = await firstEnglishLexicon();
  const lexicons = {
    "built-in": first,
    "familiar-without-z": buildLexicon(familiarWords(first).filter((word) => !word.includes("z"))),
    "short-and-familiar": buildLexicon(
      listWords(first, 6).map(({ word }) => word),
      familiarWords(first, 8),
    ),
    "five-words": buildLexicon(["tea", "eat", "toe", "note", "stone"]),
  };
  for (const [name, { id }] of Object.entries(readFixture("edition-1/own-lists.json")))
    expect(lexicons[name].id, name).toBe(id);
  expect(daily(lexicons["familiar-without-z"], { game: "cheatle", day: "2026-01-10" })).toMatchObject({
    edition: 2,
    lexicon: "73835933",
  });
});

test("a slur or an obscene word in a host's own list is never a goal", () => {
  const lexicon = buildLexicon(["cat", "turd", "wog"]);
  expect(listWords(lexicon).filter(({ word }) => built.isEveryday(lexicon, word))).toEqual([
    { word: "cat", familiar: true },
  ]);
  expect(lexicon.almanac.editions.map(({ withheld }) => withheld)).toEqual(["wog", "wog"]);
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
