/** Takes a code or a recovery link, says what joining will do, and only then does it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { countSaves } from "../../saves/collection.ts";
import { panelText } from "../messages/panels.ts";
import { syncText as text } from "../messages/sync.ts";
import { Form, useTask } from "../player/forms.tsx";
import { Refused, syncer } from "../player/server.ts";
import { openPanel } from "../shell/activity.ts";
import { Button } from "../shell/controls.tsx";
import { Field, keptIn } from "../shell/field.tsx";
import { store } from "../storage/store.ts";
import { join, type Key, readKey } from "./actions.ts";
import { arrivedLink } from "./background.ts";
import { SyncStatus } from "./devices.tsx";

export function EnterCode(): VNode {
  const task = useTask();
  const typed = useSignal("");
  const key = useSignal<Key | undefined>(readKey(arrivedLink.peek()));
  const joined = useSignal<"linked" | "already" | undefined>(undefined);
  useEffect(() => {
    if (arrivedLink.peek() && !key.peek()) task.fail(text.brokenLink);
    arrivedLink.value = "";
  }, []);

  if (joined.value) {
    return (
      <div class="stack centred">
        <p role="status">{joined.value === "linked" ? text.linked(countSaves(store)) : text.alreadyLinked}</p>
        {syncer.state?.syncedAt === undefined && <SyncStatus />}
        <Button label={text.done} class="primary" onPress={() => openPanel(undefined)} />
      </div>
    );
  }

  const chosen = key.value;
  if (!chosen) {
    const read = (): void => {
      key.value = readKey(typed.value);
      task.fail(key.value ? "" : text.notACode);
    };
    return (
      <Form key="code" task={task} submit={text.next} onSubmit={read}>
        <p>{text.whereIsCode}</p>
        <Field label={text.codeOrLink} {...keptIn(typed)} class="code-field" placeholder={text.exampleCode} />
      </Form>
    );
  }

  const wrong = "code" in chosen ? text.wrongCode : text.deadLink;
  const causes = { 401: wrong, 404: wrong, 409: text.tooMuch };
  const games = countSaves(store);
  const link = (): void =>
    task.run(async () => {
      const isNew = await join(chosen).catch((error: unknown) => {
        // The same key would only fail again.
        if (error instanceof Refused && error.status in causes) key.value = undefined;
        throw error;
      });
      joined.value = isNew ? "linked" : "already";
    }, causes);
  return (
    <>
      <Form key="confirm" task={task} submit={"code" in chosen ? text.link : text.recover} onSubmit={link}>
        <p>{"code" in chosen ? text.becomeOne : text.bringsBack}</p>
        <ul class="points-list">
          <li>{text.gamesJoin(games)}</li>
          {games > 0 && <li>{text.betterStays}</li>}
          <li>{text.staysInStep}</li>
          {syncer.state && <li>{text.othersDrop}</li>}
        </ul>
        <p class="caution">{"code" in chosen ? text.strangersCode : text.strangersLink}</p>
      </Form>
      <Button label={panelText.cancel} class="quiet" onPress={() => openPanel(undefined)} />
    </>
  );
}
