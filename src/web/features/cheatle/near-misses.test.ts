import { expect, test } from "vitest";
import { addDays } from "../../../core/day.ts";
import { daily, loadLexicon, replay, review, startGame } from "../../../index.ts";
import { english } from "../../../testing/translations.ts";
import { howClose, pictureOf } from "./near-misses.tsx";

const lexicon = await loadLexicon();
const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

function missesAfter(puzzle, word) {
  return review(replay(startGame(puzzle), [{ at: 0, word }]).state).nearMisses;
}

test("each near miss's number is that of the tiles marked in its picture", () => {
  let apart = 0;
  for (let ago = 0; ago < 12; ago++) {
    const puzzle = daily(lexicon, { game: "cheatle", day: addDays("2026-11-22", -ago) });
    for (const miss of puzzle.words.slice(0, 30).flatMap(({ word }) => missesAfter(puzzle, word))) {
      const [, shared, added] =
        /shared (\w+)|(\w+) tiles? (?:on|earlier)/.exec(howClose(english, miss, "X")) ?? [];
      const [named, unnamed] = [pictureOf(miss, true), pictureOf(miss, false)];
      if (shared)
        expect([named.had.length, unnamed.had.length]).toEqual(Array(2).fill(NUMBERS.indexOf(shared)));
      if (added) expect(named.missed.length).toBe(NUMBERS.indexOf(added));
      expect(unnamed.missed).toEqual([]);
      if (named.had.length > miss.path.length - miss.before - miss.after) apart++;
    }
  }
  // Some paths meet outside their common run, which is where a count can go wrong.
  expect(apart).toBeGreaterThan(10);
});
