import { expect, test } from "vitest";
import { buildLexicon, play, replay, resultOf, solve, startGame } from "../index.ts";
import { revealedCount, triesAmong } from "./rules.ts";

const COMMON = ["cat", "car", "can", "cot", "con", "bat", "bar", "bet", "den"];
const puzzle = solve(buildLexicon(["cor"], COMMON), "griddle", "cbd/aoe/trn");
const after = (...words) =>
  replay(
    startGame(puzzle),
    words.map((word) => ({ at: 0, word })),
  ).state;

test.each([
  [{ word: "ca" }, "too-short"],
  [{ word: "hat" }, "not-on-board"],
  [{ word: "cats" }, "not-on-board"],
  [{ word: "cer" }, "not-a-word"],
  [{ word: "cot" }, "already-found"],
  [{ word: "cor" }, "already-found"],
  [{ hint: 0 }, "no-hints"],
])("%j is refused as %s", (action, refusal) => {
  expect(play(after("cot", "cor"), { at: 0, ...action })).toEqual({ ok: false, refusal });
});

test("a rare word is collected and uses no try", () => {
  expect(resultOf(after("cor"))).toEqual({ game: "griddle", stars: 0, tries: 0, words: 1 });
});

test("any tied word hits a goal, and both goals end the game", () => {
  expect(after("cat", "car").over).toBe(false);
  const won = after("can", "den");
  expect([won.over, resultOf(won).stars]).toEqual([true, 2]);
});

test("the game ends with the last of size + 3 tries", () => {
  const five = ["cot", "con", "bat", "bar", "bet"];
  expect(after(...five, "cor").over).toBe(false);
  const lost = after(...five, "cat");
  expect([lost.over, resultOf(lost)]).toMatchObject([true, { stars: 1, tries: 6 }]);
});

test("a grid of one word gives both stars for it", () => {
  const lone = solve(buildLexicon(["cat"]), "griddle", "cbd/aoe/trn");
  expect(resultOf(play(startGame(lone), { at: 0, word: "cat" }).state).stars).toBe(2);
});

test("a try reveals the counts of its own beginnings and no others", () => {
  const tries = triesAmong(puzzle, ["cot", "cor"]);
  expect(["c", "co", "ca", "cor", "b"].map((start) => revealedCount(tries, start))).toEqual([
    5,
    2,
    undefined,
    undefined,
    undefined,
  ]);
});
