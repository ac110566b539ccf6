import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { postLimits } from "./post-limits.ts";

const from = (address) => ({ headers: { "x-forwarded-for": address }, socket: {} });
const outcomeOf = (attempt) =>
  (async () => attempt())().then(
    () => "taken",
    (error) => error.headers?.["Retry-After"] ?? error.message,
  );

function fakeClock() {
  const clock = vi.spyOn(performance, "now");
  onTestFinished(() => clock.mockRestore());
  return (second) => {
    clock.mockReturnValue(second * 1000);
    // The cache keeps a reading of the clock for a millisecond.
    return sleep(5);
  };
}

test("an address may post again a minute after its first post, however often it was refused", async () => {
  const setClock = fakeClock();
  const limits = postLimits({ rateLimit: 2, storageLimit: 0, trustProxy: true });
  const answers = [];
  for (const second of [1, 2, 3, 51, 62, 63, 64]) {
    await setClock(second);
    answers.push(await outcomeOf(() => limits.countPost(from("192.0.2.1"))));
  }
  expect(answers).toEqual(["taken", "taken", "58", "10", "taken", "taken", "58"]);
});

test("an address stores up to its limit in a day, and a write that fails costs nothing", async () => {
  const setClock = fakeClock();
  const limits = postLimits({ rateLimit: 0, storageLimit: 1, trustProxy: true });
  const store = (address, write = async () => {}) =>
    outcomeOf(() => limits.countStorage(from(address), 500_000, write));
  await setClock(1);
  expect(await store("192.0.2.1", () => Promise.reject(new Error("down")))).toBe("down");
  expect(await Promise.all([1, 2, 3].map(() => store("192.0.2.1")))).toEqual(["taken", "taken", "86400"]);
  expect(await store("192.0.2.2")).toBe("taken");
  await setClock(86_402);
  expect(await store("192.0.2.1")).toBe("taken");
});

test.each([
  ["2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", true],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
  ["192.0.2.1", "::ffff:192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["192.0.2.1:5000", "192.0.2.1:5001", true],
  ["[2001:db8::1]:5000", "2001:db8::1", true],
])("%s and %s count as one address: %s", async (first, second, same) => {
  const limits = postLimits({ rateLimit: 1, storageLimit: 0, trustProxy: true });
  limits.countPost(from(first));
  expect((await outcomeOf(() => limits.countPost(from(second)))) !== "taken").toBe(same);
});
