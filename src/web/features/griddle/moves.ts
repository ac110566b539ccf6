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
import { looseTyping } from "../board/typing.ts";
import { type PickControls, pickControls } from "./picks.ts";

export interface Moves extends PickControls {
  readonly grid: Grid;
  readonly feedback: Feedback;
  /** Each cell whose letter is ruled out has words here that say so. The coach fills them in, once it has loaded. */
  readonly marks: Signal<readonly string[]>;
  /** Gives the goal that tries are measured against. */
  aim(): Goal;
  aimAt(goal: Goal): void;
}

export function useMoves(session: Session<GriddlePuzzle>): Moves {
  const { text, dictionary } = useApp();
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
      const [wanted, late, shown] = [open(), session.progress.value.result, word.toUpperCase()];
      const refusal = session.act({ word });
      const [entry] = triesAmong(puzzle, [word]);
      const [hit] = goalsHit(puzzle, [word]);
      if (dictionary.withheld.has(word) && refusal) feedback.say(text.shell.withheld, "bad");
      else if (refusal)
        feedback.say(
          (text.griddle.refusals[refusal as WordRefusal] ?? text.griddle.refusals["not-a-word"])(shown),
          "bad",
        );
      else if (!entry) feedback.say(text.griddle.bonusWord(shown, puzzle.words.length), "good");
      else if (!hit) feedback.say(text.griddle.missed(shown, aim(), Math.abs(puzzle[aim()] - entry.score)));
      else if (!wanted.includes(hit)) feedback.say(text.griddle.hitAgain(shown, hit));
      else if (late) feedback.say(text.griddle.hitLate(shown, hit), "good");
      else feedback.say(text.griddle.hit(shown, hit), "great");
    };

    const aimAt = (goal: Goal): void => {
      chosenAim.value = goal;
      feedback.say(open().includes(goal) ? text.griddle.aimTips[goal] : text.griddle.alreadyHit);
    };
    const last = triesAmong(puzzle, found()).at(-1)?.word ?? "";
    const controls = pickControls(text, grid, feedback, enter, last);
    const fits = (start: string): boolean =>
      [...start].every((tile, row) => rowsOf(grid)[row]?.includes(tile));
    const typing = looseTyping(controls.typing, session, fits);
    return { ...controls, typing, grid, feedback, marks: signal([]), aim, aimAt };
  }, [session]);
}
