/** This part of Settings links devices, says how sync stands, and undoes it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { localDay } from "../../../core/day.ts";
import { kindOf, kindTitle } from "../../../play/puzzle.ts";
import { parseSaveKey } from "../../../saves/save.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { TaskProblem, useTask } from "../../ui/forms.tsx";
import { useSync } from "./sync.ts";

const UNDOINGS = ["unlink", "changeSecret", "deleteFromServer"] as const;
type Undoing = (typeof UNDOINGS)[number];

export function Devices(): VNode {
  const { text, store, activity } = useFullApp();
  const sync = useSync();
  store.version.value;
  const task = useTask();
  const [asked, setAsked] = useState<Undoing>();
  const [outcome, setOutcome] = useState("");
  const answer = (name: Undoing, confirmed: boolean): void => {
    setAsked(undefined);
    if (!confirmed) return;
    task.run(async () => {
      setOutcome("");
      await sync[name]();
      setOutcome(text.sync.undoings[name].done);
    });
  };
  return (
    <section class="stack" aria-label={text.sync.devices}>
      <h3>{text.sync.devices}</h3>
      {sync.syncer.state ? <SyncStatus /> : <p class="muted">{text.sync.pitch}</p>}
      <div class="choices">
        <Button label={text.sync.titles.showCode} onPress={() => activity.openPanel("showCode")} />
        <div class="actions halves">
          <Button label={text.sync.enterCode} onPress={() => activity.openPanel("enterCode")} />
          <Button label={text.sync.titles.recovery} onPress={() => activity.openPanel("recovery")} />
        </div>
      </div>
      {sync.syncer.state && (
        <details class="erasing">
          <summary>{text.sync.stopOrShutOut}</summary>
          <div class="choices">
            {UNDOINGS.map((name) => (
              <Button key={name} label={text.sync.undoings[name].action} onPress={() => setAsked(name)} />
            ))}
          </div>
        </details>
      )}
      <TaskProblem task={task} />
      {outcome && <p role="status">{outcome}</p>}
      {asked && (
        <Confirm
          title={text.sync.undoings[asked].question}
          text={text.sync.undoings[asked].warning}
          yes={text.sync.undoings[asked].yes}
          no={text.panels.cancel}
          onAnswer={(confirmed) => answer(asked, confirmed)}
        />
      )}
    </section>
  );
}

export function SyncStatus(): VNode {
  const app = useFullApp();
  const { text, store } = app;
  const sync = useSync();
  store.version.value;
  const { syncedAt, refused = [] } = sync.syncer.state ?? {};
  const status = sync.syncer.status.value;
  const trouble = (status === "unreachable" || status === "no-room") && text.sync.troubles[status];
  return (
    <div class="sync-status">
      <p class="muted">
        {[
          syncedAt === undefined
            ? !trouble && text.sync.syncing
            : text.sync.lastSynced(timeAgo(app, syncedAt)),
          trouble,
        ]
          .filter(Boolean)
          .join(" ")}
      </p>
      <Button label={text.sync.syncNow} class="quiet" onPress={() => sync.syncer.sync()} />
      {refused.length > 0 && <p class="caution">{text.sync.notSynced(refused.map(nameOfSave))}</p>}
    </div>
  );
}

function timeAgo({ text, now }: FullApp, time: number): string {
  const minutes = Math.floor((now.value.getTime() - time) / 60_000);
  if (minutes < 1) return text.sync.justNow;
  if (minutes < 60) return text.sync.minutesAgo(minutes);
  return minutes < 24 * 60
    ? text.sync.hoursAgo(Math.floor(minutes / 60))
    : text.sync.onDay(text.printDay(localDay(new Date(time))));
}

function nameOfSave(key: string): string {
  const id = parseSaveKey(key);
  return id ? `${kindTitle(kindOf(id))} (${id.day ?? id.board})` : key;
}
