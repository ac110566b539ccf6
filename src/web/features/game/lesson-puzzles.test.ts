import { describe, expect, test } from "vitest";
import { hintsAffordable } from "../../../cheatle/rules.ts";
import { loadLexicon, play, solve, startGame } from "../../../index.ts";
import { catalogues, english } from "../../../testing/translations.ts";
import { EXAMPLES } from "./lesson-examples.ts";
import { cheatleLesson, griddleLesson } from "./lesson-puzzles.ts";

const listed = (words) => words.map((entry) => entry.word ?? entry).join(" ");
const sorted = (words) => words.split(" ").sort().join(" ");

function playThrough({ puzzle, played }) {
  return played.flat().reduce((state, word) => {
    const outcome = play(state, { word, at: 0 });
    expect(outcome.refusal, word).toBeUndefined();
    return outcome.state;
  }, startGame(puzzle));
}

describe.each(Object.keys(catalogues))("the lessons in %s", (code) => {
  const { cheatle, griddle } = EXAMPLES[code];

  test("Cheatle's has the board's real words, and earns one hint in its last step", async () => {
    const lexicon = await loadLexicon(code);
    const real = solve(lexicon, "cheatle", cheatle.board);
    expect([lexicon.language.code, cheatle.board.length]).toEqual([code, 11]);
    expect(sorted(cheatle.words)).toBe(sorted(listed(real.words)));
    const lesson = cheatleLesson(english, lexicon.language, cheatle);
    expect([lesson.puzzle.top, real.top.length]).toEqual([real.top, 5]);

    const state = playThrough(lesson);
    const familiar = real.words.filter((entry) => entry.familiar).map(({ word }) => word);
    expect(familiar).toEqual(expect.arrayContaining([...state.found]));
    expect(state.found.filter((word) => real.top.includes(word))).toEqual([cheatle.top]);
    expect([cheatle.more.length, hintsAffordable(state.hintPoints)]).toEqual([3, 1]);
  });

  test("Griddle's has the grid's real words, and finds the highest and then the lowest", async () => {
    const real = solve(await loadLexicon(code), "griddle", griddle.board);
    expect([sorted(griddle.words), sorted(griddle.bonus)]).toEqual(
      [real.words, real.rare].map(listed).map(sorted),
    );
    const lesson = griddleLesson(english, griddle);
    expect(lesson.puzzle.words).toEqual(real.words);
    expect([real.board.length, real.words.length <= 6]).toEqual([11, true]);

    const [high, low] = playThrough(lesson).found.map((word) =>
      real.words.find((entry) => entry.word === word),
    );
    expect([high.score, low.score]).toEqual([real.high, real.low]);
    expect(high.counts[0]).toBeGreaterThan(low.counts[0]);
    expect(lesson.steps[1]).toContain(`${high.counts[0]} words begin with ${high.word[0].toUpperCase()}`);
  });
});
