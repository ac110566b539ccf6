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
