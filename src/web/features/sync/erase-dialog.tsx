/** Asks before Erase all. It says what becomes of the server's copy, and lets the player have that deleted too. */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import { type ConfirmProps, Dialog } from "../../ui/dialog.tsx";
import { TaskProblem, useTask } from "../../ui/forms.tsx";
import { useGroups } from "../groups/groups.ts";
import { useSync } from "./sync.ts";

export function EraseDialog({ title, text: warning, yes, no, onAnswer }: ConfirmProps): VNode {
  const { text } = useFullApp();
  const groups = useGroups();
  const sync = useSync();
  const task = useTask();
  // The warning is fixed as the dialog opens, since deleting changes what it is read from.
  const whatStays = useMemo(
    () =>
      sync.syncer.state
        ? text.sync.eraseUnlinks
        : groups.list.value.length > 0 && text.sync.eraseLeavesGroups,
    [],
  );
  // With no other device and no recovery link, a place in a group could never be used or given up again.
  const isOnlyCopy = whatStays === text.sync.eraseLeavesGroups;
  const [onServerToo, setOnServerToo] = useState(isOnlyCopy);
  const erase = (): void =>
    task.run(async () => {
      if (onServerToo) await sync.deleteFromServer();
      onAnswer(true);
    });
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{whatStays && !onServerToo ? whatStays : warning}</p>
      {whatStays && (
        <label class="switch">
          <input
            type="checkbox"
            checked={onServerToo}
            onChange={(event) => setOnServerToo(event.currentTarget.checked)}
          />
          <span>
            {isOnlyCopy ? text.sync.eraseAndLeave : text.sync.eraseOnServer}
            <small>{isOnlyCopy ? text.sync.eraseLeavesNote : text.sync.eraseOnServerNote}</small>
          </span>
        </label>
      )}
      <TaskProblem task={task} />
      <div class="actions">
        <Button label={no} onPress={() => onAnswer(false)} />
        <Button label={yes} class="primary" onPress={erase} />
      </div>
    </Dialog>
  );
}
