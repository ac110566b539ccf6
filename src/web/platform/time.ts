/** The page reads this browser's clock here, and keeps the player's date up while it is open. */
import type { Signal } from "@preact/signals";
import { localDay } from "../../core/day.ts";
import type { Clock } from "../session/clock.ts";

const MINUTE_MS = 60_000;

export const clock: Clock = {
  now: () => performance.now(),
  time: () => Date.now(),
  today: () => localDay(new Date()),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

export function watchTime(now: Signal<Date>): void {
  const renew = (): void => {
    now.value = new Date();
  };
  const tick = (): void => {
    renew();
    setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  };
  tick();
  // Timers sleep with a phone, and its time zone may have changed meanwhile.
  for (const event of ["visibilitychange", "focus"]) addEventListener(event, renew);
}
