/** A room's leader can start and end rounds, change the game, lock the room, rename or remove a player and take the results. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomPlayer } from "../../../protocol/rooms.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import { fileName } from "../../platform/file-name.ts";
import { Button, ICONS, Icon } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { AskFirst, TaskProblem, useTask } from "../../ui/forms.tsx";
import { PLACE_ICONS } from "../../ui/places.tsx";
import { TopBar } from "../../ui/top-bar.tsx";
import { showRoom } from "./entrance.tsx";
import { JoinForm, PlanForm, roomCauses, Switch } from "./forms.tsx";
import { Invitation } from "./invitation.tsx";
import { Code, describeNext, Name, type RoomProps } from "./parts.tsx";
import { rememberRoom } from "./remembered.ts";
import { Removal } from "./removal.tsx";
import { RenameButton } from "./renaming.tsx";
import { listSeparator } from "./separator.ts";

const PHONE = "(max-width: 30rem), (max-height: 30rem)";
const FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const PADLOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3";

function toggleFullScreen(): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

export function LeaderBar(props: RoomProps): VNode {
  const { text } = useFullApp();
  const { round, locked, code } = props.room;
  return (
    <TopBar class="host-bar" title={round ? text.rooms.round(round.number) : text.places.names.room}>
      {locked && (
        <span class="locked" role="img" aria-label={text.rooms.isLocked} title={text.rooms.isLocked}>
          <Icon path={PADLOCK} />
        </span>
      )}
      {round && !locked && <Code code={code} />}
      {document.fullscreenEnabled && (
        <Button icon={FULL_SCREEN} label={text.rooms.fullScreen} onPress={toggleFullScreen} />
      )}
      <SettingsButton {...props} />
    </TopBar>
  );
}

export function SettingsButton(props: RoomProps): VNode {
  const { text } = useFullApp();
  const [open, setOpen] = useState(false);
  const toggle = (): void => setOpen(!open);
  return (
    <>
      <Button icon={PLACE_ICONS.settings} label={text.rooms.settings} onPress={toggle} />
      {open && <RoomSettings {...props} onClose={toggle} />}
    </>
  );
}

function RoomSettings({ connection, room, onClose }: RoomProps & { onClose(): void }): VNode {
  const app = useFullApp();
  const { text } = app;
  const task = useTask();
  const { code, locked, friendlyNames = false, players, phase, removed } = room;
  const run = (work: () => Promise<unknown>): void => task.run(work, roomCauses(text));
  const [leaver, setLeaver] = useState<RoomPlayer>();
  const change = (body: object): void => run(() => connection.request("POST", "", body));
  const end = (): Promise<void> => connection.request("POST", "/end").then(onClose);
  return (
    <Dialog title={text.rooms.settings} onClose={onClose}>
      <Switch
        label={text.rooms.lock}
        note={text.rooms.lockNote}
        isOn={task.busy ? undefined : locked}
        onSwitch={(isOn) => change({ locked: isOn })}
      />
      <Switch
        label={text.rooms.friendlyNames}
        note={text.rooms.friendlyNote}
        isOn={task.busy ? undefined : friendlyNames}
        onSwitch={(isOn) => change({ friendlyNames: isOn })}
      />
      <TaskProblem task={task} />
      <div class="actions">
        {phase === "playing" && (
          <AskFirst
            label={text.rooms.endRound}
            title={text.rooms.endNow}
            warning={text.rooms.endWarning}
            no={text.rooms.cancel}
            onYes={() => run(end)}
          />
        )}
        {phase !== "lobby" && <DownloadButton room={room} />}
        <AskFirst
          label={text.rooms.close}
          title={text.rooms.closeNow}
          warning={text.rooms.closeWarning}
          no={text.rooms.cancel}
          onYes={() => run(() => leaveBy(app, code, `rooms/${code}`))}
        />
      </div>
      {removed && <Button label={text.rooms.readmit(removed)} onPress={() => change({ readmit: true })} />}
      <h3>{text.rooms.players(players.length)}</h3>
      <ul class="roster">
        {players.toReversed().map((player) => (
          <li key={player.id}>
            <Name player={player} room={room} />
            <RenameButton connection={connection} player={player} task={task} />
            <Button
              icon={ICONS.close}
              label={text.rooms.removePlayer(player.nickname)}
              onPress={() => setLeaver(player)}
            />
          </li>
        ))}
      </ul>
      {leaver && (
        <Removal
          connection={connection}
          room={room}
          player={leaver}
          task={task}
          onClose={() => setLeaver(undefined)}
        />
      )}
      {phase !== "lobby" && !locked && <Invitation connection={connection} room={room} />}
    </Dialog>
  );
}

/** Deletes a room, or one's own seat in it, and goes back to the entrance. */
async function leaveBy({ store, server, router }: FullApp, code: string, path: string): Promise<void> {
  await server.ask("DELETE", path);
  rememberRoom(store, code);
  showRoom(router);
}

function DownloadButton({ room: { code } }: Pick<RoomProps, "room">): VNode {
  const { text, server } = useFullApp();
  const task = useTask();
  const download = async (): Promise<void> => {
    const sheet = new URLSearchParams({
      language: text.locale,
      separator: listSeparator(navigator.language),
    });
    const href = URL.createObjectURL(await server.askForFile(`rooms/${code}/results?${sheet}`));
    const name = fileName(`-${code}.csv`);
    Object.assign(document.createElement("a"), { href, download: name }).click();
  };
  return (
    <>
      <Button label={text.rooms.download} onPress={() => task.run(download, roomCauses(text))} />
      <TaskProblem task={task} />
    </>
  );
}

/** The lobby and a round's ending have this foot, which says what comes next and starts it. */
export function NextRound({ connection, room }: RoomProps): VNode {
  const app = useFullApp();
  const { text } = app;
  const task = useTask();
  const { you, hostAway, next, round, players, code } = room;
  const [changing, setChanging] = useState(false);
  const [offeringSeat, setOfferingSeat] = useState(false);
  const stopOffering = (): void => setOfferingSeat(false);
  const begin = (): void => {
    stopOffering();
    task.run(() => connection.request("POST", "/rounds"), roomCauses(text));
  };
  const start = (): void => {
    if (players.every(({ left }) => left)) task.fail(text.rooms.needsAPlayer);
    // A phone is no big screen, so a leader who holds one most likely means to play.
    else if (!round && !you.id && matchMedia(PHONE).matches) setOfferingSeat(true);
    else begin();
  };
  const leave = (): void =>
    task.run(() => leaveBy(app, code, `rooms/${code}/players/${you.id}`), roomCauses(text));
  return (
    <footer class="next-round">
      <div class="coming">
        <p dir="auto">{round ? text.rooms.comingNext(describeNext(text, room)) : describeNext(text, room)}</p>
        {!you.host && <p role="status">{hostAway ? text.rooms.leaderAway : text.rooms.waitingForLeader}</p>}
        <TaskProblem task={task} />
      </div>
      <div class="actions">
        {you.host && <Button label={text.rooms.changeGame} class="quiet" onPress={() => setChanging(true)} />}
        {you.host && round && <DownloadButton room={room} />}
        {!you.id && <PlayToo connection={connection} room={room} />}
        {!you.host && (
          <AskFirst
            label={text.rooms.leave}
            class="quiet"
            title={text.rooms.leaveNow}
            warning={round ? text.rooms.resultsStay : text.rooms.mayComeBack}
            no={text.rooms.cancel}
            onYes={leave}
          />
        )}
        {(you.host || hostAway) && (
          <Button
            label={task.busy ? text.sync.working : round ? text.rooms.nextRound : text.rooms.start}
            class="primary large"
            onPress={start}
          />
        )}
      </div>
      {offeringSeat && (
        <Dialog title={text.rooms.areYouPlaying} onClose={stopOffering}>
          <JoinForm code={code} onJoined={begin} />
          <Button label={text.rooms.startWithoutMe} onPress={begin} />
        </Dialog>
      )}
      {changing && (
        <Dialog title={text.rooms.changeGame} onClose={() => setChanging(false)}>
          <PlanForm
            submit={text.rooms.save}
            from={next}
            onSubmit={(seconds, plan) =>
              connection.request("POST", "", { seconds, next: plan }).then(() => setChanging(false))
            }
          />
        </Dialog>
      )}
    </footer>
  );
}

/** This button gives the leader a seat. */
export function PlayToo({ connection, room }: RoomProps): VNode {
  const { text } = useFullApp();
  const [joining, setJoining] = useState(false);
  const close = (): void => setJoining(false);
  const open = (): void => setJoining(true);
  return (
    <>
      <Button label={text.rooms.playToo} onPress={open} />
      {joining && (
        <Dialog title={text.rooms.playToo} onClose={close}>
          <JoinForm code={room.code} onJoined={() => connection.refresh().then(close)} />
        </Dialog>
      )}
    </>
  );
}
