/** The part of Settings that links devices, says how sync stands, and undoes it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { localDay } from "../../core/day.ts";
import { kindOf, kindTitle } from "../../play/puzzle.ts";
import { parseSaveKey } from "../../saves/save.ts";
import { printDay } from "../messages/locale.ts";
import { panelText } from "../messages/panels.ts";
import { syncText as text } from "../messages/sync.ts";
import { TaskProblem, useTask } from "../player/forms.tsx";
import { syncer } from "../player/server.ts";
import { openPanel } from "../shell/activity.ts";
import { Button } from "../shell/controls.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { now } from "../shell/today.ts";
import { store } from "../storage/store.ts";
import { changeSecret, deleteFromServer, unlink } from "./actions.ts";

const UNDOINGS = { unlink, changeSecret, deleteFromServer };
type Undoing = keyof typeof UNDOINGS;

export function Devices(): VNode {
  store.version.value;
  const task = useTask();
  const asking = useSignal<Undoing | undefined>(undefined);
  const outcome = useSignal("");
  const askAbout = (name: Undoing | undefined): void => {
    asking.value = name;
  };
  const answer = (name: Undoing, confirmed: boolean): void => {
    askAbout(undefined);
    if (!confirmed) return;
    task.run(async () => {
      outcome.value = "";
      await UNDOINGS[name]();
      outcome.value = text.undoings[name].done;
    });
  };
  const asked = asking.value;
  return (
    <section class="stack" aria-label={text.devices}>
      <h3>{text.devices}</h3>
      {syncer.state ? <SyncStatus /> : <p class="muted">{text.pitch}</p>}
      <div class="choices">
        <Button label={text.titles.showCode} onPress={() => openPanel("showCode")} />
        <div class="actions halves">
          <Button label={text.enterCode} onPress={() => openPanel("enterCode")} />
          <Button label={text.titles.recovery} onPress={() => openPanel("recovery")} />
        </div>
      </div>
      {syncer.state && (
        <details class="erasing">
          <summary>{text.stopOrShutOut}</summary>
          <div class="choices">
            {(Object.keys(UNDOINGS) as Undoing[]).map((name) => (
              <Button key={name} label={text.undoings[name].action} onPress={() => askAbout(name)} />
            ))}
          </div>
        </details>
      )}
      <TaskProblem task={task} />
      {outcome.value && <p role="status">{outcome.value}</p>}
      {asked && (
        <Confirm
          title={text.undoings[asked].question}
          text={text.undoings[asked].warning}
          yes={text.undoings[asked].yes}
          no={panelText.cancel}
          onAnswer={(confirmed) => answer(asked, confirmed)}
        />
      )}
    </section>
  );
}

export function SyncStatus(): VNode {
  store.version.value;
  const { syncedAt, refused = [] } = syncer.state ?? {};
  const status = syncer.status.value;
  const trouble = (status === "unreachable" || status === "no-room") && text.troubles[status];
  return (
    <div class="sync-status">
      <p class="muted">
        {[syncedAt === undefined ? !trouble && text.syncing : text.lastSynced(timeAgo(syncedAt)), trouble]
          .filter(Boolean)
          .join(" ")}
      </p>
      <Button label={text.syncNow} class="quiet" onPress={() => syncer.sync()} />
      {refused.length > 0 && <p class="caution">{text.notSynced(refused.map(nameOfSave))}</p>}
    </div>
  );
}

function timeAgo(time: number): string {
  const minutes = Math.floor((now.value.getTime() - time) / 60_000);
  if (minutes < 1) return text.justNow;
  if (minutes < 60) return text.minutesAgo(minutes);
  return minutes < 24 * 60
    ? text.hoursAgo(Math.floor(minutes / 60))
    : text.onDay(printDay(localDay(new Date(time))));
}

function nameOfSave(key: string): string {
  const id = parseSaveKey(key);
  return id ? `${kindTitle(kindOf(id))} (${id.day ?? id.board})` : key;
}
