import { expect, test } from "vitest";
import { someSave } from "../testing/saves.ts";
import { bestStreak, currentStreak, historyOf } from "./history.ts";
import { encodeSave, saveKey } from "./save.ts";
import { memoryStore } from "./store.ts";

const june = (date) => `2026-06-${String(date).padStart(2, "0")}`;
const inProgress = (moves) => ({ result: undefined, moves });

test.each([
  ["no games", [], 10, 0, 0],
  ["today still to play", [[8], [9]], 10, 2, 2],
  ["a missed day", [[7], [8]], 10, 0, 2],
  ["a gap", [[1], [2], [4]], 4, 1, 2],
  ["an archive game in the gap", [[1], [2], [3, { begun: june(4) }], [4]], 4, 1, 2],
  ["a word in an unfinished game", [[9], [10, inProgress([{ at: 1, word: "cat" }])]], 10, 2, 2],
  ["Play pressed and no word", [[9, inProgress([{ at: 0, pause: true }])], [10]], 10, 1, 1],
  ["a damaged log", [[8], [9, { moves: [{ at: 1, word: "<b>" }] }], [10]], 10, 1, 1],
  ["a flight west", [[9], [10]], 9, 2, 2],
  ["a friend's link a day early", [[10, { begun: june(9) }], [11]], 11, 2, 2],
])("streaks with %s", (_, games, today, current, best) => {
  const store = memoryStore();
  const keep = (id, save) =>
    store.set(saveKey({ game: "cheatle", board: "abc/def/ghi", ...id }), encodeSave(save));
  // The host mends a word every day.
  for (const [date, changes] of games)
    keep({ lexicon: `${date}`.padStart(8, "0"), day: june(date) }, someSave(june(date), changes));
  // Neither a practice game nor another language's daily counts.
  keep({ lexicon: "0123abcd" }, someSave(june(today)));
  keep({ language: "xx", lexicon: "0123abcd", day: june(today) }, someSave(june(today)));
  const history = historyOf(store, "cheatle", "en");
  expect([currentStreak(history, june(today)), bestStreak(history)]).toEqual([current, best]);
});
