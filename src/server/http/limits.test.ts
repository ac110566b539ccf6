import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Allowance, Limit, MOST_KEYS } from "./limit.ts";
import { createLimits } from "./limits.ts";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const limitsWith = (options, log = []) =>
  createLimits({ storageLimit: 1, trustProxy: true, ...options }, (line) => log.push(line));
let players = 0;
const from = (address, credential = `${++players}`) => ({ address, credential });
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
    answers.push(await outcomeOf(results.spend(from("a"))));
  }
  expect(answers).toEqual(["taken", "taken", "58", "10", "taken", "taken", "58"]);
});

test("an address stores up to its limit of each kind in a day, and a write that fails costs nothing", async () => {
  const { resultBytes, saveBytes } = limitsWith({ rateLimit: 0 });
  await saveBytes.spend(from("a"), 1e6);
  const store = (address, write = async () => {}) =>
    outcomeOf(resultBytes.spendOn(from(address), 500_000, write));
  expect(await store("a", () => Promise.reject(new Error("down")))).toBe("down");
  expect(await Promise.all([1, 2, 3].map(() => store("a")))).toEqual(["taken", "taken", "86400"]);
  expect(await store("b")).toBe("taken");
  waitUntil(86_401);
  expect(await store("a")).toBe("taken");
});

test("a write that is too large costs nothing, and rooms may store ten times as much", async () => {
  const { roomBytes } = limitsWith();
  await roomBytes.spend(from("a"), 6e6);
  await expect(roomBytes.spend(from("a"), 6e6)).rejects.toThrow("10 MB in a day, in rooms");
  expect(await outcomeOf(roomBytes.spend(from("a"), 4e6))).toBe("taken");
});

test.each([
  ["results", 120, 15_000, "60"],
  ["syncs", 300, 15_000, "60"],
  ["deviceChanges", 120, 15_000, "60"],
  ["groupChanges", 120, 15_000, "60"],
  ["groups", 40, 2000, "3600"],
  ["joins", 100, 10_000, "3600"],
  ["moves", 20, 3000, "1"],
  ["roomRequests", 50, 3000, "1"],
  ["streams", 30, 3000, "10"],
  ["resultBytes", 2e6, 20e6, "86400"],
  ["saveBytes", 25e6, 500e6, "86400"],
  ["deviceBytes", 1e5, 10e6, "86400"],
  ["groupBytes", 5e5, 20e6, "86400"],
  ["roomBytes", 10e6, 100e6, "86400"],
])(
  "%s stop at %i for a player and %i for an address, with a wait of %s seconds and one line each",
  async (name, own, all, wait) => {
    const log = [];
    const limit = limitsWith({ storageLimit: undefined }, log)[name];
    const spend = (sender, points) => outcomeOf(limit.spend(sender, points));
    const greedy = from("a");
    expect([await spend(greedy, own), await spend(greedy), await spend(greedy)]).toEqual([
      "taken",
      wait,
      wait,
    ]);
    for (let left = all - own; left > 0; left -= own) await limit.spend(from("a"), Math.min(left, own));
    expect([await spend(from("a")), await spend(from("a")), await spend(from("b"))]).toEqual([
      wait,
      wait,
      "taken",
    ]);
    expect(log).toEqual(
      ["player", "address"].map((who) => expect.stringMatching(`one ${who} .*--(rate|storage)-limit`)),
    );
    await limit.refund(greedy);
    expect(await spend(greedy)).toBe("taken");
  },
);

test("past the most keys, a limit forgets the one that was used longest ago", async () => {
  const limit = new Limit([new Allowance("address", 1, 0, () => new Error("refused"))]);
  for (let key = 0; key <= MOST_KEYS; key++) await limit.spend(from(`${key}`));
  expect([await outcomeOf(limit.spend(from("1"))), await outcomeOf(limit.spend(from("0")))]).toEqual([
    "refused",
    "taken",
  ]);
});

test.each([
  ["2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", true],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
  ["192.0.2.1", "::ffff:192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["192.0.2.1:5000", "192.0.2.1:5001", true],
  ["[2001:db8::1]:5000", "2001:db8::1", true],
])("%s and %s count as one address: %s", (first, second, same) => {
  const keyOf = (address) => limitsWith().addressOf({ headers: { "x-forwarded-for": address }, socket: {} });
  expect(keyOf(first) === keyOf(second)).toBe(same);
});
