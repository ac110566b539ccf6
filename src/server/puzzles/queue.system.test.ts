import { expect, onTestFinished, test, vi } from "vitest";
import { addDays } from "../../core/day.ts";
import { builtServer, servicesFor } from "../../testing/servers.ts";

async function queueForTest() {
  const queue = builtServer.startDealQueue(builtServer.builtInOffers());
  onTestFinished(queue.close);
  return (day) => queue.deal({ language: "en", id: { game: "griddle", size: 3, day } });
}

test("an idle queue lets its thread go, and deals the same puzzle from a new one", async () => {
  const threads = [];
  const watch = (thread) => threads.push(thread);
  process.on("worker", watch);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    process.off("worker", watch);
  });
  const deal = await queueForTest();
  const first = await deal("2026-06-10");
  await deal("2026-06-11");
  await new Promise((settled) => setImmediate(settled));
  expect(threads).toHaveLength(1);

  vi.runAllTimers();
  vi.useRealTimers();
  await expect.poll(() => threads[0].threadId).toBe(-1);
  expect([JSON.parse(first.json).number, await deal("2026-06-10"), threads.length]).toEqual([161, first, 2]);
});

test("while eight crawl the archive from its newest day, day 1 takes its turn and today goes next", async () => {
  const deal = await queueForTest();
  let [asked, dealt] = [0, 0];
  const crawl = async () => {
    while (asked < 200) await deal(addDays("2026-12-01", -asked++)).then(() => dealt++);
  };
  const crawls = Array.from({ length: 8 }, crawl);
  const [first, today] = await Promise.all(
    ["2026-01-01", "2026-12-25"].map((day) => deal(day).then(() => dealt)),
  );
  expect(first).toBeLessThanOrEqual(2 * 8);
  expect(today).toBeLessThanOrEqual(2);
  await Promise.all(crawls);
});

test("a daily is dealt only if one of those who asked for it is still waiting", async () => {
  const { dailies } = await servicesFor({ onTestFinished }, ":memory:");
  const days = Array.from({ length: 40 }, (_, offset) => addDays("2026-03-01", offset));
  const [gone, staying] = [{ closed: false }, { closed: false }];
  const ask = (day, caller) => dailies.puzzle({ game: "griddle", size: 3, day, language: "en" }, caller);
  const asked = [...days.map((day) => ask(day, gone)), ask(days[20], staying)];
  gone.closed = true;
  const dealt = (await Promise.allSettled(asked)).flatMap(({ value }) => value?.day ?? []);
  expect([dealt, (await ask(days[30], staying)).day]).toEqual([[days[20], days[20]], days[30]]);
});
