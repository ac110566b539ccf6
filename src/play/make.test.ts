import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, listWords, loadLexicon, make, replay, resultOf, solve, startGame } from "../index.ts";
import { loadLabels } from "../languages/built-in.ts";
import { ENGLISH } from "../languages/en/tiles.ts";
import { everyPath, slowCheatle } from "../testing/twins.ts";
import { readMakersText } from "./makers-words.ts";

const lexicon = await loadLexicon();
const pool = listWords(lexicon, 8).flatMap(({ word, familiar }) =>
  familiar && word.length >= 5 && !/q(?!u)/.test(word) ? [word] : [],
);
const labels = await loadLabels("en");
const SLURS = labels.slurs.split(" ");
const wordSets = (count) =>
  fc.uniqueArray(
    fc.noBias(fc.nat(pool.length - 1)).map((place) => pool[place]),
    { minLength: count, maxLength: count },
  );

/** Checks all that any made puzzle promises, and gives its boards. */
function expectSound(words, puzzles) {
  expect(puzzles.flatMap(({ top }) => top).sort()).toEqual(words.toSorted());
  for (const { board, top } of puzzles) {
    expect(board).toMatch(/^(\p{L}{4}(\/\p{L}{4}){3}|\p{L}{5}(\/\p{L}{5}){4})$/u);
    expect(top.filter((word) => everyPath(board, word).length === 0)).toEqual([]);
    const inOwnWords = top.flatMap((word) => [word, [...word].reverse().join("")]).join(" ");
    expect(slowCheatle(SLURS, board).filter(({ word }) => !inOwnWords.includes(word))).toEqual([]);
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
  [["R2D2"], '"R2D2" has a digit'],
  [["abcdefghijklmnopr"], "is too long"],
  [["Саша"], 'has "с", which is on no tile'],
  [pool.slice(0, 31), "past the limit of 30 words"],
  [Array(100_000).fill("cat"), "over 5000 characters"],
])("bad list %# is refused with the word and the reason", (words, reason) => {
  expect(() => make(lexicon, words, "a")).toThrow(InputError);
  expect(() => make(lexicon, words, "a")).toThrow(reason);
});

describe("typed words", () => {
  const read = (text) => readMakersText(ENGLISH, text);

  test.each([
    "cat\ndog\nhen",
    "Cat, DOG; hen.",
    "cat dog hen",
    "\ufeffcat\r\n\r\n dog\u00a0\r\nhen\r\ncat",
    "1. cat\n2) dog\n3\then",
    "- cat\n• dog\n* hen",
    "1. cat, 2. dog, 3. hen",
    "cat\tdog\then",
    "cat- it purrs softly\ndog—a loyal pet\nhen ❤️",
    "cat: purrs, dog: barks, wags; hen: clucks",
    'cat, a small pet\ndog,"a pet, and a friend"\nhen, it lays eggs',
    "“cat”, 'dog', hen!",
    "cat, dog and hen",
    "a) cat\nb) dog\nc) hen",
    "1) cat 2) dog 3) hen",
    "1. cat\t2. dog\n3. hen",
    "cat (noun, small), dog (noun)\nhen",
    "No.\tWord\tSentence\n1\tcat\tThe cat sat.\n2\tdog\t\n3\then\tClucks",
    'Word,Definition\ncat,"small, furry"\ndog,loyal\nhen,a bird',
  ])("%j are three words", (text) => {
    expect(read(text).map(({ word, problem }) => problem ?? word)).toEqual(["cat", "dog", "hen"]);
  });

  test.each([
    ["Spelling list\n1. cat\n2. dog\n3. hen", "heading cat dog hen"],
    ["Spelling words\ncat\ndog", "heading cat dog"],
    ["Cake: Tom, Ann\ncake", "heading tom ann cake"],
    ["Animals:\ncat\ndog", "heading cat dog"],
    ["Kids: Tom, Mary Ann and Ben\nPets: Rex, Tiddles", "heading tom maryann ben heading rex tiddles"],
    ["Tom Anna Ben\nLucy Sam Kate", "tom anna ben lucy sam kate"],
    ["Tom, Mary Ann\nBen, Lucy Jane", "tom maryann ben lucyjane"],
    ["cat, dog and hen\nfox, owl and bee", "cat dog hen fox owl bee"],
    ["Mary Ann\ncat\ndog", "maryann cat dog"],
    ["élève : il apprend, forêt\u00a0: des arbres\nâne (n.m.) : il brait", "eleve foret ane"],
    ["côte\ncôté\nCÔTE", "cote same-tiles"],
  ])("%j is read as %s", (text, words) => {
    expect(
      read(text)
        .map(({ word, problem }) => problem ?? word)
        .join(" "),
    ).toBe(words);
  });

  test("a name loses its spaces, hyphens, apostrophes and accents", () => {
    expect(
      read("Mary Ann\nJean-Luc\nO’Brien\nZoë\nSt. Ives\nSøren\nLa La Land").map(({ word }) => word),
    ).toEqual("maryann jeanluc obrien zoe stives soren lalaland".split(" "));
  });

  test.each(["otter: swims, and plays", "otter - swims, and plays", "1. Otter\tswims, and plays"])(
    "%j is a word and its clue",
    (text) => expect(read(text)).toMatchObject([{ word: "otter", clue: "swims, and plays" }]),
  );
});

test("a made puzzle keeps each word as it was written, without what stood around it", () => {
  const typed = ["“Mary – Zoë!”", "O'Neil", "St. John", "E\u0301LEVE\u0301", "cake"];
  expect(
    make(lexicon, typed)
      .flatMap(({ made }) => made.spellings)
      .sort(),
  ).toEqual(["mary-zoë", "o’neil", "st john", "élevé", "cake"].sort());
});
