/** Griddle's lesson is a whole game on a grid of four words. It draws what each count tells of the hidden ones. */
import "./lesson.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { GriddlePuzzle, GriddleWord } from "../../../griddle/puzzle.ts";
import { goalsHit, revealedCount, triesAmong } from "../../../griddle/rules.ts";
import type { FirstText } from "../../messages/catalogue.ts";
import type { ByRow } from "../../messages/en/first.ts";
import { useApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import { Button } from "../../ui/controls.tsx";
import type { LessonProps } from "../game/header.tsx";
import { LessonLanguage } from "../game/lesson-language.tsx";
import { openLesson } from "../puzzles/open-session.ts";
import { EXAMPLES, type Example, puzzleOf } from "./lesson-example.ts";
import { useMoves } from "./moves.ts";
import { GridAndEntry } from "./play-area.tsx";
import { Scale } from "./scale.tsx";

export function Lesson({ onDone }: LessonProps): VNode {
  return (
    <LessonLanguage examples={EXAMPLES}>
      <WarmUp onDone={onDone} />
    </LessonLanguage>
  );
}

function WarmUp({ onDone }: LessonProps): VNode {
  const { text, dictionary } = useApp();
  const example = EXAMPLES[dictionary.language.code] as Example;
  const session = useMemo(() => openLesson(puzzleOf(example)), []);
  const { puzzle } = session;
  const progress = session.progress.value;
  const moves = useMoves(session);
  const found = wordsFound(progress);
  const tries = triesAmong(puzzle, found);
  const last = tries.at(-1);
  return (
    <div class="warm-up">
      <p class="task" aria-live="polite">
        <span>{last ? scoreInWords(text, last) : ""}</span>{" "}
        <b>{taskAfter(text, puzzle, found, example.words.slice(0, 3).toUpperCase())}</b>
      </p>
      <Scale progress={progress} aim={moves.aim()} onPress={moves.aimAt} />
      <HiddenWords puzzle={puzzle} tries={progress.result ? [...puzzle.words, ...tries] : tries} />
      <GridAndEntry session={session} moves={moves} />
      {progress.result && <Button label={text.places.play} class="primary large" onPress={onDone} />}
    </div>
  );
}

function scoreInWords(text: FirstText, { word, counts }: GriddleWord): string {
  const shown = word.toUpperCase();
  return text.griddle.lesson.scored([shown.slice(0, 1), shown.slice(0, 2), shown], counts as ByRow<number>);
}

function taskAfter(text: FirstText, puzzle: GriddlePuzzle, found: readonly string[], opener: string): string {
  const { first, high, low, done } = text.griddle.lesson;
  const hits = goalsHit(puzzle, found);
  if (triesAmong(puzzle, found).length === 0) return first(puzzle.words.length, opener);
  if (!hits.includes("high")) return high(puzzle.high, opener.charAt(0));
  return hits.includes("low") ? done : low(puzzle.low);
}

/** Each word shows only the letters that a count has given away. Those that it shares with the last try stand out. */
function HiddenWords({ puzzle, tries }: { puzzle: GriddlePuzzle; tries: readonly GriddleWord[] }): VNode {
  const { text } = useApp();
  return (
    <ul class="hidden-words" aria-label={text.griddle.hidden(puzzle.words.length)} translate={false}>
      {puzzle.words.map(({ word }) => (
        <li key={word}>
          {Array.from(word, (letter, row) => {
            const beginning = word.slice(0, row + 1);
            return (
              <span class={tries.at(-1)?.word.startsWith(beginning) ? "shared" : ""}>
                {revealedCount(tries, beginning) ? letter : "?"}
              </span>
            );
          })}
        </li>
      ))}
    </ul>
  );
}
