import { expect, test } from "vitest";
import { buildLexicon, replay, resultOf, solve, startGame } from "../../../index.ts";
import { english } from "../../../testing/translations.ts";
import { griddleShareLines } from "./result.ts";

test("the share text draws each try without its word", () => {
  const common = ["cat", "car", "can", "cot", "con", "bat", "bar", "bet", "den"];
  const puzzle = solve(buildLexicon(["cor"], common), "griddle", "cbd/aoe/trn");
  const { state } = replay(
    startGame(puzzle),
    ["bet", "cor", "cat", "den"].map((word) => ({ at: 0, word })),
  );
  expect(griddleShareLines(english, puzzle, resultOf(state), state.found)).toEqual([
    "★★ Hit both targets in 3 of 6 tries",
    "🎯⬜🟩⬜⬜⬜🎯",
    "🎯⬜⬜⬜⬜⬜⭐ highest!",
    "⭐⬜⬜⬜⬜⬜⭐ lowest!",
  ]);
});

test.each([
  [2, 3, "★★ Hit both targets in 3 of 8 tries · 2 under par"],
  [2, 5, "★★ Hit both targets in 5 of 8 tries · on par"],
  [2, 6, "★★ Hit both targets in 6 of 8 tries · 1 over par"],
  [1, 3, "★☆ Hit one target in 3 of 8 tries · par\u00a05"],
  [0, 0, "☆☆ Gave up · par\u00a05"],
])("%i stars in %i tries are shared as %s", (stars, tries, line) => {
  const result = { game: "griddle", stars, tries };
  expect(griddleShareLines(english, { words: [], tries: 8, par: 5 }, result, [])).toEqual([line]);
});
