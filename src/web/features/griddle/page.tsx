import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { widthOf } from "../../../core/grid.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { type App, useApp } from "../../platform/app.ts";
import { download } from "../../platform/download.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Header, Help } from "../game/header.tsx";
import { GamePage, useLookingOn } from "../game/page.tsx";
import { PlayArea } from "./play-area.tsx";
import { SizeChoice } from "./sizes.tsx";

const Ending = onDemand(async () => (await import("./ending.tsx")).Ending);
const Solved = onDemand(async () => (await import("./ending.tsx")).Solved);
const LessonAndRules = onDemand(async () => (await import("./help.tsx")).LessonAndRules);

/** The lesson of a first visit is fetched in place of the puzzle, and does not wait for the later services. */
const lesson = download(() => import("./lesson.tsx"));

export function GriddlePage(): VNode {
  const app = useApp();
  return (
    <>
      {isFirstVisit(app) && lesson.outcome.value !== "failed" ? (
        <FirstVisit />
      ) : (
        <GamePage<GriddlePuzzle> game="griddle" Play={Game} Solved={Solved}>
          <SizeChoice />
        </GamePage>
      )}
      <Help game="griddle" Lesson={LessonAndRules} />
    </>
  );
}

/** A link that names a puzzle or a challenge opens it, even for someone who has never played. */
function isFirstVisit({ settings, store, router }: App): boolean {
  return (
    !settings.value.learned.includes("griddle") &&
    !/[?&#](day|size|board|practice|c)\b/.test(router.route.value.query + location.hash) &&
    !store.keys().some((key) => key.includes(":griddle:"))
  );
}

function FirstVisit(): VNode {
  const { text, settings, activity } = useApp();
  const code = lesson.outcome.value;
  useLayoutEffect(() => {
    void lesson.start().then(() => {
      activity.hasLoaded.value = true;
    });
  }, []);
  const begin = (): void => settings.markLearned("griddle");
  return (
    <>
      <Header game="griddle" name={text.griddle.lesson.title}>
        <Button label={text.griddle.lesson.skip} class="quiet" onPress={begin} />
      </Header>
      {typeof code === "object" ? (
        <main class="first-visit">
          <code.Lesson onDone={begin} />
        </main>
      ) : (
        <main class="waiting">{text.shell.loading}</main>
      )}
    </>
  );
}

/** This view outlives a change of size, so that the focus stays on the choice of sizes. */
function Game({ session }: { session: Session<GriddlePuzzle> }): VNode {
  const { text, settings, activity } = useApp();
  const { puzzle } = session;
  const size = widthOf(puzzle.board);
  const { result, state } = session.progress.value;
  const [asking, setAsking] = useState(false);
  const [isLooking, toggleLooking] = useLookingOn(session);
  useLayoutEffect(() => void (size === activity.pressedSize.peek() && settings.change({ size })), [session]);
  // The ending is fetched in good time, in case the network is gone by then.
  if (state.found.length > 0 || asking) Ending.preload();

  const answer = (confirmed: boolean): void => {
    setAsking(false);
    if (confirmed) session.act({ finish: true });
  };

  return (
    <>
      <Header game="griddle" puzzle={puzzle}>
        <SizeChoice puzzle={puzzle} />
      </Header>
      {result && !isLooking ? (
        <Ending key={session} session={session} onKeepLooking={toggleLooking} />
      ) : (
        <PlayArea key={session} session={session}>
          <Button
            label={result ? text.shell.seeResult : text.griddle.giveUp}
            class="quiet"
            onPress={result ? toggleLooking : () => setAsking(true)}
          />
        </PlayArea>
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
