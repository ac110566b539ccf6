import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { daily, loadLexicon, solve } from "../index.ts";
import { lexiconOf } from "../languages/almanac.ts";
import { withoutWords } from "../play/puzzle.ts";
import { someChallenge } from "../testing/challenges.ts";
import { ROOT } from "../testing/wordgrid.ts";
import { challengeOf, LONGEST_CODE, readChallenge, writeChallenge } from "./challenge.ts";

const lexicon = await loadLexicon();
const day = "2026-06-10";
const cheatle = daily(lexicon, { game: "cheatle", day });
const griddle = daily(lexicon, { game: "griddle", day });
const puzzles = [
  cheatle,
  griddle,
  daily(lexicon, { game: "griddle", size: 3, day }),
  solve(lexicon, "cheatle", "cats/qite/beef/rnod"),
  solve(lexicon, "griddle", "czz/azz/tzz"),
];
const wordsOf = ({ words, rare = [] }) => [...words.map(({ word }) => word), ...rare];

const anyGame = fc.constantFrom(...puzzles).chain((puzzle) =>
  fc
    .tuple(
      // The best words alone make wins, and ties among top words, common.
      fc.oneof(fc.shuffledSubarray(wordsOf(puzzle)), fc.shuffledSubarray(wordsOf(puzzle).slice(0, 8))),
      fc.string({ unit: "grapheme", maxLength: 20 }),
      fc.record({ relaxed: fc.boolean() }),
    )
    .map((choices) => {
      const challenge = someChallenge(puzzle, ...choices);
      return { puzzle, challenge, code: writeChallenge(puzzle, challenge) };
    }),
);

test("a challenge reads back as it was written, with Griddle's tries in order", () => {
  fc.assert(
    fc.property(anyGame, ({ puzzle, challenge, code }) => {
      const settled = ({ found, ...rest }) => ({ ...rest, found: puzzle.top ? found.toSorted() : found });
      expect(settled(readChallenge(puzzle, code))).toEqual(settled(challenge));
    }),
    { numRuns: 300 },
  );
});

test("a code is letters and digits, and shows no word of its puzzle", () => {
  fc.assert(
    fc.property(anyGame, ({ puzzle, code }) => {
      expect(code).toMatch(/^[^\W_aeiouy]+$/i);
      expect(wordsOf(puzzle).filter((word) => code.toLowerCase().includes(word))).toEqual([]);
    }),
  );
});

test("every cut, and every character that is changed, lost or added, is refused", () => {
  fc.assert(
    fc.property(anyGame, fc.stringMatching(/^[\w%é]$/), ({ puzzle, code }, other) => {
      const damaged = Array.from(code, (_, place) => {
        const [before, after] = [code.slice(0, place), code.slice(place + 1)];
        return [before, before + after, before + other + after, before + other + code.slice(place)];
      });
      expect(damaged.flat().filter((text) => text !== code && readChallenge(puzzle, text))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test("a code opens on no other puzzle, nor where one of its words is withheld", () => {
  fc.assert(
    fc.property(anyGame, ({ puzzle, code }) => {
      expect(puzzles.filter((other) => readChallenge(other, code))).toEqual([puzzle]);
    }),
  );
  const { word } = cheatle.words[9];
  const code = writeChallenge(cheatle, someChallenge(cheatle, [word], ""));
  expect(readChallenge(withoutWords(cheatle, new Set([word])), code)).toBeUndefined();
});

test.each([
  ["more than the maximum", cheatle, { score: 99, maxScore: 99 }],
  ["the maximum with one word", cheatle, { score: cheatle.maxScore }],
  ["a top word worth 1", cheatle, { score: 1 }],
  ["more stars than top words", cheatle, { stars: 9, words: 9 }],
  ["more words than the board has", cheatle, { words: 5000 }],
  ["a timed game of over ten minutes", cheatle, { time: 600_001 }],
  ["too many tries", griddle, { tries: 9, words: 9 }],
  ["both ends in one try", griddle, { stars: 2 }],
])("a well-formed code that claims %s is refused", (_, puzzle, claim) => {
  const honest = someChallenge(puzzle, [puzzle.words[0].word], "");
  const code = writeChallenge(puzzle, { ...honest, result: { ...honest.result, ...claim } });
  expect(readChallenge(puzzle, code)).toBeUndefined();
});

test("a code is refused if its words do not give its result", () => {
  // The same words with other scores pass the check of a code, so only a replay can tell.
  const inflated = {
    ...cheatle,
    words: cheatle.words.map((entry) => ({ ...entry, score: entry.score + 1 })),
  };
  const code = writeChallenge(inflated, someChallenge(inflated, [cheatle.top[0]], ""));
  expect([readChallenge(inflated, code)?.found, readChallenge(cheatle, code)]).toEqual([
    [cheatle.top[0]],
    undefined,
  ]);
});

test("a game with no log is sent without its words", () => {
  const { result } = someChallenge(cheatle, cheatle.top, "");
  const code = writeChallenge(cheatle, challengeOf(result, [], "Sam"));
  expect(readChallenge(cheatle, code)).toMatchObject({ name: "Sam", result, found: undefined });
});

test("a game of too many words is sent without them", () => {
  const words = Array.from({ length: LONGEST_CODE + 9 }, (_, place) => ({ word: `w${place}`, score: 1 }));
  const huge = { ...cheatle, words: [...cheatle.words, ...words] };
  const challenge = someChallenge(huge, wordsOf({ words }), "", { relaxed: true });
  expect(readChallenge(huge, writeChallenge(huge, challenge))).toEqual({ ...challenge, found: undefined });
});

test.each([
  ["  Sam   B ", "Sam B"],
  ["\u202eSam", ""],
  ["S".repeat(21), ""],
])("the name %j is sent and read as %j", (name, tidy) => {
  const challenge = someChallenge(griddle, [], name);
  const read = readChallenge(griddle, writeChallenge(griddle, { ...challenge, name }));
  expect([challenge.name, read.name]).toEqual([tidy, tidy]);
});

test("released codes still open, and are still what is written", async () => {
  const first = lexiconOf(lexicon.almanac, lexicon.almanac.editions[0]);
  const slurs = lexicon.almanac.editions[0].withheld;
  const released = JSON.parse(readFileSync(`${ROOT}src/testing/fixtures/challenge-1/codes.json`, "utf8"));
  expect(released).toHaveLength(4);
  for (const { game, board, code, challenge } of released) {
    // As the pages have it. One of these boards has a word that they withhold.
    const puzzle = withoutWords(solve(first, game, board), new Set(slurs.split(" ")));
    expect([readChallenge(puzzle, code), writeChallenge(puzzle, challenge)]).toEqual([challenge, code]);
  }
});
