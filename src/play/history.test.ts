import { expect, test } from "vitest";
import { someSave } from "../testing/saves.ts";
import { bestStreak, currentStreak, historyOf } from "./history.ts";
import { encodeSave, saveKey } from "./save.ts";
import { memoryShelf } from "./shelf.ts";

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
  ["a flight west", [[9], [10]], 9, 2, 2],
  ["a friend's link a day early", [[10, { begun: june(9) }], [11]], 11, 2, 2],
])("streaks with %s", (_, games, today, current, best) => {
  const shelf = memoryShelf();
  const store = (id, save) =>
    shelf.set(saveKey({ game: "cheatle", board: "abc/def/ghi", ...id }), encodeSave(save));
  for (const [date, changes] of games)
    store({ lexicon: "0123abcd", day: june(date) }, someSave(june(date), changes));
  // Neither a practice game nor another list's daily counts.
  store({ lexicon: "0123abcd" }, someSave(june(today)));
  store({ lexicon: "ffffffff", day: june(today) }, someSave(june(today)));
  const history = historyOf(shelf, "cheatle", "0123abcd");
  expect([currentStreak(history, june(today)), bestStreak(history)]).toEqual([current, best]);
});
