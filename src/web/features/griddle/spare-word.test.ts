import { expect, test } from "vitest";
import { addDays } from "../../../core/day.ts";
import { goalsHit, triesLeft } from "../../../griddle/rules.ts";
import { daily, loadLexicon, play, resultOf, startGame } from "../../../index.ts";
import { spareWord } from "./spare-word.ts";

const lexicon = await loadLexicon();

test.each([3, 4, 5, 6, 7])(
  "at size %i, taking every spare word gives no star away, and leaves the tries for both",
  (size) => {
    for (let day = 0; day < 20; day++) {
      const puzzle = daily(lexicon, { game: "griddle", size, day: addDays("2027-01-18", day) });
      let state = startGame(puzzle);
      const obscene = spareWord(state, "high", () => true);
      const spare = () => spareWord(state, "high", (word) => word !== obscene);
      for (let word = spare(); word; word = spare()) state = play(state, { at: 0, word }).state;
      expect(state.found).not.toContain(obscene);
      expect([state.found.length > 0, goalsHit(puzzle, state.found), triesLeft(state) >= 2]).toEqual([
        true,
        [],
        true,
      ]);
      for (const { word } of [puzzle.words[0], puzzle.words.at(-1)])
        state = play(state, { at: 0, word }).state;
      expect(resultOf(state).stars).toBe(2);
    }
  },
);
