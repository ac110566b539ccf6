import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { rateLimit } from "./rate-limit.ts";

test("an address may post again a minute after its first post, however often it was refused", async () => {
  const clock = vi.spyOn(performance, "now");
  const limit = rateLimit(2, false);
  const context = { env: { incoming: { headers: {}, socket: { remoteAddress: "192.0.2.1" } } } };
  const answers = [];
  for (const second of [1, 2, 3, 51, 62, 63, 64]) {
    clock.mockReturnValue(second * 1000);
    // The cache keeps a reading of the clock for a millisecond.
    await sleep(5);
    answers.push(await limit(context, async () => "taken").catch(({ headers }) => headers["Retry-After"]));
  }
  clock.mockRestore();
  expect(answers).toEqual(["taken", "taken", "58", "10", "taken", "taken", "58"]);
});
