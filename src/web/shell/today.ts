/** The player's date, kept up while a page is open. */
import { computed, signal } from "@preact/signals";
import { localDay } from "../../core/day.ts";

export const MINUTE_MS = 60_000;

/** The time, renewed as each minute begins. */
export const now = signal(new Date());
export const today = computed(() => localDay(now.value));

export function watchTime(): void {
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
