/** Both games' results in words. */
import { expect, test } from "vitest";
import { buildLexicon, loadLexicon, replay, resultOf, solve, startGame } from "../../index.ts";
import { cheatleShareLines, rankName, starsShown } from "../cheatle/result.ts";
import { griddleShareLines } from "../griddle/result.ts";

const cheatle = solve(await loadLexicon(), "cheatle", "cats/qite/beef/rnod");

test.each([
  [0, 85, "Warming up", 5],
  [1, 20, "Speller", 5],
  [4, 99, "Mastermind", 5],
  [5, 99, "Mastermind", 6],
  [5, 100, "Perfect", 5],
])("%i stars with %i of 100 is %s, out of %i stars", (stars, score, name, outOf) => {
  const result = { game: "cheatle", stars, score, maxScore: 100 };
  expect([rankName(result), starsShown(cheatle, result)]).toEqual([name, outOf]);
});

test("Cheatle's share text is a picture of the result", () => {
  const result = {
    game: "cheatle",
    score: 61,
    maxScore: 72,
    stars: 3,
    hints: 1,
    time: 492_900,
    relaxed: true,
  };
  expect(cheatleShareLines(cheatle, result)).toEqual([
    "★★★☆☆ Wordsmith, 61 of 72",
    "🟧🟧🟧🟧🟧🟧🟧🟧⬜⬜",
    "8:12 · 1 hint · relaxed",
  ]);
});

test("Griddle's draws each try without its word", () => {
  const common = ["cat", "car", "can", "cot", "con", "bat", "bar", "bet", "den"];
  const puzzle = solve(buildLexicon(["cor"], common), "griddle", "cbd/aoe/trn");
  const { state } = replay(
    startGame(puzzle),
    ["bet", "cor", "cat", "den"].map((word) => ({ at: 0, word })),
  );
  expect(griddleShareLines(puzzle, resultOf(state), state.found)).toEqual([
    "★★ Hit both targets in 3 of 6 tries",
    "🎯⬜🟩⬜⬜⬜🎯",
    "🎯⬜⬜⬜⬜⬜⭐ highest!",
    "⭐⬜⬜⬜⬜⬜⭐ lowest!",
  ]);
});
