import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createLimits, Limit, MOST_KEYS } from "./limits.ts";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const limitsWith = (options) =>
  createLimits({ rateLimit: 300, storageLimit: 1, trustProxy: true, ...options });
const outcomeOf = (attempt) =>
  attempt.then(
    () => "taken",
    (error) => error.headers?.["Retry-After"] ?? error.message,
  );
const waitUntil = (second) => vi.advanceTimersByTime(second * 1000 - Date.now());

test("an address may post again a minute after its first post, however often it was refused", async () => {
  const { results } = limitsWith({ rateLimit: 2 });
  const answers = [];
  for (const second of [1, 2, 3, 51, 62, 63, 64]) {
    waitUntil(second);
    answers.push(await outcomeOf(results.spend("a")));
  }
  expect(answers).toEqual(["taken", "taken", "58", "10", "taken", "taken", "58"]);
});

test("an address stores up to its limit in a day, and a write that fails costs nothing", async () => {
  const { bytes } = limitsWith({ rateLimit: 0 });
  const store = (address, write = async () => {}) => outcomeOf(bytes.spendOn(address, 500_000, write));
  expect(await store("a", () => Promise.reject(new Error("down")))).toBe("down");
  expect(await Promise.all([1, 2, 3].map(() => store("a")))).toEqual(["taken", "taken", "86400"]);
  expect(await store("b")).toBe("taken");
  waitUntil(86_401);
  expect(await store("a")).toBe("taken");
});

test("a write that is too large costs nothing, and rooms may store ten times as much", async () => {
  const { roomBytes } = limitsWith();
  await roomBytes.spend("a", 6e6);
  await expect(roomBytes.spend("a", 6e6)).rejects.toThrow("10 MB in rooms");
  expect(await outcomeOf(roomBytes.spend("a", 4e6))).toBe("taken");
});

test.each([
  ["moves", 20, "1"],
  ["roomRequests", 2000, "1"],
  ["joins", 2000, "3600"],
  ["streams", 3000, "10"],
])(
  "%s stop at %i for each key, with a wait of %s seconds, until one is refunded",
  async (name, most, wait) => {
    const limit = limitsWith()[name];
    for (let done = 0; done < most; done++) await limit.spend("a");
    await expect(limit.spend("a")).rejects.toMatchObject({
      status: 429,
      message: expect.stringContaining(`${most}`),
      headers: { "Retry-After": wait },
    });
    await limit.refund("a");
    expect(await Promise.all(["a", "b"].map((key) => outcomeOf(limit.spend(key))))).toEqual([
      "taken",
      "taken",
    ]);
  },
);

test("past the most keys, a limit forgets the one that was used longest ago", async () => {
  const limit = new Limit(1, 0, "");
  for (let key = 0; key <= MOST_KEYS; key++) await limit.spend(`${key}`);
  expect([await outcomeOf(limit.spend("1")), await outcomeOf(limit.spend("0"))]).toEqual(["10", "taken"]);
});

test.each([
  ["2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", true],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
  ["192.0.2.1", "::ffff:192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["192.0.2.1:5000", "192.0.2.1:5001", true],
  ["[2001:db8::1]:5000", "2001:db8::1", true],
])("%s and %s count as one address: %s", (first, second, same) => {
  const from = (address) => limitsWith().addressOf({ headers: { "x-forwarded-for": address }, socket: {} });
  expect(from(first) === from(second)).toBe(same);
});
