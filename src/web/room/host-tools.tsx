/** What a host can do: start and end rounds, change the game, lock the room, remove a player and take the results. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { localDay } from "../../core/day.ts";
import type { RoomPlayer } from "../../protocol/rooms.ts";
import { placeText } from "../messages/places.ts";
import { roomText as text } from "../messages/room.ts";
import { shellText } from "../messages/shell.ts";
import { syncText } from "../messages/sync.ts";
import { TaskProblem, useTask } from "../player/forms.tsx";
import { ask, askForFile } from "../player/server.ts";
import { AskFirst } from "../shell/ask-first.tsx";
import { Button, ICONS, Icon } from "../shell/controls.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { PLACE_ICONS } from "../shell/places.tsx";
import { linkTo } from "../shell/route.ts";
import { rememberRoom, showRoom } from "./entrance.tsx";
import { JoinForm, PlanForm, roomCauses } from "./forms.tsx";
import { Invitation } from "./invitation.tsx";
import { Code, describeNext, Name, type RoomProps } from "./parts.tsx";
import { Removal } from "./removal.tsx";

const PHONE = "(max-width: 30rem), (max-height: 30rem)";
const FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const PADLOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3";

function toggleFullScreen(): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {});
}

export function HostBar(props: RoomProps): VNode {
  const { round, locked, code } = props.room;
  return (
    <header class="bar host-bar">
      <a class="icon-button" href={linkTo("home")} aria-label={shellText.home}>
        <Icon path={ICONS.back} />
      </a>
      <h1>{round ? text.round(round.number) : placeText.names.room}</h1>
      {locked && (
        <span class="locked" role="img" aria-label={text.isLocked} title={text.isLocked}>
          <Icon path={PADLOCK} />
        </span>
      )}
      {round && !locked && <Code code={code} />}
      {document.fullscreenEnabled && (
        <Button icon={FULL_SCREEN} label={text.fullScreen} onPress={toggleFullScreen} />
      )}
      <SettingsButton {...props} />
    </header>
  );
}

export function SettingsButton(props: RoomProps): VNode {
  const open = useSignal(false);
  const toggle = (): void => {
    open.value = !open.value;
  };
  return (
    <>
      <Button icon={PLACE_ICONS.settings} label={text.settings} onPress={toggle} />
      {open.value && <Settings {...props} onClose={toggle} />}
    </>
  );
}

function Settings({ connection, room, onClose }: RoomProps & { onClose(): void }): VNode {
  const task = useTask();
  const { code, locked, players, phase, removed } = room;
  const run = (work: () => Promise<unknown>): void => task.run(work, roomCauses());
  const [leaver, setLeaver] = useState<RoomPlayer>();
  const readmit = (): void => run(() => connection.request("POST", "", { readmit: true }));
  const end = (): Promise<void> => connection.request("POST", "/end").then(onClose);
  return (
    <Dialog title={text.settings} onClose={onClose}>
      <label class="switch">
        <input
          type="checkbox"
          checked={task.busy ? undefined : locked}
          onChange={({ currentTarget }) =>
            run(() => connection.request("POST", "", { locked: currentTarget.checked }))
          }
        />
        <span>
          {text.lock}
          <small>{text.lockNote}</small>
        </span>
      </label>
      <TaskProblem task={task} />
      <div class="actions">
        {phase === "playing" && (
          <AskFirst
            label={text.endRound}
            title={text.endNow}
            warning={text.endWarning}
            no={text.cancel}
            onYes={() => run(end)}
          />
        )}
        {phase !== "lobby" && <DownloadButton room={room} />}
        <AskFirst
          label={text.close}
          title={text.closeNow}
          warning={text.closeWarning}
          no={text.cancel}
          onYes={() => run(() => leaveBy(code, `rooms/${code}`))}
        />
      </div>
      {removed && <Button label={text.readmit(removed)} onPress={readmit} />}
      <h3>{text.players(players.length)}</h3>
      <ul class="roster">
        {players.toReversed().map((player) => (
          <li key={player.id}>
            <Name player={player} room={room} />
            <Button
              icon={ICONS.close}
              label={text.removePlayer(player.nickname)}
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
async function leaveBy(code: string, path: string): Promise<void> {
  await ask("DELETE", path);
  rememberRoom(code);
  showRoom();
}

function DownloadButton({ room: { code } }: Pick<RoomProps, "room">): VNode {
  const task = useTask();
  const download = async (): Promise<void> => {
    const href = URL.createObjectURL(await askForFile(`rooms/${code}/results`));
    const name = `wordgrid-${localDay(new Date())}-${code}.csv`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
  };
  return (
    <>
      <Button label={text.download} onPress={() => task.run(download, roomCauses())} />
      <TaskProblem task={task} />
    </>
  );
}

/** The foot of the lobby and of a round's ending: what comes next, and the press that starts it. */
export function NextRound({ connection, room }: RoomProps): VNode {
  const task = useTask();
  const { you, hostAway, next, round, players, code } = room;
  const changing = useSignal(false);
  const opener = (isOpen: boolean) => (): void => {
    changing.value = isOpen;
  };
  const offeringSeat = useSignal(false);
  const stopOffering = (): void => {
    offeringSeat.value = false;
  };
  const begin = (): void => {
    stopOffering();
    task.run(() => connection.request("POST", "/rounds"), roomCauses());
  };
  const start = (): void => {
    if (players.length === 0) task.fail(text.needsAPlayer);
    // A phone is no big screen, so its host most likely means to play.
    else if (!round && !you.id && matchMedia(PHONE).matches) offeringSeat.value = true;
    else begin();
  };
  const leave = (): void => task.run(() => leaveBy(code, `rooms/${code}/players/${you.id}`), roomCauses());
  return (
    <footer class="next-round">
      <div class="coming">
        <p dir="auto">{round ? text.comingNext(describeNext(room)) : describeNext(room)}</p>
        {!you.host && <p role="status">{hostAway ? text.hostAway : text.waitingForHost}</p>}
        <TaskProblem task={task} />
      </div>
      <div class="actions">
        {you.host && <Button label={text.changeGame} class="quiet" onPress={opener(true)} />}
        {you.host && round && <DownloadButton room={room} />}
        {!you.id && <PlayToo connection={connection} room={room} />}
        {!you.host && (
          <AskFirst
            label={text.leave}
            class="quiet"
            title={text.leaveNow}
            warning={text.leaveWarning}
            no={text.cancel}
            onYes={leave}
          />
        )}
        {(you.host || hostAway) && (
          <Button
            label={task.busy ? syncText.working : round ? text.nextRound : text.start}
            class="primary large"
            onPress={start}
          />
        )}
      </div>
      {offeringSeat.value && (
        <Dialog title={text.areYouPlaying} onClose={stopOffering}>
          <JoinForm code={code} onJoined={begin} />
          <Button label={text.onlyHost} onPress={begin} />
        </Dialog>
      )}
      {changing.value && (
        <Dialog title={text.changeGame} onClose={opener(false)}>
          <PlanForm
            submit={text.save}
            from={next}
            onSubmit={(plan) => connection.request("POST", "", { next: plan }).then(opener(false))}
          />
        </Dialog>
      )}
    </footer>
  );
}

/** Gives the host a seat. */
export function PlayToo({ connection, room }: RoomProps): VNode {
  const joining = useSignal(false);
  const close = (): void => {
    joining.value = false;
  };
  const open = (): void => {
    joining.value = true;
  };
  return (
    <>
      <Button label={text.playToo} onPress={open} />
      {joining.value && (
        <Dialog title={text.playToo} onClose={close}>
          <JoinForm code={room.code} onJoined={() => connection.refresh().then(close)} />
        </Dialog>
      )}
    </>
  );
}
