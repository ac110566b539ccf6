import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { stoppedByChoice } from "../../play/game.ts";
import { Header, Help } from "../game/header.tsx";
import { GamePage } from "../game/page.tsx";
import { cheatleText as text } from "../messages/cheatle.ts";
import { withText } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";
import type { Session, SoloSession } from "../session/session.ts";
import { prefersStillness } from "../shell/activity.ts";
import { Button } from "../shell/controls.tsx";
import { Confirm, openDialogs } from "../shell/dialog.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { shieldScreen } from "../shell/shield.tsx";
import { Clock } from "./clock.tsx";
import { PlayArea } from "./play-area.tsx";

const Ending = onDemand(async () => (await import("./ending.tsx")).Ending);
const Solved = onDemand(async () => (await import("./ending.tsx")).Solved);
const Lesson = onDemand(async () => (await import("./lesson.tsx")).Lesson);

async function openMade(params: URLSearchParams): Promise<SoloSession> {
  return (await withText(import("../made/open.tsx"))).openMade(params);
}

interface Props {
  readonly session: Session<CheatlePuzzle>;
}

export function CheatlePage(): VNode {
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
  const { result, begun, revealed, state } = session.progress.value;
  /** While the player is asked whether to finish: whether the clock was running. */
  const asking = useSignal<{ readonly wasRunning: boolean } | undefined>(undefined);
  const looking = useSignal(false);
  /** Until the ending has come: the board stays for a moment, for the last word to land or the time to be called. */
  const inPlay = useSignal(!result);
  if (!result) inPlay.value = true;
  const lingering = result && inPlay.value && !stoppedByChoice(state) && !prefersStillness();
  const moveOn = (): void => {
    inPlay.value = false;
    shieldScreen();
  };
  const toggleLooking = (): void => {
    looking.value = !looking.value;
  };
  useLayoutEffect(() => openDialogs.subscribe((count) => count > 0 && session.pause()), [session]);
  // Fetched in good time, in case the network is gone by the end.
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
      {result && !lingering && (revealed || !looking.value) ? (
        <Ending session={session} onKeepLooking={toggleLooking} />
      ) : (
        <PlayArea session={session} frozen={Boolean(lingering)}>
          {begun && !lingering && (
            <Button
              label={result ? shellText.seeResult : text.finish}
              class="quiet"
              onPress={result ? toggleLooking : ask}
            />
          )}
        </PlayArea>
      )}
      {lingering && <div class="last-moment" onAnimationEnd={moveOn} />}
      {asking.value && (
        <Confirm
          title={text.finishNow}
          text={shellText.resultIsFixed}
          yes={text.finish}
          no={shellText.keepGoing}
          onAnswer={answer}
        />
      )}
    </>
  );
}
