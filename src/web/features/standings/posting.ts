/** This ties the outbox to the browser's server, store and notices. */

import { dailyName } from "../../../play/puzzle.ts";
import { RESULTS_PATH } from "../../../protocol/site.ts";
import { kindName } from "../../messages/names.ts";
import { type FullApp, serviceContext } from "../../platform/app.ts";
import { PATIENCE_MS } from "../../platform/server.ts";
import { clock } from "../../platform/time.ts";
import { queuePartsOf } from "../puzzles/open-session.ts";
import { Outbox } from "./outbox.ts";

export const [OutboxContext, useOutbox] = serviceContext<Outbox>();

export function createOutbox(app: FullApp): Outbox {
  const { site, text, notices } = app;
  return new Outbox({
    ...queuePartsOf(app),
    clock,
    onOtherPuzzle: (id) =>
      notices.show(`uncounted ${dailyName(id)}`, text.ending.notCounted(kindName(id), text.printDay(id.day))),
    async post(body) {
      const response = await fetch(site.apiRoot + RESULTS_PATH, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body,
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const retryAfter = Number(response.headers.get("Retry-After")) || 0;
      return { status: response.status, retryAfter, body: response.ok && (await response.json()) };
    },
  });
}
