/** The lessons' boards as puzzles, scored by the real rules. */
import { type CheatlePuzzle, withGoals as cheatleGoals } from "../../cheatle/puzzle.ts";
import { wordValue } from "../../cheatle/tiles.ts";
import { widthOf } from "../../core/grid.ts";
import { type GriddlePuzzle, withGoals as griddleGoals, triesFor } from "../../griddle/puzzle.ts";
import { ENGLISH } from "../../languages/english.ts";
import { byScoreThenSpelling } from "../../lexicon/lexicon.ts";
import { lessonText } from "../messages/lessons.ts";

const lexicon = "00000000";

export function cheatleLesson(): CheatlePuzzle {
  const { board, words } = lessonText.cheatle;
  const scored = words.split(" ").map((word) => ({ word, score: wordValue(ENGLISH, word), familiar: true }));
  return { game: "cheatle", lexicon, board, ...cheatleGoals(scored.sort(byScoreThenSpelling)) };
}

export function griddleLesson(): GriddlePuzzle {
  const { board, words, bonus } = lessonText.griddle;
  const tries = triesFor(widthOf(board));
  return {
    game: "griddle",
    lexicon,
    board,
    ...griddleGoals(words.split(" ")),
    rare: bonus.split(" "),
    tries,
  };
}
