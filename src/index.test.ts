import { expect, test } from "vitest";
import * as library from "./index.ts";

test("the library keeps every name that it has released", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "buildLexicon",
    "daily",
    "deal",
    "listWords",
    "loadLexicon",
    "parseBoard",
    "play",
    "replay",
    "resultOf",
    "solve",
    "startGame",
  ]);
});

const lexicon = library.buildLexicon(["cat"]);

test.each([
  [() => library.solve(lexicon, "cheatle", "cat/dog/hen", { scoring: "boggle" }), "is not a scoring"],
  [() => library.solve(lexicon, "griddle", "cat/dog/hen", { scoring: "classic" }), "is for Cheatle"],
  [() => library.solve(lexicon, "cheatle", ["cat", "dog", "hen"]), "must be text"],
  [() => library.deal(lexicon, { game: "cheatle", size: 5 }, "seed"), "always 4×4"],
  [() => library.deal(lexicon, { game: "cheatle" }), "the seed"],
  [() => library.daily(lexicon, { game: "cheatle" }), "is not a date"],
])("mistake %# throws an InputError", (mistake, cause) => {
  expect(mistake).toThrow(library.InputError);
  expect(mistake).toThrow(cause);
});
