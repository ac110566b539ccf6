import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CheatlePuzzle } from "../../../cheatle/puzzle.ts";
import { InputError } from "../../../core/input-error.ts";
import { stoppedByChoice } from "../../../play/game.ts";
import { prefersStillness } from "../../platform/activity.ts";
import { useApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session, SoloSession } from "../../session/session.ts";
import { Button } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Header, Help } from "../game/header.tsx";
import { GamePage, useLookingOn } from "../game/page.tsx";
import { Clock } from "./clock.tsx";
import { PlayArea } from "./play-area.tsx";

const Ending = onDemand(async () => (await import("./ending.tsx")).Ending);
const Solved = onDemand(async () => (await import("./ending.tsx")).Solved);
const Lesson = onDemand(async () => (await import("./lesson.tsx")).Lesson);

interface Props {
  readonly session: Session<CheatlePuzzle>;
}

export function CheatlePage(): VNode {
  const { site, text, rest } = useApp();
  const openMade = async (params: URLSearchParams): Promise<SoloSession> => {
    const [made, later] = await Promise.all([
      import("../made-puzzles/open.tsx").catch(() => undefined),
      rest.start(),
    ]);
    if (!made || later === "failed") {
      site.reloadIfUpdated();
      throw new InputError(text.shell.offline);
    }
    return made.openMade(later.app, params);
  };
  return (
    <>
      <GamePage<CheatlePuzzle> game="cheatle" Play={KeyedGame} Solved={Solved} openMade={openMade} />
      <Help game="cheatle" Lesson={Lesson} />
    </>
  );
}

function KeyedGame({ session }: Props): VNode {
  return <Game key={session} session={session} />;
}

function Game({ session }: Props): VNode {
  const { text, activity } = useApp();
  const progress = session.progress.value;
  const { result, begun, state } = progress;
  /** While the player is asked whether to finish, this remembers whether the clock was running. */
  const asking = useSignal<{ readonly wasRunning: boolean } | undefined>(undefined);
  const [isLooking, toggleLooking] = useLookingOn(session);
  // A maker's message is what was looked for, so the last word leads straight to it.
  const isRewarded =
    isLooking &&
    session.puzzle.made &&
    session.puzzle.top.every((word) => wordsFound(progress).includes(word));
  useLayoutEffect(() => void (isRewarded && toggleLooking()), [isRewarded]);
  /** The board stays for a moment before the ending comes, so that the last word can land or the time be called. */
  const inPlay = useSignal(!result);
  if (!result) inPlay.value = true;
  const lingering = result && inPlay.value && !stoppedByChoice(state) && !prefersStillness();
  const moveOn = (): void => {
    inPlay.value = false;
    activity.shieldScreen();
  };
  useLayoutEffect(() => activity.openDialogs.subscribe((count) => count > 0 && session.pause()), [session]);
  // The ending is fetched in good time, in case the network is gone by then.
  if (state.found.length > 0 || asking.value || result) Ending.preload();

  const ask = (): void => {
    asking.value = { wasRunning: session.running.peek() };
  };
  const answer = (confirmed: boolean): void => {
    if (confirmed) session.act({ finish: true });
    else if (asking.value?.wasRunning) session.resume();
    asking.value = undefined;
  };

  return (
    <>
      <Header game="cheatle" puzzle={session.puzzle}>
        {!result && <Clock session={session} />}
      </Header>
      {result && !lingering && !isLooking ? (
        <Ending session={session} onKeepLooking={toggleLooking} />
      ) : (
        <PlayArea session={session} frozen={Boolean(lingering)}>
          {begun && !lingering && (
            <Button
              label={result ? text.shell.seeResult : text.cheatle.finish}
              class="quiet"
              onPress={result ? toggleLooking : ask}
            />
          )}
        </PlayArea>
      )}
      {lingering && <div class="last-moment" onAnimationEnd={moveOn} />}
      {asking.value && (
        <Confirm
          title={text.cheatle.finishNow}
          text={text.shell.resultIsFixed}
          yes={text.cheatle.finish}
          no={text.shell.keepGoing}
          onAnswer={answer}
        />
      )}
    </>
  );
}
