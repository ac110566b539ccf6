import { expect, test, vi } from "vitest";
import { loadPacked } from "../lexicon/built-in.ts";
import { startDealer } from "./dealer.ts";

test("a dealer that has let its worker go deals the same puzzle again", async () => {
  const dealer = startDealer(await loadPacked());
  const deal = () => dealer.deal({ game: "griddle", day: "2026-06-10" });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  try {
    const first = await deal();
    await new Promise((settled) => setImmediate(settled));
    expect(vi.getTimerCount()).toBe(1);
    vi.runAllTimers();
    expect([JSON.parse(first.json).number, await deal()]).toEqual([161, first]);
  } finally {
    vi.useRealTimers();
    await dealer.close();
  }
});
