import fc from "fast-check";
import { expect, test } from "vitest";
import { gridFromPrinted, straightLines } from "../core/grid.ts";
import { InputError, listWords, loadLexicon, make, replay, resultOf, solve, startGame } from "../index.ts";
import { loadLabels } from "../languages/built-in.ts";
import { everyPath, slowCheatle } from "../testing/twins.ts";
import { madePuzzle } from "./made.ts";

const lexicon = await loadLexicon();
const pool = listWords(lexicon, 8).flatMap(({ word, familiar }) =>
  familiar && word.length >= 5 && !/q(?!u)/.test(word) ? [word] : [],
);
const labels = await loadLabels("en");
const SLURS = labels.slurs.split(" ");
const OBSCENE = labels.obscene.split(" ");
const wordSets = (count) =>
  fc.uniqueArray(
    fc.noBias(fc.nat(pool.length - 1)).map((place) => pool[place]),
    { minLength: count, maxLength: count },
  );

/** Checks all that any made puzzle promises, and gives its boards. */
function expectSound(words, puzzles) {
  expect(puzzles.flatMap(({ top }) => top).sort()).toEqual(words.toSorted());
  for (const { board, top, words: accepted } of puzzles) {
    expect(board).toMatch(/^(\p{L}{4}(\/\p{L}{4}){3}|\p{L}{5}(\/\p{L}{5}){4})$/u);
    expect(top.filter((word) => everyPath(board, word).length === 0)).toEqual([]);
    const inOwnWords = top.flatMap((word) => [word, [...word].reverse().join("")]).join(" ");
    expect(slowCheatle(SLURS, board).filter(({ word }) => !inOwnWords.includes(word))).toEqual([]);
    const lines = straightLines(gridFromPrinted(board)).join(" ").replaceAll("q", "qu");
    expect([...SLURS, ...OBSCENE].filter((word) => lines.includes(word))).toEqual([]);
    expect(accepted.filter(({ word }) => OBSCENE.includes(word) && !top.includes(word))).toEqual([]);
  }
  return puzzles.map(({ board }) => board);
}

test.each([
  [3, 1, 15],
  [5, 1, 8],
  [12, 3, 2],
])("%i words take at most %i boards, with every word traced and no slur", (count, most, numRuns) => {
  fc.assert(
    fc.property(wordSets(count), fc.string(), (words, seed) => {
      expect(expectSound(words, make(lexicon, words, seed)).length).toBeLessThanOrEqual(most);
    }),
    { numRuns },
  );
});

test.each([
  [["margaret"], 4],
  [["margaret", "birthday"], 4],
  [["uncopyrightables"], 4],
  [["quequiquoquaquex"], 4],
  [["ababababa", "aabbaabb"], 4],
  [["blacksmith", "gunpowder"], 5],
  // These would spell a slur between them if they shared a tile.
  [["hug", "sun", "gym", "type"], 4],
])("%j take one board of side %i", (words, side) => {
  expect(expectSound(words, make(lexicon, words, "a")).map((board) => board.indexOf("/"))).toEqual([side]);
});

test("words that hold obscene ones are laid out round a corner, for any seed", () => {
  for (let seed = 0; seed < 25; seed++)
    for (const words of [
      ["class", "title", "scrap"],
      ["saturday", "cucumber"],
    ])
      expectSound(words, make(lexicon, words, `${seed}`));
});

test("an obscene word is no word on a made board, unless the maker wrote it", () => {
  const wordsWith = (top) => {
    const boards = [{ board: "port/xxnx/xxxx/xxxx", top, clues: [""] }];
    return madePuzzle(lexicon, { seconds: 0, boards }, 0).words.map(({ word }) => word);
  };
  expect([wordsWith(["port"]).includes("porn"), wordsWith(["porn"]).includes("porn")]).toEqual([false, true]);
});

test("an article is told from a part of a name", () => {
  const boards = [
    {
      board: "laux/pine/xxxx/xxxx",
      top: ["lapin", "eau", "lapi"],
      clues: [],
      spellings: ["un lapin", "l’eau", "la pi"],
    },
  ];
  expect(madePuzzle(lexicon, { seconds: 0, boards }, 0).made.articles).toEqual(["un", "l’", ""]);
});

test("a word of one letter over and over is placed", () => {
  const [puzzle] = make(lexicon, ["a".repeat(16)], "a");
  expect(puzzle.board).toBe("aaaa/aaaa/aaaa/aaaa");
});

test("the same words and seed give the same boards, and another seed gives others", () => {
  const boards = (seed) => make(lexicon, ["otter", "heron", "badger"], seed).map(({ board }) => board);
  expect(boards("a")).toEqual(boards("a"));
  expect(boards("b")).not.toEqual(boards("a"));
});

test("spare tiles give more familiar words than a daily promises", () => {
  for (const word of ["zzz", "margaret", "xavier"]) {
    const [{ board }] = make(lexicon, [word], "a");
    expect(solve(lexicon, "cheatle", board).words.filter(({ familiar }) => familiar).length).toBeGreaterThan(
      50,
    );
  }
});

test("the maker's words are the goals, though the lexicon lacks them, and other words earn hints", () => {
  const [puzzle] = make(lexicon, ["Margaret", "Zoë", "Mary-Ann", "cake", "eighty", "ROSES"], "a");
  const others = puzzle.words.slice(6, 12).map(({ word }) => word);
  const played = (words) =>
    replay(
      startGame(puzzle),
      words.map((word, at) => ({ at, word })),
    ).state;
  expect(puzzle.top).toEqual(["margaret", "zoe", "maryann", "cake", "eighty", "roses"]);
  expect(played(others)).toMatchObject({ over: false, hintPoints: others.join("").length });
  expect(resultOf(played(others))).toMatchObject({ stars: 0, score: 0 });
  expect(played([...others, ...puzzle.top.slice(1)]).over).toBe(false);
  expect(played(puzzle.top).over).toBe(true);
  expect(resultOf(played(puzzle.top))).toMatchObject({ stars: 6, score: puzzle.maxScore });
});

test("another language's letters are tiles", async () => {
  const puzzles = make(await loadLexicon("de"), ["Grüße", "Jürgen", "Søren"], "a");
  expect(puzzles.map(({ top, language }) => [top, language])).toEqual([
    [["grüsse", "jürgen", "soren"], "de"],
  ]);
  expect(everyPath(puzzles[0].board, "grüsse")).not.toEqual([]);
});

test.each([
  [["cat", "Al", "Iraq"], '"Al" is too short: a word needs 3 letters; "Iraq" has a Q with no U'],
  [["well", "we'll"], `"we'll" has the same tiles`],
  [["R2D2"], '"R2D2" has a digit'],
  [["abcdefghijklmnopr"], "is too long"],
  [["Саша"], 'has "с", which is on no tile'],
  [pool.slice(0, 31), "past the limit of 30 words"],
  [Array(100_000).fill("cat"), "over 5000 characters"],
])("bad list %# is refused with the word and the reason", (words, reason) => {
  expect(() => make(lexicon, words, "a")).toThrow(InputError);
  expect(() => make(lexicon, words, "a")).toThrow(reason);
});

test("a made puzzle keeps each word as it was written, without what stood around it", () => {
  const typed = ["“Mary – Zoë!”", "O'Neil", "St. John", "E\u0301LEVE\u0301", "cake"];
  expect(
    make(lexicon, typed)
      .flatMap(({ made }) => made.spellings)
      .sort(),
  ).toEqual(["mary-zoë", "o’neil", "st john", "élevé", "cake"].sort());
});
