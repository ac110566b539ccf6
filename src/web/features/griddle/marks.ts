/** Marks the letters that cannot lead to the goal in hand, says why when one is picked, and gives a learner leads. */
import { computed, effect, untracked } from "@preact/signals";
import { rowsOf } from "../../../core/grid.ts";
import { deduce, shownBy } from "../../../griddle/deduce.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { goalsHit, triesAmong } from "../../../griddle/rules.ts";
import type { FullApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { textIn } from "../board/feedback.tsx";
import type { Moves } from "./moves.ts";
import { aboutLead, aboutMark } from "./remarks.ts";

/** Keeps `moves.marks` up to date until the returned function is called. */
export function keepMarks(app: FullApp, session: Session<GriddlePuzzle>, moves: Moves): () => void {
  const { text, settings } = app;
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
      reason: (beginning: string): string => aboutMark(app, shown, beginning, outlook(beginning), goal),
    };
  });

  /** A letter is judged with those picked above it. Below a marked pick all is ruled out, and is left plain. */
  const marked = computed(() => {
    const names: string[] = [];
    // The marks are for the other goal by now, and would make a winning word look wrong.
    if (moves.holdsStar()) return { names };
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
      const current = feedback.message.value.words;
      if (reason !== current && (reason || current === said)) feedback.say(reason);
      said = reason;
    });
  });

  // Until a first win, the answer to each try goes on to say where to look next.
  // A reply may be waiting when the coach arrives. With none, the tries so far are from before a reload.
  let ledAt = feedback.message.peek().words ? 0 : session.progress.peek().state.found.length;
  const stopLeading = feedback.message.subscribe((reply) => {
    const { state, result } = session.progress.value;
    const isNewTry = state.found.length > ledAt && triesAmong(puzzle, state.found.slice(-1)).length > 0;
    if (!reply.words || !isNewTry) return;
    ledAt = state.found.length;
    if (result || reply.tone === "bad" || !settings.value.marks || settings.value.learned.includes("leads"))
      return;
    const lead = aboutLead(app, shownBy(puzzle, triesAmong(puzzle, state.found)), moves.aim());
    feedback.message.value = { ...reply, words: () => `${textIn(reply)} ${lead}` };
  });

  return () => {
    stopMarking();
    stopExplaining();
    stopLeading();
  };
}
