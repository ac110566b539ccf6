import fc from "fast-check";
import { expect, test } from "vitest";
import { buildLexicon, daily, listWords, loadLexicon, solve } from "../index.ts";
import { slowGriddle } from "../testing/twins.ts";
import { branchesOf } from "./solve.ts";

const example = solve(buildLexicon(["cor"], ["cat", "car", "cot", "bat"]), "griddle", "cbd/aoe/trn");

test("a word scores the number of words that share each of its beginnings", () => {
  expect(example).toMatchObject({ rare: ["cor"], high: 6, low: 3, tries: 6 });
  expect(example.words).toEqual([
    { word: "car", score: 6, counts: [3, 2, 1] },
    { word: "cat", score: 6, counts: [3, 2, 1] },
    { word: "cot", score: 5, counts: [3, 1, 1] },
    { word: "bat", score: 3, counts: [1, 1, 1] },
  ]);
});

test("the tree's branches carry the same counts", () => {
  const outline = (branches) => branches.flatMap((b) => [`${b.beginning}${b.count}`, ...outline(b.branches)]);
  expect(outline(branchesOf(example.words)).join(" ")).toBe("c3 ca2 car1 cat1 co1 cot1 b1 ba1 bat1");
});

test.each([3, 4, 5, 6, 7])("the solver agrees with testing every word at size %i", async (size) => {
  const lexicon = await loadLexicon();
  const entries = listWords(lexicon, size);
  const wordsThat = (familiar) =>
    new Set(entries.filter((entry) => entry.familiar === familiar).map(({ word }) => word));
  const { board, words, rare } = daily(lexicon, { game: "griddle", size, day: "2027-06-01" });
  expect(words).toEqual(slowGriddle(wordsThat(true), board));
  expect(rare).toEqual(
    slowGriddle(wordsThat(false), board)
      .map(({ word }) => word)
      .sort(),
  );
});

test("the solver agrees where rows repeat letters, and Q is a plain letter", () => {
  const text = fc.stringMatching(/^[aqu]{4}$/);
  fc.assert(
    fc.property(fc.array(text, { size: "medium" }), fc.tuple(text, text, text, text), (words, rows) => {
      const board = rows.join("/");
      expect(solve(buildLexicon(words), "griddle", board).words).toEqual(slowGriddle(new Set(words), board));
    }),
  );
});
