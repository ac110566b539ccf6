/** The game as it is played: the goals, the grid, the word in hand and the tries so far. */
import "./play-area.css";
import type { VNode } from "preact";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { triesAmong } from "../../griddle/rules.ts";
import type { Language } from "../../lexicon/language.ts";
import { FeedbackLine } from "../game/feedback.tsx";
import { HelpOffer } from "../game/header.tsx";
import { WordField } from "../game/word-field.tsx";
import { griddleText as text } from "../messages/griddle.ts";
import { shellText } from "../messages/shell.ts";
import { wordsFound } from "../session/saved-game.ts";
import type { Session } from "../session/session.ts";
import { Button, ICONS } from "../shell/controls.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { Sum, TreeGrid } from "./grid.tsx";
import { type Moves, useMoves } from "./moves.ts";
import { textOf } from "./picks.ts";
import { Scale } from "./scale.tsx";
import { Tries } from "./tries.tsx";

/** Play goes on without it, so nothing stands in for it. */
const Coach = onDemand(
  async () => (await import("../coach/griddle-coach.tsx")).GriddleCoach,
  () => <span hidden />,
);

interface Props {
  readonly session: Session<GriddlePuzzle>;
}

export function PlayArea({ session }: Props): VNode {
  const progress = session.progress.value;
  const moves = useMoves(session);
  return (
    <main class="griddle" style={{ "--rows": moves.grid.rows }}>
      <Scale progress={progress} aim={moves.aim()} onPress={moves.aimAt} />
      <GridAndEntry session={session} moves={moves} />
      <section class="record" aria-label={shellText.yourWords}>
        {wordsFound(progress).length > 0 ? (
          <Tries progress={progress} onPress={moves.recall} />
        ) : (
          <div class="opening">
            <p>{text.opening}</p>
            <HelpOffer game="griddle" />
          </div>
        )}
      </section>
      {progress.begun && <Coach session={session} moves={moves} />}
    </main>
  );
}

/** It reads the picks itself, so that a touch redraws nothing else. */
export function GridAndEntry({
  session,
  moves,
  language,
}: Props & { moves: Moves; language?: Language }): VNode {
  const { grid, typing, feedback } = moves;
  const tries = triesAmong(session.puzzle, wordsFound(session.progress.value));
  return (
    <>
      <div class="stage">
        <TreeGrid
          grid={grid}
          tries={tries}
          picks={moves.picks.value}
          marks={moves.marks.value}
          controls={moves}
        />
      </div>
      <div class="speech">
        <Sum word={textOf(moves.picks.value)} rows={grid.rows} tries={tries} />
        <div class="entry">
          <WordField typing={typing} feedback={feedback} placeholder={text.placeholder} language={language} />
          <Button icon={ICONS.close} label={shellText.clear} class="repeats" onPress={typing.clear} />
          <Button label={shellText.enter} class="primary" onPress={typing.enter} />
        </div>
        <FeedbackLine feedback={feedback} />
      </div>
    </>
  );
}
