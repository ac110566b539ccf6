import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../dist/index.js";
import { built, firstEnglishLexicon } from "./testing/built.ts";
import { readFixture } from "./testing/released.ts";
import { ROOT } from "./testing/wordgrid.ts";

const { values, types, lexicons, made, reviews } = readFixture("library-2/exports.json");

test("the built library has every value and type of release 2", () => {
  const declared = readFileSync(`${ROOT}dist/index.d.ts`, "utf8").match(/\w+(?=,| })/g);
  expect(Object.keys(library)).toEqual(expect.arrayContaining(values));
  expect(declared).toEqual(expect.arrayContaining([...values, ...types]));
});

test("the calls that release 2 added give what they gave, on its words", async () => {
  for (const [code, released] of Object.entries(lexicons)) {
    const { almanac } = await library.loadLexicon(code);
    const { id, size } = built.lexiconOf(almanac, almanac.editions[0]);
    expect({ id, size }).toEqual(released);
  }
  const lexicon = await firstEnglishLexicon();
  // The layout is left out, as docs/make.md lets a later version choose another.
  expect(library.make(lexicon, made.words, made.seed).map(({ top }) => top)).toEqual(made.top);
  expect(reviews).toHaveLength(2);
  for (const { game, board, words, review } of reviews) {
    const moves = words.map((word) => ({ at: 0, word }));
    const { state } = library.replay(library.startGame(library.solve(lexicon, game, board)), moves);
    expect(library.review(state)).toMatchObject(review);
  }
});
