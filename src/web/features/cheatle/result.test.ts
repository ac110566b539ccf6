import { expect, test } from "vitest";
import { loadLexicon, solve } from "../../../index.ts";
import { english } from "../../../testing/translations.ts";
import { cheatleShareLines, rankName, starsShown } from "./result.ts";

const cheatle = solve(await loadLexicon(), "cheatle", "cats/qite/beef/rnod");

test.each([
  [0, 85, "Warming up", 5],
  [1, 20, "Speller", 5],
  [4, 99, "Mastermind", 5],
  [5, 99, "Mastermind", 6],
  [5, 100, "Perfect", 5],
])("%i stars with %i of 100 is %s, out of %i stars", (stars, score, name, outOf) => {
  const result = { game: "cheatle", stars, score, maxScore: 100 };
  expect([rankName(english, result), starsShown(cheatle, result)]).toEqual([name, outOf]);
});

test("the share text is a picture of the result", () => {
  const result = {
    game: "cheatle",
    score: 61,
    maxScore: 72,
    stars: 3,
    hints: 1,
    time: 492_900,
    relaxed: true,
  };
  expect(cheatleShareLines(english, cheatle, result)).toEqual([
    "★★★☆☆ Wordsmith, 61 of 72",
    "🟧🟧🟧🟧🟧🟧🟧🟧⬜⬜",
    "8:12 · 1 hint · relaxed",
  ]);
});
