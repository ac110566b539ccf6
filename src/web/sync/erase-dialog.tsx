/** Asks before Erase all. It says what becomes of the server's copy, and lets the player have that deleted too. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { groups } from "../friends/groups.ts";
import { syncText } from "../messages/sync.ts";
import { TaskProblem, useTask } from "../player/forms.tsx";
import { syncer } from "../player/server.ts";
import { Button } from "../shell/controls.tsx";
import { type ConfirmProps, Dialog } from "../shell/dialog.tsx";
import { deleteFromServer } from "./actions.ts";

export function EraseDialog({ title, text, yes, no, onAnswer }: ConfirmProps): VNode {
  const task = useTask();
  const onServerToo = useSignal(false);
  // Fixed as it opens, since deleting changes what it is read from.
  const whatStays = useMemo(
    () => (syncer.state ? syncText.eraseUnlinks : groups.value.length > 0 && syncText.eraseLeavesGroups),
    [],
  );
  const erase = (): void =>
    task.run(async () => {
      if (onServerToo.value) await deleteFromServer();
      onAnswer(true);
    });
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{whatStays && !onServerToo.value ? whatStays : text}</p>
      {whatStays && (
        <label class="switch">
          <input
            type="checkbox"
            onChange={(event) => {
              onServerToo.value = event.currentTarget.checked;
            }}
          />
          <span>
            {syncText.eraseOnServer}
            <small>{syncText.eraseOnServerNote}</small>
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
