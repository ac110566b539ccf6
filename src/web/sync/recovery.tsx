/** The link that brings a player's games back to an empty browser. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { syncText as text } from "../messages/sync.ts";
import { Form, useTask } from "../player/forms.tsx";
import { currentPlayer } from "../player/identity.ts";
import { LinkToTake } from "../player/link-to-take.tsx";
import { Refused, syncer } from "../player/server.ts";
import { Button } from "../shell/controls.tsx";
import { downloadBackup } from "../storage/backup-file.ts";
import { linkWith, turnOn } from "./actions.ts";

export function Recovery(): VNode {
  const task = useTask();
  const ready = useSignal(syncer.state?.syncedAt !== undefined);
  // The link is worth nothing until the games are on the server.
  const make = (): void =>
    task.run(async () => {
      await turnOn();
      if (syncer.state?.syncedAt === undefined) throw new Refused(0);
      ready.value = true;
    });

  if (!ready.value) {
    return (
      <>
        <Form task={task} submit={text.makeLink} onSubmit={make}>
          <p>{text.whyRecovery}</p>
          <p>{text.howRecovery}</p>
        </Form>
        <Button label={text.fileInstead} class="quiet" onPress={downloadBackup} />
      </>
    );
  }
  return (
    <div class="stack">
      <p>{text.keepLink}</p>
      <LinkToTake
        label={text.titles.recovery}
        link={linkWith({ secret: currentPlayer() })}
        message={text.linkMessage}
        onTaken={() => syncer.change({ linkTaken: true })}
      />
      <p class="caution">{text.linkIsSecret}</p>
      <p class="muted">{text.beforeInstalling}</p>
    </div>
  );
}
