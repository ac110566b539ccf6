/** The play area has Griddle's goals, the grid, the word in hand and the tries so far. */
import "./play-area.css";
import type { ComponentChildren, VNode } from "preact";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { triesAmong, triesLeft } from "../../../griddle/rules.ts";
import { useApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { Button, ICONS } from "../../ui/controls.tsx";
import { onDemand, UNSEEN } from "../../ui/on-demand.tsx";
import { type Feedback, FeedbackLine } from "../board/feedback.tsx";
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

/** The children are the way out of the game. */
export function PlayArea({ session, children }: Props & { children: ComponentChildren }): VNode {
  const { text, rest } = useApp();
  const { puzzle } = session;
  const progress = session.progress.value;
  const moves = useMoves(session);
  return (
    <main class="griddle" style={{ "--rows": moves.grid.rows }}>
      <Scale progress={progress} aim={moves.aim()} onPress={moves.aimAt} />
      <GridAndEntry session={session} moves={moves} />
      <section class="record" aria-label={text.shell.yourWords}>
        {wordsFound(progress).length > 0 ? (
          <Tries progress={progress} onPress={moves.hold} />
        ) : (
          !progress.result && <Opening puzzle={puzzle} feedback={moves.feedback} />
        )}
      </section>
      <div class="foot">
        {progress.result ? (
          <p class="tries-left">{text.cheatle.justForFun}</p>
        ) : (
          <TriesLeft left={triesLeft(progress.state)} total={puzzle.tries} />
        )}
        {/* The coach waits for the later services, so that it is no part of the first load. */}
        {(progress.begun || rest.outcome.value) && <Coach session={session} moves={moves} />}
        {children}
      </div>
    </main>
  );
}

/** The opening words lie over the line for replies, and so give way to one. */
function Opening({
  puzzle: { high, low, par },
  feedback,
}: {
  puzzle: GriddlePuzzle;
  feedback: Feedback;
}): VNode {
  const { text } = useApp();
  return (
    <div class="opening">
      {!feedback.message.value.words && (
        <p>{`${text.griddle.opening(high, low)} ${par ? text.griddle.parIs(par) : ""}`}</p>
      )}
      <HelpOffer game="griddle" />
    </div>
  );
}

function TriesLeft({ left, total }: { left: number; total: number }): VNode {
  const { text } = useApp();
  return (
    <p class="tries-left">
      <span>{text.griddle.triesLeft(left)}</span>
      <span aria-hidden="true">
        {Array.from({ length: total }, (_, index) => (
          <i class={index < left ? "unused" : ""} />
        ))}
      </span>
    </p>
  );
}

/** This view reads the picks itself, so that a touch redraws nothing else. */
export function GridAndEntry({ session, moves }: Props & { moves: Moves }): VNode {
  const { text } = useApp();
  const { grid, typing, feedback } = moves;
  const tries = triesAmong(session.puzzle, wordsFound(session.progress.value));
  const word = textOf(moves.picks.value);
  return (
    <>
      <div class="stage">
        <TreeGrid
          grid={grid}
          tries={tries}
          picks={moves.picks.value}
          marks={moves.marks.value}
          isStar={moves.holdsStar()}
          controls={moves}
        />
      </div>
      <div class="speech">
        {word || tries.length > 0 ? (
          <Sum word={word} rows={grid.rows} tries={tries} />
        ) : (
          <p class="sum-to-come">{text.griddle.scoring}</p>
        )}
        <div class="entry">
          <WordField typing={typing} feedback={feedback} placeholder={text.griddle.placeholder} />
          <Button icon={ICONS.close} label={text.shell.clear} class="repeats" onPress={typing.clear} />
          <Button label={text.shell.enter} class="primary" onPress={typing.enter} />
        </div>
        <FeedbackLine feedback={feedback} />
      </div>
    </>
  );
}
