/** During a Griddle the coach marks letters, and nudges a player who keeps trying after the end. */
import "./coach.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { type Goal, goalsHit } from "../../../griddle/rules.ts";
import { useFullApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/controls.tsx";
import { keepMarks } from "./marks.ts";
import type { Moves } from "./moves.ts";

/** Each game remembers how many letters it has given for each goal, so that they outlast a look at the result. */
const nudges = new WeakMap<Session, Partial<Record<Goal, number>>>();

export function GriddleCoach({
  session,
  moves,
}: {
  session: Session<GriddlePuzzle>;
  moves: Moves;
}): VNode | null {
  const app = useFullApp();
  const { text } = app;
  useLayoutEffect(() => keepMarks(app, session, moves), [moves]);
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
    moves.feedback.say(text.coach.nudged(goal, beginning.toUpperCase(), letters === word.length - 1));
  };
  return <Button label={text.coach.nudge} class="nudge" onPress={nudge} />;
}
