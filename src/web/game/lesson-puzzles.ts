/** The lessons: their boards as puzzles, scored by the real rules, and what each step says and plays. */
import { type CheatlePuzzle, withGoals as cheatleGoals } from "../../cheatle/puzzle.ts";
import { wordValue } from "../../cheatle/tiles.ts";
import { widthOf } from "../../core/grid.ts";
import { type GriddlePuzzle, withGoals as griddleGoals, triesFor } from "../../griddle/puzzle.ts";
import type { Language } from "../../lexicon/language.ts";
import { byScoreThenSpelling } from "../../lexicon/lexicon.ts";
import type { Puzzle } from "../../play/game.ts";
import { examples } from "../messages/examples.ts";
import { type ByRow, lessonText } from "../messages/lessons.ts";

export interface LessonPlan<Of extends Puzzle> {
  readonly puzzle: Of;
  readonly steps: readonly string[];
  /** For each step, the words that are played for the learner as it begins. The first is the last step's task. */
  readonly played: readonly (readonly string[])[];
  /** The whole of the rules, in brief. */
  readonly rules: readonly string[];
}

const lexicon = "00000000";

/** `language` is that of the examples. */
export function cheatleLesson(language: Language, example = examples.cheatle): LessonPlan<CheatlePuzzle> {
  const { board, words, first, top, more } = example;
  const text = lessonText.cheatle;
  const scored = words.split(" ").map((word) => ({ word, score: wordValue(language, word), familiar: true }));
  return {
    puzzle: { game: "cheatle", lexicon, board, ...cheatleGoals(scored.sort(byScoreThenSpelling)) },
    steps: [text.link(first.toUpperCase()), text.score(top.toUpperCase()), text.hint],
    played: [[], [first], [top, ...more]],
    rules: text.rules,
  };
}

export function griddleLesson(example = examples.griddle): LessonPlan<GriddlePuzzle> {
  const { board, words, bonus, high, low } = example;
  const text = lessonText.griddle;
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
      text.pick(byRow((row) => shown.charAt(row))),
      text.crowded(
        byRow((row) => shown.slice(0, row + 1)),
        byRow((row) => counts[row] ?? 0),
        score,
        low.toUpperCase(),
      ),
      text.lonely,
    ],
    played: [[], [high], [low]],
    rules: text.rules,
  };
}
