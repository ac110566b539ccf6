/** This part of Settings links devices, says how sync stands, and undoes it. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { localDay } from "../../../core/day.ts";
import { kindOf } from "../../../play/puzzle.ts";
import { parseSaveKey } from "../../../saves/save.ts";
import { kindName } from "../../messages/names.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import { AskFirst, TaskProblem, useTask } from "../../ui/forms.tsx";
import { useSync } from "./sync.ts";

type Undoing = "unlink" | "changeSecret" | "deleteFromServer";

export function Devices(): VNode {
  const { text, store, activity } = useFullApp();
  const sync = useSync();
  store.version.value;
  return (
    <section class="stack" aria-label={text.sync.devices}>
      <h3>{text.sync.devices}</h3>
      {sync.isLinked() ? <SyncStatus /> : <p class="muted">{text.sync.pitch}</p>}
      <div class="choices">
        <Button label={text.sync.titles.showCode} onPress={() => activity.openPanel("showCode")} />
        <div class="actions halves">
          <Button label={text.sync.enterCode} onPress={() => activity.openPanel("enterCode")} />
          <Button label={text.sync.titles.recovery} onPress={() => activity.openPanel("recovery")} />
        </div>
      </div>
      <Undoings
        names={["unlink", "changeSecret"]}
        wrap={(buttons) =>
          sync.isLinked() && (
            <details class="erasing">
              <summary>{text.sync.stopOrShutOut}</summary>
              {buttons}
            </details>
          )
        }
      />
    </section>
  );
}

/** Anyone can delete what the server holds, whether or not they have linked a device. */
export function DeleteFromServer(): VNode {
  return <Undoings names={["deleteFromServer"]} wrap={(buttons) => <div class="erasing">{buttons}</div>} />;
}

/** Each button asks before it acts. The outcome is outside `wrap`, since acting may take the buttons away. */
function Undoings({
  names,
  wrap,
}: {
  names: readonly Undoing[];
  wrap(buttons: VNode): VNode | false;
}): VNode {
  const { text } = useFullApp();
  const sync = useSync();
  const task = useTask();
  const [outcome, setOutcome] = useState("");
  const act = (name: Undoing): void =>
    task.run(async () => {
      setOutcome("");
      await sync[name]();
      setOutcome(text.sync.undoings[name].done);
    });
  const buttons = names.map((name) => {
    const { action, question, warning, yes } = text.sync.undoings[name];
    const words = { label: action, title: question, warning, yes, no: text.panels.cancel };
    return <AskFirst key={name} {...words} onYes={() => act(name)} />;
  });
  return (
    <>
      {wrap(<div class="choices">{buttons}</div>)}
      <TaskProblem task={task} />
      {outcome && <p role="status">{outcome}</p>}
    </>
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

export function nameOfSave(key: string): string {
  const id = parseSaveKey(key);
  return id ? `${kindName(kindOf(id))} (${id.day ?? id.board})` : key;
}
