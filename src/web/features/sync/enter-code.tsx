/** Takes a code or a recovery link, says what joining will do, and only then does it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { countSaves } from "../../../saves/collection.ts";
import { useFullApp } from "../../platform/app.ts";
import { Refused } from "../../platform/server.ts";
import { Button } from "../../ui/controls.tsx";
import { Field, keptIn } from "../../ui/field.tsx";
import { Form, useTask } from "../../ui/forms.tsx";
import { SyncStatus } from "./devices.tsx";
import { type Key, readKey, useSync } from "./sync.ts";

export function EnterCode(): VNode {
  const { text, store, activity } = useFullApp();
  const sync = useSync();
  const task = useTask();
  const typed = useSignal("");
  const key = useSignal<Key | undefined>(readKey(sync.arrivedLink.peek()));
  const joined = useSignal<"linked" | "already" | undefined>(undefined);
  useEffect(() => {
    if (sync.arrivedLink.peek() && !key.peek()) task.fail(text.sync.brokenLink);
    sync.arrivedLink.value = "";
  }, []);

  if (joined.value) {
    return (
      <div class="stack centred">
        <p role="status">
          {joined.value === "linked" ? text.sync.linked(countSaves(store)) : text.sync.alreadyLinked}
        </p>
        {sync.syncer.state?.syncedAt === undefined && <SyncStatus />}
        <Button label={text.sync.done} class="primary" onPress={() => activity.openPanel(undefined)} />
      </div>
    );
  }

  const chosen = key.value;
  if (!chosen) {
    const read = (): void => {
      key.value = readKey(typed.value);
      task.fail(key.value ? "" : text.sync.notACode);
    };
    return (
      <Form key="code" task={task} submit={text.sync.next} onSubmit={read}>
        <p>{text.sync.whereIsCode}</p>
        <Field
          label={text.sync.codeOrLink}
          {...keptIn(typed)}
          class="code-field"
          placeholder={text.sync.exampleCode}
        />
      </Form>
    );
  }

  const wrong = "code" in chosen ? text.sync.wrongCode : text.sync.deadLink;
  const causes = { 401: wrong, 404: wrong, 409: text.sync.tooMuch };
  const games = countSaves(store);
  const link = (): void =>
    task.run(async () => {
      const isNew = await sync.join(chosen).catch((error: unknown) => {
        // The key is dropped, since it would only fail again.
        if (error instanceof Refused && error.status in causes) key.value = undefined;
        throw error;
      });
      joined.value = isNew ? "linked" : "already";
    }, causes);
  return (
    <>
      <Form
        key="confirm"
        task={task}
        submit={"code" in chosen ? text.sync.link : text.sync.recover}
        onSubmit={link}
      >
        <p>{"code" in chosen ? text.sync.becomeOne : text.sync.bringsBack}</p>
        <ul class="points-list">
          <li>{text.sync.gamesJoin(games)}</li>
          {games > 0 && <li>{text.sync.betterStays}</li>}
          <li>{text.sync.staysInStep}</li>
        </ul>
        <p class="caution">{"code" in chosen ? text.sync.strangersCode : text.sync.strangersLink}</p>
      </Form>
      <Button label={text.panels.cancel} class="quiet" onPress={() => activity.openPanel(undefined)} />
    </>
  );
}
