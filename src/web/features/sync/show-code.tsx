/** Shows the code that another device needs, until it is used. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { CODE_MINUTES } from "../../../protocol/sync.ts";
import { useFullApp } from "../../platform/app.ts";
import { Refused } from "../../platform/server.ts";
import { Button } from "../../ui/controls.tsx";
import { TaskProblem, useTask } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { linkWith, useSync } from "./sync.ts";

const POLL_MS = 2000;
/** A code's life here is a little short of the server's, so that one that has run out is never taken for one that was used. */
const LIFE_MS = CODE_MINUTES * 60_000 - 20_000;

export function ShowCode(): VNode {
  const { site, text, server, activity } = useFullApp();
  const sync = useSync();
  const task = useTask();
  const shown = useSignal<{ readonly code: string; readonly until: number } | "used" | "old" | undefined>(
    undefined,
  );
  const renew = (): void =>
    task.run(async () => {
      const until = Date.now() + LIFE_MS;
      shown.value = { code: await sync.newCode(), until };
      void sync.turnOn();
    });
  useEffect(renew, []);

  const state = shown.value;
  useEffect(() => {
    if (typeof state !== "object") return undefined;
    const check = async (): Promise<void> => {
      const gone = await server.ask("GET", `pairings/${state.code}`).then(
        () => false,
        (error: unknown) => error instanceof Refused && error.status === 404,
      );
      if (shown.peek() !== state) return;
      if (Date.now() > state.until) shown.value = "old";
      else if (gone) shown.value = "used";
    };
    const timer = setInterval(check, POLL_MS);
    return () => clearInterval(timer);
  }, [state]);

  // The other device is sending its games just now.
  useEffect(() => {
    const timer = state === "used" ? setInterval(() => sync.syncer.sync(), POLL_MS) : undefined;
    return () => {
      clearInterval(timer);
      void sync.syncer.sync();
    };
  }, [state === "used"]);

  if (state === "used") {
    return (
      <div class="stack centred">
        <p role="status">{text.sync.codeUsed}</p>
        <Button label={text.sync.done} class="primary" onPress={() => activity.openPanel(undefined)} />
      </div>
    );
  }
  return (
    <div class="stack centred">
      {typeof state === "object" && (
        <>
          <p>{text.sync.scan}</p>
          <QrCode link={linkWith(site, state)} />
          <p>{text.sync.orType}</p>
          <p class="link-code" translate={false} data-code={state.code}>
            {`${state.code.slice(0, 4)}-${state.code.slice(4)}`}
          </p>
          <p class="muted">{text.sync.codeNote(CODE_MINUTES)}</p>
        </>
      )}
      {state === "old" && <p role="status">{text.sync.codeOld}</p>}
      {!state && !task.problem && <p class="waiting">{text.shell.loading}</p>}
      <TaskProblem task={task} />
      {(state === "old" || task.problem) && (
        <Button label={text.sync.newCode} class="primary" onPress={renew} />
      )}
      <Button label={text.sync.haveCode} class="quiet" onPress={() => activity.openPanel("enterCode")} />
    </div>
  );
}
