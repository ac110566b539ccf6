import fc from "fast-check";
import { expect, test } from "vitest";
import { gridFromPrinted } from "../core/grid.ts";
import { buildLexicon, loadLexicon } from "../index.ts";
import { listWords } from "../lexicon/lexicon.ts";
import { everyPath, slowCheatle } from "../testing/twins.ts";
import { solveCheatle, totalCheatle } from "./solve.ts";
import { findPath } from "./tiles.ts";

function boards(letters: string) {
  const side = fc.integer({ min: 3, max: 5 });
  return fc.tuple(side, side).chain(([rows, columns]) => {
    const row = fc.string({ unit: fc.constantFrom(...letters), minLength: columns, maxLength: columns });
    return fc.array(row, { minLength: rows, maxLength: rows }).map((all) => all.join("/"));
  });
}

function expectAgreement(lexicon, words: string[], board: string) {
  const expected = slowCheatle(words, board);
  const grid = gridFromPrinted(board);
  expect(solveCheatle(lexicon, grid).words.map(({ word, score }) => ({ word, score }))).toEqual(expected);
  const classic = expected.map(({ word }) => [1, 1, 2, 3, 5][word.length - 3] ?? 11);
  expect(totalCheatle(lexicon, grid, "classic")).toEqual({
    words: expected.length,
    score: classic.reduce((a, b) => a + b, 0),
  });
}

test("the solver agrees with its slow twin on the real lexicon", async () => {
  const lexicon = await loadLexicon();
  const words = listWords(lexicon).map(({ word }) => word);
  fc.assert(
    fc.property(boards("aaeeeiioouqqssttnnrrlbcdfghjkmpvwxyz"), (board) =>
      expectAgreement(lexicon, words, board),
    ),
    { numRuns: 25 },
  );
});

test("the solver agrees with its slow twin where letters repeat and Q is common", () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[aquz]{3,7}$/), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(lists, boards("aquz"), (words, board) => expectAgreement(buildLexicon(words), words, board)),
  );
});

test("a path is found exactly when there is one", () => {
  fc.assert(
    fc.property(boards("abc"), fc.stringMatching(/^[abc]{1,6}$/), (board, word) => {
      const all = everyPath(board, word);
      const path = findPath(gridFromPrinted(board), word);
      expect(path ? all.some((other) => String(other) === String(path)) : all.length === 0).toBe(true);
    }),
  );
});

test("words that tie with the fifth best are top words, and only five count", () => {
  const lexicon = buildLexicon(["tea", "eat", "ate", "eta", "tae", "sea", "seat", "sat"]);
  const puzzle = solveCheatle(lexicon, gridFromPrinted("tez/asz/zzz"));
  expect(puzzle.top).toEqual(["seat", "ate", "eat", "eta", "sat", "sea", "tae", "tea"]);
  expect(puzzle.maxScore).toBe(16);
});

test("a board with no words has empty lists and zeros", () => {
  const puzzle = solveCheatle(buildLexicon(["cat"]), gridFromPrinted("zzz/zzz/zzz"));
  expect(puzzle).toMatchObject({ words: [], top: [], maxScore: 0 });
});

test("a word has 17 letters only with QU", () => {
  const lexicon = buildLexicon(["abcdefghijklmnopr", "quabcdefghijklmno"]);
  const wordsOn = (board) => solveCheatle(lexicon, gridFromPrinted(board)).top;
  expect(wordsOn("abcde/jihgf/klmno/zzzrp")).toEqual([]);
  expect(wordsOn("qabc/gfed/hijk/onml")).toEqual(["quabcdefghijklmno"]);
});

test("searches end on a board of one letter with a list of its runs", () => {
  const runs = Array.from({ length: 15 }, (_, extra) => "a".repeat(3 + extra));
  const grid = gridFromPrinted("aaaaa/aaaaa/aaaaa/aaaaa/aaaaa");
  expect(() => solveCheatle(buildLexicon(runs), grid)).toThrow("too many ways");
  expect(findPath(grid, `${"a".repeat(15)}b`)).toBeUndefined();
});
