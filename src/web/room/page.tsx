/** The page for playing together: the way into a room, or the room as its host or a player sees it. */
import "../game/game.css";
import "./page.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Game } from "../../play/game.ts";
import { type Room, readRoomCode } from "../../protocol/rooms.ts";
import { Header, Help, helpIsOpen } from "../game/header.tsx";
import { config, language } from "../host/config.ts";
import { roomText as text } from "../messages/room.ts";
import { shellText } from "../messages/shell.ts";
import { RoomSession } from "../session/room-session.ts";
import { inMidGame } from "../shell/activity.ts";
import { Button } from "../shell/controls.tsx";
import { playIn } from "../shell/languages.ts";
import { loadFonts, loadTheRest } from "../shell/later.ts";
import { changeEntry, queryOf, route } from "../shell/route.ts";
import { Connection } from "./connection.ts";
import { Entrance, isRemembered, PlainBar, rememberRoom } from "./entrance.tsx";
import { GAME_VIEWS } from "./games.tsx";
import { HostBar } from "./host-tools.tsx";
import { Lobby } from "./lobby.tsx";
import { Playing } from "./playing.tsx";
import { Ending } from "./reveal.tsx";
import { BigScreen, Countdown } from "./screen.tsx";
import { useSession } from "./use-session.ts";

export function RoomPage(): VNode {
  useEffect(() => {
    loadFonts();
    loadTheRest();
  }, []);
  const asked = route.value;
  const params = new URLSearchParams(asked.query);
  // A chat app may have taken a full stop or a bracket for part of the link.
  const typed = params.get("code")?.replace(/\W+$/, "") ?? "";
  const code = readRoomCode(typed);
  if (code) return <Visit key={asked} code={code} />;
  return <Entrance key={asked} code={typed} made={params.get("made") ?? ""} />;
}

function Visit({ code }: { code: string }): VNode {
  const connection = useMemo(() => new Connection(code), []);
  useEffect(() => connection.open(), []);
  const [room, status] = [connection.room.value, connection.status.value];
  const wasIn = useMemo(() => isRemembered(code), []) || Boolean(room);
  useEffect(() => {
    if (status === "online") rememberRoom(code, room?.you.host ? "host" : "player");
    if (status !== "outside") return;
    rememberRoom(code);
    // Or a reload would take the address for an invitation.
    if (wasIn) changeEntry({}, queryOf({}));
  }, [status, room?.round?.number]);

  // A room that is joined by its code alone may be in any language.
  const playingIn = useSignal(language.code);
  const isOffered = !room || config.languages.includes(room.language);
  useEffect(() => {
    if (!room || !isOffered || room.language === playingIn.value) return;
    playIn(room.language).then(
      () => {
        playingIn.value = room.language;
      },
      // The room's next event tries again.
      () => {},
    );
  }, [room]);

  if (status === "outside")
    return wasIn ? <Entrance code="" lost={code} /> : <Entrance code={code} invited />;
  if (room?.language === playingIn.value) {
    const game = gameIn(room);
    return (
      <>
        <RoomView connection={connection} room={room} />
        <Help game={game} Lesson={GAME_VIEWS[game].Lesson} />
      </>
    );
  }
  return (
    <>
      <PlainBar />
      {isOffered ? (
        <main class="waiting">{status === "offline" ? text.offline : shellText.loading}</main>
      ) : (
        <Outdated />
      )}
    </>
  );
}

function Outdated(): VNode {
  const update = async (): Promise<void> => {
    // Or the reload would be answered from the old build's cache.
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
    location.reload();
  };
  return (
    <main class="article stack centred">
      <p role="alert">{text.needsUpdate}</p>
      <Button label={shellText.reload} class="primary" onPress={update} />
    </main>
  );
}

function gameIn({ phase, next, round }: Room): Game {
  return (phase === "lobby" ? next : (round ?? next)).game;
}

function RoomView({ connection, room }: { connection: Connection; room: Room }): VNode {
  const { phase, you } = room;
  const game = gameIn(room);
  const seat = useSession(connection, room);
  const session = seat instanceof RoomSession ? seat : undefined;
  const inRound = phase === "countdown" || phase === "playing";
  useEffect(() => {
    document.body.dataset.game = game;
    inMidGame.value = inRound;
    return () => {
      delete document.body.dataset.game;
      inMidGame.value = false;
    };
  }, [game, inRound]);
  useEffect(keepAwake, []);
  // A round waits for nobody, so a lesson must not hide its start.
  useEffect(() => {
    helpIsOpen.value = false;
  }, [room.round?.number]);

  const shared = { connection, room };
  if (phase === "playing" && session) return <Playing key={session} {...shared} session={session} />;
  const duringRound = (): VNode => {
    if (seat === "outdated") return <Outdated />;
    if (seat === "failed") return <main class="waiting">{text.cannotLoad}</main>;
    return phase === "playing" && !you.id ? <BigScreen {...shared} /> : <Countdown {...shared} />;
  };
  return (
    <>
      {you.host ? <HostBar {...shared} /> : <Header game={game} />}
      <p class="lost" role="status">
        {connection.status.value === "offline" ? text.offline : ""}
      </p>
      {phase === "lobby" && <Lobby {...shared} />}
      {inRound && duringRound()}
      {phase === "over" && (
        <Ending key={room.round?.number} {...shared} tooLate={session?.tooLate.value ?? 0} />
      )}
    </>
  );
}

/** A projector, or a phone that waits in the lobby, should not go dark. A browser lets go whenever the tab is hidden. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const take = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}
