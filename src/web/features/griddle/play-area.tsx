/** The play area has Griddle's goals, the grid, the word in hand and the tries so far. */
import "./play-area.css";
import type { VNode } from "preact";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { triesAmong } from "../../../griddle/rules.ts";
import type { Language } from "../../../lexicon/language.ts";
import { useApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { Button, ICONS } from "../../ui/controls.tsx";
import { onDemand, UNSEEN } from "../../ui/on-demand.tsx";
import { FeedbackLine } from "../board/feedback.tsx";
import { WordField } from "../board/word-field.tsx";
import { HelpOffer } from "../game/header.tsx";
import { Sum, TreeGrid } from "./grid.tsx";
import { type Moves, useMoves } from "./moves.ts";
import { textOf } from "./picks.ts";
import { Scale } from "./scale.tsx";
import { Tries } from "./tries.tsx";

const Coach = onDemand(async () => (await import("./coach.tsx")).GriddleCoach, UNSEEN);

interface Props {
  readonly session: Session<GriddlePuzzle>;
}

export function PlayArea({ session }: Props): VNode {
  const { text } = useApp();
  const progress = session.progress.value;
  const moves = useMoves(session);
  return (
    <main class="griddle" style={{ "--rows": moves.grid.rows }}>
      <Scale progress={progress} aim={moves.aim()} onPress={moves.aimAt} />
      <GridAndEntry session={session} moves={moves} />
      <section class="record" aria-label={text.shell.yourWords}>
        {wordsFound(progress).length > 0 ? (
          <Tries progress={progress} onPress={moves.recall} />
        ) : (
          <div class="opening">
            <p>{text.griddle.opening}</p>
            <HelpOffer game="griddle" />
          </div>
        )}
      </section>
      {progress.begun && <Coach session={session} moves={moves} />}
    </main>
  );
}

/** This view reads the picks itself, so that a touch redraws nothing else. */
export function GridAndEntry({
  session,
  moves,
  language,
}: Props & { moves: Moves; language?: Language }): VNode {
  const { text } = useApp();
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
          <WordField
            typing={typing}
            feedback={feedback}
            placeholder={text.griddle.placeholder}
            language={language}
          />
          <Button icon={ICONS.close} label={text.shell.clear} class="repeats" onPress={typing.clear} />
          <Button label={text.shell.enter} class="primary" onPress={typing.enter} />
        </div>
        <FeedbackLine feedback={feedback} />
      </div>
    </>
  );
}
