/** Shows the code that another device needs, until it is used. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { CODE_MINUTES } from "../../protocol/sync.ts";
import { shellText } from "../messages/shell.ts";
import { syncText as text } from "../messages/sync.ts";
import { TaskProblem, useTask } from "../player/forms.tsx";
import { QrCode } from "../player/qr-code.tsx";
import { ask, Refused, syncer } from "../player/server.ts";
import { openPanel } from "../shell/activity.ts";
import { Button } from "../shell/controls.tsx";
import { linkWith, newCode, turnOn } from "./actions.ts";

const POLL_MS = 2000;
/** A little short of the server's time, so that a code that has run out is never taken for one that was used. */
const LIFE_MS = CODE_MINUTES * 60_000 - 20_000;

export function ShowCode(): VNode {
  const task = useTask();
  const shown = useSignal<{ readonly code: string; readonly until: number } | "used" | "old" | undefined>(
    undefined,
  );
  const renew = (): void =>
    task.run(async () => {
      const until = Date.now() + LIFE_MS;
      shown.value = { code: await newCode(), until };
      void turnOn();
    });
  useEffect(renew, []);

  const state = shown.value;
  useEffect(() => {
    if (typeof state !== "object") return undefined;
    const check = async (): Promise<void> => {
      const gone = await ask("GET", `pairings/${state.code}`).then(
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
    const timer = state === "used" ? setInterval(() => syncer.sync(), POLL_MS) : undefined;
    return () => {
      clearInterval(timer);
      void syncer.sync();
    };
  }, [state === "used"]);

  if (state === "used") {
    return (
      <div class="stack centred">
        <p role="status">{text.codeUsed}</p>
        <Button label={text.done} class="primary" onPress={() => openPanel(undefined)} />
      </div>
    );
  }
  return (
    <div class="stack centred">
      {typeof state === "object" && (
        <>
          <p>{text.scan}</p>
          <QrCode link={linkWith(state)} />
          <p>{text.orType}</p>
          <p class="link-code" translate={false} data-code={state.code}>
            {`${state.code.slice(0, 4)}-${state.code.slice(4)}`}
          </p>
          <p class="muted">{text.codeNote(CODE_MINUTES)}</p>
        </>
      )}
      {state === "old" && <p role="status">{text.codeOld}</p>}
      {!state && !task.problem && <p class="waiting">{shellText.loading}</p>}
      <TaskProblem task={task} />
      {(state === "old" || task.problem) && <Button label={text.newCode} class="primary" onPress={renew} />}
      <Button label={text.haveCode} class="quiet" onPress={() => openPanel("enterCode")} />
    </div>
  );
}
