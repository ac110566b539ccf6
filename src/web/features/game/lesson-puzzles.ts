/** A lesson's plan has its board as a puzzle that the real rules score, and what each step says and plays. */
import { type CheatlePuzzle, withGoals as cheatleGoals } from "../../../cheatle/puzzle.ts";
import { wordValue } from "../../../cheatle/tiles.ts";
import { widthOf } from "../../../core/grid.ts";
import { type GriddlePuzzle, withGoals as griddleGoals, triesFor } from "../../../griddle/puzzle.ts";
import type { Language } from "../../../lexicon/language.ts";
import { byScoreThenSpelling } from "../../../lexicon/lexicon.ts";
import type { Puzzle } from "../../../play/game.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { ByRow } from "../../messages/en/rest.ts";
import type { Examples } from "./lesson-examples.ts";

export interface LessonPlan<Of extends Puzzle> {
  readonly puzzle: Of;
  readonly steps: readonly string[];
  /** As each step begins, these words are played for the learner. The first of them was the previous step's task. */
  readonly played: readonly (readonly string[])[];
  readonly rules: readonly string[];
}

const lexicon = "00000000";

export function cheatleLesson(
  text: Catalogue,
  language: Language,
  example: Examples["cheatle"],
): LessonPlan<CheatlePuzzle> {
  const { board, words, first, top, more } = example;
  const scored = words.split(" ").map((word) => ({ word, score: wordValue(language, word), familiar: true }));
  return {
    puzzle: { game: "cheatle", lexicon, board, ...cheatleGoals(scored.sort(byScoreThenSpelling)) },
    steps: [
      text.lessons.cheatle.link(first.toUpperCase()),
      text.lessons.cheatle.score(top.toUpperCase()),
      text.lessons.cheatle.hint,
    ],
    played: [[], [first], [top, ...more]],
    rules: text.lessons.cheatle.rules,
  };
}

export function griddleLesson(text: Catalogue, example: Examples["griddle"]): LessonPlan<GriddlePuzzle> {
  const { board, words, bonus, high, low } = example;
  const puzzle: GriddlePuzzle = {
    game: "griddle",
    lexicon,
    board,
    ...griddleGoals(words.split(" ")),
    rare: bonus.match(/\S+/g) ?? [],
    tries: triesFor(widthOf(board)),
  };
  const { counts = [], score = 0 } = puzzle.words.find(({ word }) => word === high) ?? {};
  const byRow = <Value>(valueIn: (row: number) => Value): ByRow<Value> => [
    valueIn(0),
    valueIn(1),
    valueIn(2),
  ];
  const shown = high.toUpperCase();
  return {
    puzzle,
    steps: [
      text.lessons.griddle.pick(byRow((row) => shown.charAt(row))),
      text.lessons.griddle.crowded(
        byRow((row) => shown.slice(0, row + 1)),
        byRow((row) => counts[row] ?? 0),
        score,
        low.toUpperCase(),
      ),
      text.lessons.griddle.lonely,
    ],
    played: [[], [high], [low]],
    rules: text.lessons.griddle.rules,
  };
}
