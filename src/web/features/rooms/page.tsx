/** The page for playing together shows the way into a room, or the room as its leader or a player sees it. */
import "./page.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../../play/game.ts";
import { type Room, readRoomCode } from "../../../protocol/rooms.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import { Header, Help } from "../game/header.tsx";
import { keepAwake } from "./awake.ts";
import { Connection } from "./connection.ts";
import { Entrance, PlainBar } from "./entrance.tsx";
import { GAME_VIEWS } from "./games.tsx";
import { LeaderBar } from "./leader-tools.tsx";
import { Lobby } from "./lobby.tsx";
import { Playing } from "./playing.tsx";
import { lastRooms, rememberRoom } from "./remembered.ts";
import { useNewNameNotice } from "./renaming.tsx";
import { Ending } from "./reveal.tsx";
import { RoomSession } from "./room-session.ts";
import { BigScreen, Countdown } from "./screen.tsx";
import { useSession } from "./use-session.ts";

export function RoomPage(): VNode {
  const { router } = useApp();
  const asked = router.route.value;
  const params = new URLSearchParams(asked.query);
  // A chat app may have taken a full stop or a bracket for part of the link.
  const typed = params.get("code")?.replace(/\W+$/, "") ?? "";
  const code = readRoomCode(typed);
  if (code) return <Visit key={asked} code={code} />;
  return <Entrance key={asked} code={typed} made={params.get("made") ?? ""} />;
}

function Visit({ code }: { code: string }): VNode {
  const app = useFullApp();
  const { site, text, store, dictionary, router } = app;
  const connection = useMemo(() => new Connection(app, code), []);
  useEffect(() => connection.open(), []);
  const [room, status] = [connection.room.value, connection.status.value];
  const wasIn = useMemo(() => lastRooms(store).some((last) => last.code === code), []) || Boolean(room);
  useEffect(() => {
    if (status === "online") rememberRoom(store, code, room?.you.host ? "leader" : "player");
    if (status !== "outside") return;
    rememberRoom(store, code);
    // The code leaves the address, or a reload would take it for an invitation.
    if (wasIn) router.changeEntry({}, router.queryOf({}));
  }, [status, room?.round?.number]);

  // A room that is joined by its code alone may be in any language.
  const [playingIn, setPlayingIn] = useState(dictionary.language.code);
  const hasLanguage = !room || site.config.languages.includes(room.language);
  useEffect(() => {
    if (!room || !hasLanguage || room.language === playingIn) return;
    dictionary.switchTo(room.language).then(
      () => setPlayingIn(room.language),
      // The room's next event tries again.
      () => {},
    );
  }, [room]);

  if (status === "outside")
    return wasIn ? <Entrance code="" lost={code} /> : <Entrance code={code} invited />;
  if (room?.language === playingIn) {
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
      {hasLanguage ? (
        <main class="waiting">{status === "offline" ? text.rooms.offline : text.shell.loading}</main>
      ) : (
        <Outdated />
      )}
    </>
  );
}

function Outdated(): VNode {
  const { text } = useFullApp();
  const update = async (): Promise<void> => {
    // The service worker goes first, or the reload would be answered from the old build's cache.
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
    location.reload();
  };
  return (
    <main class="article stack centred">
      <p role="alert">{text.rooms.needsUpdate}</p>
      <Button label={text.shell.reload} class="primary" onPress={update} />
    </main>
  );
}

function gameIn({ phase, next, round }: Room): Game {
  return (phase === "lobby" ? next : (round ?? next)).game;
}

function RoomView({ connection, room }: { connection: Connection; room: Room }): VNode {
  const { text, activity } = useFullApp();
  const { phase, you } = room;
  const game = gameIn(room);
  const seat = useSession(connection, room);
  const session = seat instanceof RoomSession ? seat : undefined;
  const inRound = phase === "countdown" || phase === "playing";
  useEffect(() => {
    document.body.dataset.game = game;
    activity.inMidGame.value = inRound;
    return () => {
      delete document.body.dataset.game;
      activity.inMidGame.value = false;
    };
  }, [game, inRound]);
  useEffect(keepAwake, []);
  useNewNameNotice(room);
  // A round waits for nobody, so a lesson must not hide its start.
  useEffect(() => {
    activity.helpIsOpen.value = false;
  }, [room.round?.number]);

  const shared = { connection, room };
  if (phase === "playing" && session) return <Playing key={session} {...shared} session={session} />;
  const duringRound = (): VNode => {
    if (seat === "outdated") return <Outdated />;
    if (seat === "failed") return <main class="waiting">{text.rooms.cannotLoad}</main>;
    return phase === "playing" && !you.id ? <BigScreen {...shared} /> : <Countdown {...shared} />;
  };
  return (
    <>
      {you.host ? <LeaderBar {...shared} /> : <Header game={game} />}
      <p class="lost" role="status">
        {connection.status.value === "offline" ? text.rooms.offline : ""}
      </p>
      {phase === "lobby" && <Lobby {...shared} />}
      {inRound && duringRound()}
      {phase === "over" && (
        <Ending key={room.round?.number} {...shared} tooLate={session?.tooLate.value ?? 0} />
      )}
    </>
  );
}
