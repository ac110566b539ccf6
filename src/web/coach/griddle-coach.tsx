/** The coach during a Griddle: its marks and, for a player who keeps trying after the end, its nudges. */
import "./griddle-coach.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { type Goal, goalsHit } from "../../griddle/rules.ts";
import type { Moves } from "../griddle/moves.ts";
import { coachText as text } from "../messages/coach.ts";
import { wordsFound } from "../session/saved-game.ts";
import type { Session } from "../session/session.ts";
import { Button } from "../shell/controls.tsx";
import { keepMarks } from "./marks.ts";

/** The letters given so far for each goal. They outlast a look at the result. */
const nudges = new WeakMap<Session, Partial<Record<Goal, number>>>();

export function GriddleCoach({
  session,
  moves,
}: {
  session: Session<GriddlePuzzle>;
  moves: Moves;
}): VNode | null {
  useLayoutEffect(() => keepMarks(session, moves), [moves]);
  const { puzzle } = session;
  const progress = session.progress.value;
  const goal = moves.aim();
  if (!progress.result || goalsHit(puzzle, wordsFound(progress)).includes(goal)) return null;

  const nudge = (): void => {
    const word = puzzle.words.find(({ score }) => score === puzzle[goal])?.word ?? "";
    // The last letter is left to the player, so that the word is still theirs to find.
    const letters = Math.min((nudges.get(session)?.[goal] ?? 0) + 1, word.length - 1);
    nudges.set(session, { ...nudges.get(session), [goal]: letters });
    const beginning = word.slice(0, letters);
    moves.typing.clear();
    for (const letter of beginning) moves.typing.add(letter);
    moves.feedback.say(text.nudged(goal, beginning.toUpperCase(), letters === word.length - 1));
  };
  return <Button label={text.nudge} class="nudge" onPress={nudge} />;
}
