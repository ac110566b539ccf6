import { expect, test } from "vitest";
import { loadLexicon, solve } from "../../../index.ts";
import { catalogues } from "../../../testing/translations.ts";
import { EXAMPLES, puzzleOf } from "./lesson-example.ts";

test.each(Object.keys(catalogues))(
  "the lesson in %s has its grid's real words, and says what is so",
  async (code) => {
    const example = EXAMPLES[code];
    const { words, rare, high, low, tries } = solve(await loadLexicon(code), "griddle", example.board);
    expect(puzzleOf(example)).toMatchObject({ words, rare, high, low, tries });
    expect(words.map(({ counts }) => counts.join(""))).toEqual(["321", "321", "311", "111"]);
    expect(example.words.slice(0, 3)).toBe(words[2].word);
  },
);
