import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { widthOf } from "../../core/grid.ts";
import { type GriddlePuzzle, SIZES } from "../../griddle/puzzle.ts";
import { triesAmong } from "../../griddle/rules.ts";
import { isDaily } from "../../play/puzzle.ts";
import { Header, Help } from "../game/header.tsx";
import { GamePage } from "../game/page.tsx";
import { griddleText as text } from "../messages/griddle.ts";
import { shellText } from "../messages/shell.ts";
import type { Session } from "../session/session.ts";
import { Choice } from "../shell/choice.tsx";
import { Button } from "../shell/controls.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { changeEntry, currentView, queryOf, show, viewsBySize } from "../shell/route.ts";
import { changeSettings } from "../storage/settings.ts";
import { PlayArea } from "./play-area.tsx";

const Ending = onDemand(async () => (await import("./ending.tsx")).Ending);
const Solved = onDemand(async () => (await import("./ending.tsx")).Solved);
const Lesson = onDemand(async () => (await import("./lesson.tsx")).Lesson);

/** The size that the player last pressed. It becomes their usual one only once it has opened. */
let pressedSize: number | undefined;

/** Each size keeps what it showed, so that a press on another loses no game. */
function switchSize(size: number, from?: GriddlePuzzle): void {
  const { query, day: held } = currentView();
  const day = new URLSearchParams(query).get("day") ?? undefined;
  const practice = from && !isDaily(from);
  if (from) {
    const was = widthOf(from.board);
    const view = { query: practice ? query : queryOf({ day, size: was }), day: held };
    changeEntry({ bySize: { ...viewsBySize(), [was]: view } });
  }
  pressedSize = size;
  show(
    viewsBySize()[size] ?? { query: queryOf(practice ? { practice: 1, size } : { day: from && day, size }) },
  );
}

export function GriddlePage(): VNode {
  return (
    <>
      <GamePage<GriddlePuzzle> game="griddle" Play={Game} Solved={Solved}>
        <Choice label={text.size} options={SIZES} value={0} onChoose={switchSize} />
      </GamePage>
      <Help game="griddle" Lesson={Lesson} />
    </>
  );
}

/** It outlives a change of size, so that the focus stays on the size buttons. */
function Game({ session }: { session: Session<GriddlePuzzle> }): VNode {
  const { puzzle } = session;
  const size = widthOf(puzzle.board);
  const { result, revealed, state } = session.progress.value;
  const asking = useSignal(false);
  /** The game that the player has chosen to go on with after its end. */
  const goingOn = useSignal<Session | undefined>(undefined);
  const ended = result && (revealed || goingOn.value !== session);
  useLayoutEffect(() => void (size === pressedSize && changeSettings({ size })), [session]);
  // Fetched in good time, in case the network is gone by the end.
  if (state.found.length > 0 || asking.value) Ending.preload();

  const leave = (): void => {
    if (result) goingOn.value = undefined;
    else asking.value = true;
  };
  const answer = (confirmed: boolean): void => {
    asking.value = false;
    if (confirmed) session.act({ finish: true });
  };
  const goOn = (): void => {
    goingOn.value = session;
  };

  return (
    <>
      <Header game="griddle" puzzle={puzzle}>
        {!result && (
          <TriesLeft left={puzzle.tries - triesAmong(puzzle, state.found).length} total={puzzle.tries} />
        )}
      </Header>
      <nav class="size-bar" aria-label={text.puzzle}>
        <span class="muted" aria-hidden="true">
          {text.size}
        </span>
        <Choice
          label={text.size}
          options={SIZES}
          value={size}
          onChoose={(chosen) => switchSize(chosen, puzzle)}
        />
        {!ended && (
          <Button label={result ? shellText.seeResult : text.giveUp} class="quiet" onPress={leave} />
        )}
      </nav>
      {ended ? (
        <Ending key={session} session={session} onKeepLooking={goOn} />
      ) : (
        <PlayArea key={session} session={session} />
      )}
      {asking.value && (
        <Confirm
          title={text.giveUpNow}
          text={shellText.resultIsFixed}
          yes={text.giveUp}
          no={shellText.keepGoing}
          onAnswer={answer}
        />
      )}
    </>
  );
}

function TriesLeft({ left, total }: { left: number; total: number }): VNode {
  return (
    <p class="tries-left">
      <span>{text.triesLeft(left)}</span>
      <span aria-hidden="true">
        {Array.from({ length: total }, (_, index) => (
          <i class={index < left ? "unused" : ""} />
        ))}
      </span>
    </p>
  );
}
