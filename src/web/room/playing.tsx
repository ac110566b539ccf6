/** A player's round: the game's usual screen under the room's clock, and the live table once they are done. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { isWin, stoppedByChoice } from "../../play/game.ts";
import { Header } from "../game/header.tsx";
import { roomText as text } from "../messages/room.ts";
import { shellText } from "../messages/shell.ts";
import type { RoomSession } from "../session/room-session.ts";
import { ICONS, Icon } from "../shell/controls.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { shieldScreen } from "../shell/shield.tsx";
import type { Connection } from "./connection.ts";
import { GAME_VIEWS } from "./games.tsx";
import { SettingsButton } from "./host-tools.tsx";
import { byPlace, Name, type RoomProps, TimeLeft } from "./parts.tsx";
import { LiveTable } from "./screen.tsx";

/** For the last word to land. */
const LINGER_MS = 1200;
const ELLIPSIS = "M6 12h.1M12 12h.1M18 12h.1";

export function Playing({ connection, room, session }: RoomProps & { session: RoomSession }): VNode {
  const { game } = session.puzzle;
  const { state, result } = session.progress.value;
  const movedOn = useSignal(state.over);
  useEffect(() => {
    const timer = setTimeout(() => {
      movedOn.value = state.over;
    }, LINGER_MS);
    return () => clearTimeout(timer);
  }, [state.over]);
  // The ending takes the place of the board, perhaps under a finger that is on its way down.
  useLayoutEffect(() => shieldScreen, []);

  return (
    <>
      <Header game={game}>
        <TimeLeft connection={connection} />
        {room.you.host && <SettingsButton connection={connection} room={room} />}
      </Header>
      {result && state.over && (movedOn.value || stoppedByChoice(state)) ? (
        <main class="room resting">
          <div class="greeting">
            <h2>{isWin(result) ? text.foundThemAll : text.youAreDone}</h2>
            <p>{text.othersPlaying}</p>
            <Delivery connection={connection} session={session} />
          </div>
          <LiveTable room={room} />
        </main>
      ) : (
        <Game connection={connection} session={session} />
      )}
    </>
  );
}

interface SessionProps {
  readonly connection: Connection;
  readonly session: RoomSession;
}

/** It does not read the room, so that other players' moves do not redraw the board. */
function Game({ connection, session }: SessionProps): VNode {
  const { Play, wordsToStop } = GAME_VIEWS[session.puzzle.game];
  const asking = useSignal(false);
  const answer = (confirmed: boolean): void => {
    asking.value = !asking.value;
    if (confirmed) session.act({ finish: true });
  };
  return (
    <>
      <Play session={session} onFinish={() => answer(false)}>
        <Rivals connection={connection} />
        <Delivery connection={connection} session={session} />
      </Play>
      {asking.value && (
        <Confirm {...wordsToStop()} text={text.finishWarning} no={shellText.keepGoing} onAnswer={answer} />
      )}
    </>
  );
}

/** The player's place, and the best of the others. */
function Rivals({ connection }: { connection: Connection }): VNode {
  const room = connection.room.value;
  const ranked = byPlace(room?.players ?? []);
  const me = ranked.find(({ id }) => id === room?.you.id);
  const rival = ranked.find((player) => player !== me);
  return (
    <p class="rivals">
      {me && <b>{me.score > 0 ? text.placeAmong(me.place, ranked.length) : text.players(ranked.length)}</b>}
      {room && rival && rival.score > 0 && (
        <span class="rival">
          <Name player={rival} room={room} />
          <span>{rival.score}</span>
        </span>
      )}
    </p>
  );
}

/** Whether the server has every move yet. */
function Delivery({ connection, session }: SessionProps): VNode {
  const unsent = session.unsent.value.length;
  if (connection.status.value === "offline") {
    return (
      <p class="delivery offline" role="status" data-waiting={unsent}>
        {unsent > 0 ? text.notSent : text.offline}
      </p>
    );
  }
  return (
    <p class="delivery" data-unsent={unsent}>
      <Icon path={unsent > 0 ? ELLIPSIS : ICONS.check} />
      <span>{unsent > 0 ? text.sending : text.sent}</span>
    </p>
  );
}
