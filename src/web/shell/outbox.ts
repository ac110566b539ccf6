/** This browser's outbox. */
import { host } from "#host";
import { dailyName, kindTitle } from "../../play/puzzle.ts";
import { RESULTS_PATH } from "../../protocol/site.ts";
import { printDay } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";
import { Outbox } from "../session/outbox.ts";
import { clock, queueParts } from "./browser.ts";
import { notify } from "./notices.tsx";

const POST_PATIENCE_MS = 15_000;

export const outbox: Outbox = new Outbox({
  ...queueParts,
  clock,
  onOtherPuzzle: (id) =>
    notify(`uncounted ${dailyName(id)}`, shellText.notCounted(kindTitle(id), printDay(id.day))),
  async post(body) {
    const response = await fetch(host.apiRoot + RESULTS_PATH, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: AbortSignal.timeout(POST_PATIENCE_MS),
    });
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return { status: response.status, retryAfter, body: response.ok && (await response.json()) };
  },
});
