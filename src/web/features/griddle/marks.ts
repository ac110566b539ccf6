/** Marks the letters that cannot lead to the goal in hand, and says why when one is picked. */
import { computed, effect, untracked } from "@preact/signals";
import { rowsOf } from "../../../core/grid.ts";
import { deduce, shownBy } from "../../../griddle/deduce.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { goalsHit, triesAmong } from "../../../griddle/rules.ts";
import type { FullApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import type { Moves } from "./moves.ts";
import { aboutMark } from "./remarks.ts";

/** Keeps `moves.marks` up to date until the returned function is called. */
export function keepMarks(
  { text, settings }: FullApp,
  session: Session<GriddlePuzzle>,
  moves: Moves,
): () => void {
  const { puzzle } = session;
  const { grid, feedback } = moves;

  /** The judge tells which beginnings are ruled out, and why. It is made anew for a try, and not for a touch. */
  const judge = computed(() => {
    const found = wordsFound(session.progress.value);
    const goal = moves.aim();
    if (!settings.value.marks || goalsHit(puzzle, found).includes(goal)) return undefined;
    const shown = shownBy(puzzle, triesAmong(puzzle, found));
    const { outlook, couldReach } = deduce(shown);
    const verdicts = new Map<string, boolean>();
    return {
      name: text.coach.marks.ruledOut(goal),
      isOut(beginning: string): boolean {
        if (!verdicts.has(beginning)) verdicts.set(beginning, !couldReach(beginning, goal));
        return verdicts.get(beginning) === true;
      },
      reason: (beginning: string): string => aboutMark(text, shown, beginning, outlook(beginning), goal),
    };
  });

  /** A letter is judged with those picked above it. Below a marked pick all is ruled out, and is left plain. */
  const marked = computed(() => {
    const names: string[] = [];
    let above = "";
    for (const [row, letters] of rowsOf(grid).entries()) {
      for (const [column, letter] of [...letters].entries())
        if (judge.value?.isOut(above + letter)) names[row * grid.columns + column] = judge.value.name;
      const pick = moves.picks.value[row];
      if (pick?.cell === undefined) break;
      above += pick.letter;
      if (names[pick.cell]) return { names, deadEnd: above };
    }
    return { names };
  });

  const stopMarking = effect(() => {
    moves.marks.value = marked.value.names;
  });

  // Only a change of picks speaks, so that the answer to a try stays until the player moves on.
  let picks = moves.picks.peek();
  let said = "";
  const stopExplaining = effect(() => {
    if (picks === moves.picks.value) return;
    picks = moves.picks.value;
    untracked(() => {
      const { deadEnd } = marked.value;
      const reason = (deadEnd && judge.value?.reason(deadEnd)) ?? "";
      const current = feedback.message.value.text;
      if (reason !== current && (reason || current === said)) feedback.say(reason);
      said = reason;
      if (reason) settings.markLearned("marks");
    });
  });

  // Until a reason has been read, the answer to each try says how to get one.
  let introducedAt = 0;
  const stopIntroducing = feedback.message.subscribe(({ text: reply, tone }) => {
    const words = wordsFound(session.progress.value);
    const afterTry = triesAmong(puzzle, words.slice(-1)).length > 0 && words.length > introducedAt;
    if (!reply || !afterTry || settings.value.learned.includes("marks")) return;
    introducedAt = words.length;
    if (tone !== "bad" && marked.value.names.length > 0)
      feedback.message.value = { text: `${reply} ${text.coach.marks.introduction}`, tone };
  });

  return () => {
    stopMarking();
    stopExplaining();
    stopIntroducing();
  };
}
