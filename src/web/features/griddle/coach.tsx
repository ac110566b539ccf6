/** During a Griddle the coach marks letters, and begins a word for a player who is stuck. */
import "./coach.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { goalsHit } from "../../../griddle/rules.ts";
import { useFullApp } from "../../platform/app.ts";
import { showable } from "../../platform/obscene.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/controls.tsx";
import { keepMarks } from "./marks.ts";
import type { Moves } from "./moves.ts";
import { spareWord } from "./spare-word.ts";

interface Props {
  readonly session: Session<GriddlePuzzle>;
  readonly moves: Moves;
}

/** Each game remembers how many letters it has given of each word, so that they outlast a look at the result. */
const lettersGiven = new WeakMap<Session, Readonly<Record<string, number>>>();

export function GriddleCoach({ session, moves }: Props): VNode {
  const app = useFullApp();
  const { text, dictionary } = app;
  useLayoutEffect(() => keepMarks(app, session, moves), [moves]);
  const { puzzle } = session;
  const progress = session.progress.value;
  const goal = moves.aim();
  const spare = useMemo(
    () => spareWord(progress.state, goal, showable(dictionary, puzzle, [])),
    [progress.state, goal, dictionary.obscene.value],
  );
  const isMissed = !goalsHit(puzzle, wordsFound(progress)).includes(goal);

  /** Lays one more letter of a word on the grid than the last press did, and gives those letters. */
  const begin = (word: string, fewest: number, most: number): string => {
    const given = lettersGiven.get(session);
    const letters = Math.min(Math.max(fewest, Number(given?.[word] ?? 0) + 1), most);
    lettersGiven.set(session, { ...given, [word]: letters });
    moves.hold(word.slice(0, letters));
    return word.slice(0, letters);
  };
  const start = (word: string): void => {
    const beginning = begin(word, Math.ceil(word.length / 2), word.length);
    moves.feedback.say(
      text.coach.spareWord(dictionary.capitals(beginning), beginning.length === word.length),
    );
  };
  const nudge = (): void => {
    const word = puzzle.words.find(({ score }) => score === puzzle[goal])?.word ?? "";
    // The last letter is left to the player, so that the word is still theirs to find.
    const beginning = begin(word, 1, word.length - 1);
    moves.feedback.say(
      text.coach.nudged(goal, dictionary.capitals(beginning), beginning.length === word.length - 1),
    );
  };
  return (
    <>
      <MarksKey moves={moves} words={wordsFound(progress).length} />
      {progress.result
        ? isMissed && <Button label={text.coach.nudge} class="quiet repeats" onPress={nudge} />
        : spare && <Button label={text.coach.stuck} class="quiet repeats" onPress={() => start(spare)} />}
    </>
  );
}

/** The key shares the room of the list of tries, and so gives way when that has more words than this. */
const WORDS_BESIDE_KEY = 6;

function MarksKey({ moves, words }: { moves: Moves; words: number }): VNode | null {
  const name = words <= WORDS_BESIDE_KEY && moves.marks.value.find(Boolean);
  return name ? <p class={words > 1 ? "marks-key needs-height" : "marks-key"}>{name}</p> : null;
}
