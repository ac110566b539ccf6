import { Writable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { requestLog } from "./request-log.ts";

test("a log that nobody reads holds about a megabyte, and drops the rest", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const unread = new Writable({ write() {} });
  const log = requestLog(unread);
  const request = {
    env: { incoming: { method: "GET", url: "/".padEnd(10_000, "x") } },
    res: { status: 404 },
  };
  for (let count = 0; count < 300; count++) {
    await log(request, async () => {});
    vi.runAllTimers();
  }
  expect(unread.writableLength / 1e6).toBeCloseTo(1, 1);
});
