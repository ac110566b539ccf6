import { expect, test } from "vitest";
import * as library from "./index.ts";

test("the library exports its documented names and no others", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "buildLexicon",
    "daily",
    "deal",
    "listWords",
    "loadLexicon",
    "make",
    "parseBoard",
    "play",
    "replay",
    "resultOf",
    "review",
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
  [() => library.daily(lexicon, null), "is not a date"],
  [() => library.deal(lexicon, null, "seed"), "is not a game"],
  [() => library.make(lexicon, "cat"), "must be a list"],
  [() => library.make(lexicon, ["cat", null]), "must be a list"],
  [() => library.make(lexicon, []), "at least one word"],
  [() => library.make(lexicon, ["cat"], {}), "the seed"],
  [() => library.startGame(null), "is not a game"],
  [() => library.review(null), "is not a game"],
  [() => library.parseBoard(Object.create(null), "cat/dog/hen"), "is not a game"],
  [() => library.buildLexicon(null), "must be a list"],
  [() => library.buildLexicon(["cat", null]), "is not 3 to 17 letters"],
  [() => library.buildLexicon(["cat", undefined]), "is not 3 to 17 letters"],
])("mistake %# throws an InputError", (mistake, cause) => {
  expect(mistake).toThrow(library.InputError);
  expect(mistake).toThrow(cause);
});

test.each([null, undefined, 7, "word", true, [], {}])("%j is a bad move in both games", (move) => {
  for (const game of ["cheatle", "griddle"]) {
    const start = library.startGame(library.solve(lexicon, game, "cat/aog/ten", null), null);
    expect(library.play(start, move)).toEqual({ ok: false, refusal: "bad-move" });
    expect(library.replay(start, [move])).toEqual({ ok: false, refusal: "bad-move", index: 0 });
    if (!Array.isArray(move)) expect(library.replay(start, move).refusal).toBe("bad-move");
  }
});
