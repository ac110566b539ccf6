/** Asks before Erase all. It says what becomes of the server's copy, and of any game that has yet to reach it. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HoldingsSchema } from "../../../protocol/sync.ts";
import { PLAYER_KEY } from "../../../saves/store.ts";
import { useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import { type ConfirmProps, Dialog } from "../../ui/dialog.tsx";
import { TaskProblem, useTask } from "../../ui/forms.tsx";
import { useOutbox } from "../standings/posting.ts";
import { nameOfSave } from "./devices.tsx";
import { useSync } from "./sync.ts";

export function EraseDialog({ title, text: warning, yes, no, onAnswer }: ConfirmProps): VNode {
  const { text, store, server } = useFullApp();
  const [sync, outbox, task] = [useSync(), useOutbox(), useTask()];
  // These are fixed as the dialog opens, since deleting changes what they are read from.
  const [hasPlayer] = useState(store.get(PLAYER_KEY) !== undefined);
  // Showing a code does not link a device, and only the server knows whether the code was used.
  const [isShared, setIsShared] = useState(sync.isLinkedByCodes() ? undefined : sync.isLinked());
  const [choice, setChoice] = useState<boolean>();
  useEffect(() => {
    void sync.syncer.sync();
    void outbox.send();
    if (isShared !== undefined) return;
    server.ask("GET", "me", { answer: HoldingsSchema }).then(
      ({ linked }) => setIsShared(linked === true),
      () => setIsShared(true),
    );
  }, []);

  // With no other device and no recovery link, nobody could ever use the server's copy, or run its groups.
  const onServerToo = choice ?? (hasPlayer && !isShared);
  sync.syncer.status.value;
  outbox.heldUp.value;
  const unsent = sync.syncer.waiting.map(nameOfSave);
  const erase = (): void =>
    task.run(async () => {
      await (onServerToo ? sync.deleteFromServer() : sync.signOff());
      onAnswer(true);
    });
  // Nothing can be agreed to until the dialog can say what will happen.
  if (isShared === undefined)
    return (
      <Dialog title={title} onClose={() => onAnswer(false)}>
        <p role="status">{text.sync.working}</p>
      </Dialog>
    );
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>
        {onServerToo || !hasPlayer ? warning : isShared ? text.sync.eraseUnlinks : text.sync.eraseStrands}
      </p>
      {!onServerToo && unsent.length + outbox.countWaiting() > 0 && (
        <p class="caution" role="status">
          {text.sync.notYetSent(unsent)}
        </p>
      )}
      {hasPlayer && (
        <label class="switch">
          <input
            type="checkbox"
            checked={onServerToo}
            onChange={(event) => setChoice(event.currentTarget.checked)}
          />
          <span>
            {text.sync.eraseOnServer}
            <small>{isShared ? text.sync.eraseOnServerNote : onServerToo && text.sync.eraseLeavesNote}</small>
          </span>
        </label>
      )}
      <TaskProblem task={task} />
      {task.problem && onServerToo && <p>{text.sync.eraseHereOnly}</p>}
      <div class="actions">
        <Button label={no} onPress={() => onAnswer(false)} />
        <Button label={task.busy ? text.sync.working : yes} class="primary" onPress={erase} />
      </div>
    </Dialog>
  );
}
