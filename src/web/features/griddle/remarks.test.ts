import { expect, test } from "vitest";
import { deduce, shownBy } from "../../../griddle/deduce.ts";
import { triesAmong } from "../../../griddle/rules.ts";
import { buildLexicon, replay, review, solve, startGame } from "../../../index.ts";
import { ENGLISH } from "../../../languages/en/tiles.ts";
import { english } from "../../../testing/translations.ts";
import { writingOf } from "../../platform/writing.ts";
import { aboutGame, aboutLead, aboutMark, aboutTry } from "./remarks.ts";

const app = { text: english, dictionary: writingOf(ENGLISH) };
// C has 6 words, B has 3 and D has 1. CAN, CAR and CAT score 10, and DEN scores 3.
const words = ["cat", "car", "can", "cot", "con", "cet", "bat", "bar", "bot", "den"];
const puzzle = solve(buildLexicon(words), "griddle", "cbd/aoe/trn");
const triesOf = (log) =>
  review(
    replay(
      startGame(puzzle),
      log.split(" ").map((word) => ({ at: 0, word })),
    ).state,
  ).tries;

test.each([
  ["cat den", "Instinct, luck"],
  ["cot cet cat bat den", "Reasoned all the way"],
  ["cot con cat den", "You followed the counts to both stars"],
  ["den bat bar", "Two of your three tries"],
  ["den cot cat", "One star by following the counts"],
  ["den bat cat", "Both stars came before"],
  ["cot cet bat", "No try was wasted"],
  ["cot", "A short game"],
])("the game %s is told: %s", (log, remark) => expect(aboutGame(english, triesOf(log))).toContain(remark));

test("each try is told what it was and what it showed", () => {
  expect(triesOf("cot con cet cat den").map((attempt, turn) => aboutTry(app, attempt, turn))).toEqual([
    "An opener, with no counts to go on. It showed that 6 words begin with C.",
    "Earlier counts put it at 9, so it could not be the highest or the lowest.",
    "It could have been the highest. It showed that no other word begins with CE.",
    "The highest, found by following the counts under C. It showed that 3 words begin with CA.",
    "The lowest, once the counts had cut the field to 4 words.",
  ]);
});

test.each([
  ["cot", "c", "low", "6 words begin with C, so each scores at least 8, and the lowest is 3."],
  ["cot", "ca", "low", "By the counts so far, CA leads to at least 8, and the lowest is 3."],
  ["cot", "co", "high", "Only 2 words begin with CO, so none can beat 9, short of 10."],
  ["cot", "b", "high", "At most 4 words begin with B, so none can beat 8, short of 10."],
  ["cot", "cot", "high", "COT scores 9, and the highest is 10."],
  ["den", "d", "high", "Only DEN begins with D, and it scores 3, not 10."],
  ["bat bot", "be", "low", "Every word under B is accounted for, so none begins with BE."],
])("after %s, %s is ruled out for %s: %s", (log, beginning, goal, reason) => {
  const shown = shownBy(puzzle, triesAmong(puzzle, log.split(" ")));
  const { outlook, couldReach } = deduce(shown);
  expect([couldReach(beginning, goal), aboutMark(app, shown, beginning, outlook(beginning), goal)]).toEqual([
    false,
    reason,
  ]);
});

test.each([
  ["cot", "high", "Try C with a new letter after it: 4 words fit."],
  ["bot", "high", "Only 3 words begin with B: try another first letter."],
  ["cot bot", "high", "Try C with a new letter after it: 4 words fit."],
  ["cot", "low", "6 words begin with C, but not the lowest: try a rare first letter."],
  ["cat", "low", "For the lowest score, find a beginning that few words share."],
])("after %s, the lead for %s is: %s", (log, goal, lead) => {
  expect(aboutLead(app, shownBy(puzzle, triesAmong(puzzle, log.split(" "))), goal)).toBe(lead);
});
