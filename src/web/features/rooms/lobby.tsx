/** Before the first round, the leader's screen says how to join, and every screen shows who is here. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomPlayer } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { TaskProblem, useTask } from "../../ui/forms.tsx";
import { Named } from "../../ui/names.tsx";
import { HelpOffer } from "../game/header.tsx";
import { Invitation } from "./invitation.tsx";
import { NextRound } from "./leader-tools.tsx";
import { Names } from "./names.tsx";
import { Aim, type RoomProps } from "./parts.tsx";
import { Removal } from "./removal.tsx";
import { RenameButton } from "./renaming.tsx";

const MOST_NAMES = 48;

export function Lobby(props: RoomProps): VNode {
  const { text } = useFullApp();
  const { room } = props;
  const { you, players, next, locked } = room;
  const me = players.find(({ id }) => id === you.id);
  // The newest are shown, so that each one sees their name arrive.
  const newestFirst = players.toReversed();
  const task = useTask();
  const [leaver, setLeaver] = useState<RoomPlayer>();
  return (
    <main class="room lobby">
      <div class="halves-of-room">
        {you.host ? (
          <Invitation {...props} />
        ) : (
          <section class="greeting">
            <h2>
              <Named name={me?.nickname ?? ""} say={text.rooms.youAreIn} />
            </h2>
            <Aim room={room} plan={next} />
            <HelpOffer game={next.game} />
          </section>
        )}
        <section class="arrivals">
          <h2 aria-live={you.host ? "polite" : undefined}>
            {players.length > 0 ? text.rooms.players(players.length) : text.rooms.waitingForPlayers}
          </h2>
          {locked && <p class="aside">{text.rooms.isLocked}</p>}
          {task.problem && <TaskProblem task={task} />}
          <Names
            players={newestFirst}
            room={room}
            most={MOST_NAMES}
            onRemove={you.host ? setLeaver : undefined}
            toolFor={
              you.host ? (player) => <RenameButton {...props} player={player} task={task} /> : undefined
            }
          />
        </section>
      </div>
      <NextRound {...props} />
      {leaver && <Removal {...props} player={leaver} task={task} onClose={() => setLeaver(undefined)} />}
    </main>
  );
}
