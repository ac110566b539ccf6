/** A recovery link brings a player's games back to an empty browser. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useFullApp } from "../../platform/app.ts";
import { downloadBackup } from "../../platform/backup-file.ts";
import { Refused } from "../../platform/server.ts";
import { Button } from "../../ui/controls.tsx";
import { Form, useTask } from "../../ui/forms.tsx";
import { LinkToTake } from "../../ui/link-to-take.tsx";
import { linkWith, useSync } from "./sync.ts";

export function Recovery(): VNode {
  const app = useFullApp();
  const { site, text, server } = app;
  const sync = useSync();
  const task = useTask();
  const ready = useSignal(sync.isLinked() && sync.syncer.state?.syncedAt !== undefined);
  // The link is worth nothing until the games are on the server.
  const make = (): void =>
    task.run(async () => {
      await sync.turnOn();
      if (sync.syncer.state?.syncedAt === undefined) throw new Refused(0);
      ready.value = true;
    });
  useEffect(() => void (ready.value && sync.syncer.change({ linkMade: true })), [ready.value]);

  if (!ready.value) {
    return (
      <>
        <Form task={task} submit={text.sync.makeLink} onSubmit={make}>
          <p>{text.sync.whyRecovery}</p>
          <p>{text.sync.howRecovery}</p>
        </Form>
        <Button label={text.sync.fileInstead} class="quiet" onPress={() => downloadBackup(app)} />
      </>
    );
  }
  return (
    <div class="stack">
      <p>{text.sync.keepLink}</p>
      <LinkToTake
        label={text.sync.titles.recovery}
        link={linkWith(site, { secret: server.player() })}
        message={text.sync.linkMessage}
        onTaken={() => sync.syncer.change({ linkTaken: true })}
      />
      <p class="caution">{text.sync.linkIsSecret}</p>
      <p class="muted">{text.sync.beforeInstalling}</p>
    </div>
  );
}
