import { expect, test } from "vitest";
import { loadLexicon, play, replay, resultOf, solve, startGame } from "../index.ts";

const puzzle = solve(await loadLexicon(), "cheatle", "cats/qite/beef/rnod");
const start = startGame(puzzle);
const wordMoves = (...words) => words.map((word) => ({ at: 0, word }));
const after = (moves, from = start) => replay(from, moves).state;
/** 24 letters: one hint, and four points over. */
const EARNING = wordMoves("beef", "cats", "feet", "bite", "test", "feed");

test.each([
  [[], { at: 0, word: "at" }, "too-short"],
  [[], { at: 0, word: "cod" }, "not-on-board"],
  [[], { at: 0, word: "tcat" }, "not-on-board"],
  [[], { at: 0, word: "stt" }, "not-a-word"],
  [wordMoves("cat"), { at: 0, word: "cat" }, "already-found"],
  [wordMoves("cat"), { at: 0, hint: 0 }, "no-hint-points"],
  [EARNING, { at: 0, hint: 99 }, "nothing-to-uncover"],
  [[...EARNING, ...wordMoves(puzzle.top[0])], { at: 0, hint: 0 }, "nothing-to-uncover"],
  [[], { at: 600_001, word: "cat" }, "time-up"],
  [[], { at: 600_001, finish: true }, "time-up"],
  [[{ at: 5, pause: true }], { at: 4, word: "cat" }, "bad-time"],
  [[], { at: 0.5, word: "cat" }, "bad-time"],
  [[], { at: 0 }, "bad-move"],
  [[], { at: 0, finish: false }, "bad-move"],
  [[], { at: 0, word: "CAT" }, "bad-move"],
  [[], { at: 0, word: "cat", pause: true }, "bad-move"],
  [[{ at: 5, finish: true }], { at: 6, word: "cat" }, "game-over"],
])("after %j, %j is refused as %s", (moves, move, refusal) => {
  expect(play(after(moves), move)).toEqual({ ok: false, refusal });
});

test("QUIT is three tiles and seven points, and earns four hint points", () => {
  const state = after(wordMoves("quit"));
  expect([resultOf(state).score, state.hintPoints]).toEqual([7, 4]);
});

test("a hint costs twenty points and no score, and the rest carry over", () => {
  const state = after([...EARNING, { at: 1, hint: 1 }]);
  expect([state.hintPoints, state.uncovered[1]]).toEqual([4, 1]);
  expect(resultOf(state)).toMatchObject({ hints: 1, score: resultOf(after(EARNING)).score });
});

test("a word that hints have uncovered must still be entered, and takes no more hints", () => {
  const index = puzzle.top.findIndex((word) => word.includes("qu"));
  const word = puzzle.top[index];
  const hints = Array.from({ length: word.length - 1 }, () => ({ at: 0, hint: index }));
  const state = after(hints, { ...start, hintPoints: 1000 });
  expect(play(state, { at: 0, hint: index }).refusal).toBe("nothing-to-uncover");
  expect(resultOf(state).stars).toBe(0);
});

test("every word, worst first, scores as listed until the maximum ends the game", () => {
  let state = start;
  const scores = [];
  for (const { word, score } of puzzle.words.toReversed()) {
    expect(state.over).toBe(false);
    state = play(state, { at: 1, word }).state;
    scores.push(score);
    expect(resultOf(state).score).toBe(scores.slice(-5).reduce((a, b) => a + b));
  }
  expect([state.over, resultOf(state).score]).toEqual([true, puzzle.maxScore]);
});

test("only a relaxed game goes past ten minutes", () => {
  expect(play(start, { at: 600_000, word: "cat" }).ok).toBe(true);
  expect(play(startGame(puzzle, { relaxed: true }), { at: 9_000_000, word: "cat" }).ok).toBe(true);
});

test("pauses in a row collapse into the last", () => {
  const pause = (at) => ({ at, pause: true });
  expect(after([pause(1), pause(2), { at: 3, word: "cat" }, pause(4), pause(5)]).moves).toEqual([
    pause(2),
    { at: 3, word: "cat" },
    pause(5),
  ]);
});
