/** A player sees the game's usual screen under the room's clock, and the live table once they are done. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isWin, stoppedByChoice } from "../../../play/game.ts";
import { useFullApp } from "../../platform/app.ts";
import { ICONS, Icon } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { Header } from "../game/header.tsx";
import type { Connection } from "./connection.ts";
import { GAME_VIEWS } from "./games.tsx";
import { SettingsButton } from "./leader-tools.tsx";
import { byPlace, Name, type RoomProps, TimeLeft } from "./parts.tsx";
import type { RoomSession } from "./room-session.ts";
import { LiveTable } from "./screen.tsx";

/** The board stays this long after the end, so that the last word can land. */
const LINGER_MS = 1200;
const ELLIPSIS = "M6 12h.1M12 12h.1M18 12h.1";

export function Playing({ connection, room, session }: RoomProps & { session: RoomSession }): VNode {
  const { text, activity } = useFullApp();
  const { game } = session.puzzle;
  const { state, result } = session.progress.value;
  const [movedOn, setMovedOn] = useState(state.over);
  useEffect(() => {
    const timer = setTimeout(() => setMovedOn(state.over), LINGER_MS);
    return () => clearTimeout(timer);
  }, [state.over]);
  // The ending takes the place of the board, perhaps under a finger that is on its way down.
  useLayoutEffect(() => activity.shieldScreen, []);

  return (
    <>
      <Header game={game}>
        <TimeLeft connection={connection} />
        {room.you.host && <SettingsButton connection={connection} room={room} />}
      </Header>
      {result && state.over && (movedOn || stoppedByChoice(state)) ? (
        <main class="room resting">
          <div class="greeting">
            <h2>{isWin(result) ? text.rooms.foundThemAll : text.rooms.youAreDone}</h2>
            <p>{text.rooms.othersPlaying}</p>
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

/** This view does not read the room, so that other players' moves do not redraw the board. */
function Game({ connection, session }: SessionProps): VNode {
  const { text } = useFullApp();
  const { Play, wordsToStop } = GAME_VIEWS[session.puzzle.game];
  const [asking, setAsking] = useState(false);
  const answer = (confirmed: boolean): void => {
    setAsking(!asking);
    if (confirmed) session.act({ finish: true });
  };
  return (
    <>
      <Play session={session} onFinish={() => answer(false)}>
        <Rivals connection={connection} />
        <Delivery connection={connection} session={session} />
      </Play>
      {asking && (
        <Confirm
          {...wordsToStop(text)}
          text={text.rooms.finishWarning}
          no={text.shell.keepGoing}
          onAnswer={answer}
        />
      )}
    </>
  );
}

/** This line shows the player's place, and the best of the others. */
function Rivals({ connection }: { connection: Connection }): VNode {
  const { text } = useFullApp();
  const room = connection.room.value;
  const ranked = byPlace(room?.players ?? []);
  const count = ranked.length + (room?.unlisted?.players ?? 0);
  const me = ranked.find(({ id }) => id === room?.you.id);
  const rival = ranked.find((player) => player !== me);
  return (
    <p class="rivals">
      {me && <b>{me.score > 0 ? text.rooms.placeAmong(me.place, count) : text.rooms.players(count)}</b>}
      {room && rival && rival.score > 0 && (
        <span class="rival">
          {text.rooms.versus}
          <Name player={rival} room={room} />
          <span>{rival.score}</span>
        </span>
      )}
    </p>
  );
}

/** This line says whether the server has every move yet. */
function Delivery({ connection, session }: SessionProps): VNode {
  const { text } = useFullApp();
  const unsent = session.unsent.value.length;
  if (connection.status.value === "offline") {
    return (
      <p class="delivery offline" role="status" data-waiting={unsent}>
        {unsent > 0 ? text.rooms.notSent : text.rooms.offline}
      </p>
    );
  }
  return (
    <p class="delivery" data-unsent={unsent}>
      <Icon path={unsent > 0 ? ELLIPSIS : ICONS.check} />
      <span>{unsent > 0 ? text.rooms.sending : text.rooms.sent}</span>
    </p>
  );
}
