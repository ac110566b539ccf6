/** Tries the letters picked, and answers in words. The game and its lesson both use this. */
import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type Grid, gridFromPrinted, rowsOf } from "../../../core/grid.ts";
import type { WordRefusal } from "../../../core/moves.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { GOALS, type Goal, goalsHit, triesAmong } from "../../../griddle/rules.ts";
import { useApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { type Feedback, useFeedback } from "../board/feedback.tsx";
import type { Tone } from "../board/flourishes.ts";
import { looseTyping } from "../board/typing.ts";
import { type PickControls, pickControls, textOf } from "./picks.ts";

export interface Moves extends PickControls {
  readonly grid: Grid;
  readonly feedback: Feedback;
  /** Each cell whose letter is ruled out has words here that say so. The coach fills them in, once it has loaded. */
  readonly marks: Signal<readonly string[]>;
  /** Gives the goal that tries are measured against. */
  aim(): Goal;
  aimAt(goal: Goal): void;
  /** Tells whether the letters picked are a word that has been found to reach a goal. */
  holdsStar(): boolean;
}

export function useMoves(session: Session<GriddlePuzzle>): Moves {
  const app = useApp();
  const { text, dictionary } = app;
  const feedback = useFeedback();
  return useMemo(() => {
    const { puzzle } = session;
    const grid = gridFromPrinted(puzzle.board);
    const found = (): string[] => wordsFound(session.progress.value);
    const open = (): Goal[] => GOALS.filter((goal) => !goalsHit(puzzle, found()).includes(goal));
    const chosenAim = signal<Goal>("high");
    // Once one goal is found, the other is the only thing left to aim for.
    const aim = (): Goal =>
      open().includes(chosenAim.value) ? chosenAim.value : (open()[0] ?? chosenAim.value);

    const enter = (word: string): void => {
      const [wanted, late] = [open(), session.progress.value.result];
      const refusal = session.act({ word });
      const [entry] = triesAmong(puzzle, [word]);
      const [hit] = goalsHit(puzzle, [word]);
      const goal = aim();
      const isWord = !refusal || refusal === "already-found";
      const say = (write: (name: string) => string, tone?: Tone): void =>
        feedback.say(() => write(isWord ? dictionary.named(word) : dictionary.capitals(word)), tone);
      const { refusals, bonusWord, missed, hitAgain, hitLate } = text.griddle;
      if (!isWord && dictionary.isUnprintable(word)) feedback.say(text.shell.withheld, "bad");
      else if (refusal) say(refusals[refusal as WordRefusal] ?? refusals["not-a-word"], "bad");
      else if (!entry) say((name) => bonusWord(name, puzzle.words.length), "good");
      else if (!hit && wanted.length === 0) say((name) => text.griddle.tried(name, entry.score));
      else if (!hit) say((name) => missed(name, goal, Math.abs(puzzle[goal] - entry.score)));
      else if (!wanted.includes(hit)) say((name) => hitAgain(name, hit));
      else if (late) say((name) => hitLate(name, hit), "good");
      else say((name) => text.griddle.hit(name, hit), "great");
    };

    const aimAt = (goal: Goal): void => {
      chosenAim.value = goal;
      feedback.say(open().includes(goal) ? text.griddle.aimTips[goal] : text.griddle.alreadyHit);
    };
    const last = triesAmong(puzzle, found()).at(-1)?.word ?? "";
    const controls = pickControls(app, grid, feedback, enter, last);
    const fits = (start: string): boolean =>
      [...start].every((tile, row) => rowsOf(grid)[row]?.includes(tile));
    const typing = looseTyping(controls.typing, session, fits);
    const holdsStar = (): boolean => {
      const word = textOf(controls.picks.value);
      return found().includes(word) && goalsHit(puzzle, [word]).length > 0;
    };
    return { ...controls, typing, grid, feedback, marks: signal([]), aim, aimAt, holdsStar };
  }, [session]);
}
