import { expect, test } from "vitest";
import { hintsAffordable } from "../../../cheatle/rules.ts";
import { loadLexicon, replay, solve, startGame } from "../../../index.ts";
import { catalogues } from "../../../testing/translations.ts";
import { EXAMPLES, puzzleOf } from "./lesson-example.ts";

test.each(Object.keys(catalogues))(
  "the lesson in %s has its board's real words, and earns one hint",
  async (code) => {
    const example = EXAMPLES[code];
    const { board, words, first, top, more } = example;
    const lexicon = await loadLexicon(code);
    const real = solve(lexicon, "cheatle", board);
    expect([lexicon.language.code, board.length]).toEqual([code, 11]);
    expect(words.split(" ").sort()).toEqual(real.words.map(({ word }) => word).sort());
    const puzzle = puzzleOf(example, lexicon.language);
    expect([puzzle.top, real.top.length]).toEqual([real.top, 5]);

    const { state } = replay(
      startGame(puzzle),
      [first, top, ...more].map((word) => ({ word, at: 0 })),
    );
    const familiar = real.words.filter((entry) => entry.familiar).map(({ word }) => word);
    expect(familiar).toEqual(expect.arrayContaining([...state.found]));
    expect(state.found.filter((word) => real.top.includes(word))).toEqual([top]);
    expect([more.length, hintsAffordable(state.hintPoints)]).toEqual([3, 1]);
  },
);
