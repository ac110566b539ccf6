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
  // Fixed as it opens, since deleting changes what it is read from.
  const whatStays = useMemo(
    () => (syncer.state ? syncText.eraseUnlinks : groups.value.length > 0 && syncText.eraseLeavesGroups),
    [],
  );
  // With no other device and no recovery link, a place in a group could never be used or given up again.
  const isOnlyCopy = whatStays === syncText.eraseLeavesGroups;
  const onServerToo = useSignal(isOnlyCopy);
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
            checked={onServerToo.value}
            onChange={(event) => {
              onServerToo.value = event.currentTarget.checked;
            }}
          />
          <span>
            {isOnlyCopy ? syncText.eraseAndLeave : syncText.eraseOnServer}
            <small>{isOnlyCopy ? syncText.eraseLeavesNote : syncText.eraseOnServerNote}</small>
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
