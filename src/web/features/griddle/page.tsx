import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { widthOf } from "../../../core/grid.ts";
import { type GriddlePuzzle, SIZES } from "../../../griddle/puzzle.ts";
import { triesAmong } from "../../../griddle/rules.ts";
import { isDaily } from "../../../play/puzzle.ts";
import { type App, useApp } from "../../platform/app.ts";
import type { Session } from "../../session/session.ts";
import { Choice } from "../../ui/choice.tsx";
import { Button } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Header, Help } from "../game/header.tsx";
import { GamePage } from "../game/page.tsx";
import { PlayArea } from "./play-area.tsx";

const Ending = onDemand(async () => (await import("./ending.tsx")).Ending);
const Solved = onDemand(async () => (await import("./ending.tsx")).Solved);
const Lesson = onDemand(async () => (await import("./lesson.tsx")).Lesson);

/** Each size keeps what it showed, so that a press on another loses no game. */
function switchSize({ router, activity }: App, size: number, from?: GriddlePuzzle): void {
  const { query, day: held } = router.currentView();
  const day = new URLSearchParams(query).get("day") ?? undefined;
  const practice = from && !isDaily(from);
  if (from) {
    const was = widthOf(from.board);
    const view = { query: practice ? query : router.queryOf({ day, size: was }), day: held };
    router.changeEntry({ bySize: { ...router.viewsBySize(), [was]: view } });
  }
  activity.pressedSize.value = size;
  router.show(
    router.viewsBySize()[size] ?? {
      query: router.queryOf(practice ? { practice: 1, size } : { day: from && day, size }),
    },
  );
}

export function GriddlePage(): VNode {
  const app = useApp();
  const { text } = app;
  return (
    <>
      <GamePage<GriddlePuzzle> game="griddle" Play={Game} Solved={Solved}>
        <Choice
          label={text.griddle.size}
          options={SIZES}
          value={0}
          onChoose={(size) => switchSize(app, size)}
        />
      </GamePage>
      <Help game="griddle" Lesson={Lesson} />
    </>
  );
}

/** This view outlives a change of size, so that the focus stays on the size buttons. */
function Game({ session }: { session: Session<GriddlePuzzle> }): VNode {
  const app = useApp();
  const { text, settings, activity } = app;
  const { puzzle } = session;
  const size = widthOf(puzzle.board);
  const { result, revealed, state } = session.progress.value;
  const [asking, setAsking] = useState(false);
  /** This signal holds the game that the player has chosen to go on with after its end. */
  const [goingOn, setGoingOn] = useState<Session>();
  const ended = result && (revealed || goingOn !== session);
  useLayoutEffect(() => void (size === activity.pressedSize.peek() && settings.change({ size })), [session]);
  // The ending is fetched in good time, in case the network is gone by then.
  if (state.found.length > 0 || asking) Ending.preload();

  const leave = (): void => {
    if (result) setGoingOn(undefined);
    else setAsking(true);
  };
  const answer = (confirmed: boolean): void => {
    setAsking(false);
    if (confirmed) session.act({ finish: true });
  };
  const goOn = (): void => setGoingOn(session);

  return (
    <>
      <Header game="griddle" puzzle={puzzle}>
        {!result && (
          <TriesLeft left={puzzle.tries - triesAmong(puzzle, state.found).length} total={puzzle.tries} />
        )}
      </Header>
      <nav class="size-bar" aria-label={text.griddle.puzzle}>
        <span class="muted" aria-hidden="true">
          {text.griddle.size}
        </span>
        <Choice
          label={text.griddle.size}
          options={SIZES}
          value={size}
          onChoose={(chosen) => switchSize(app, chosen, puzzle)}
        />
        {!ended && (
          <Button label={result ? text.shell.seeResult : text.griddle.giveUp} class="quiet" onPress={leave} />
        )}
      </nav>
      {ended ? (
        <Ending key={session} session={session} onKeepLooking={goOn} />
      ) : (
        <PlayArea key={session} session={session} />
      )}
      {asking && (
        <Confirm
          title={text.griddle.giveUpNow}
          text={text.shell.resultIsFixed}
          yes={text.griddle.giveUp}
          no={text.shell.keepGoing}
          onAnswer={answer}
        />
      )}
    </>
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
