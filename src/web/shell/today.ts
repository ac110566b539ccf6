import { computed, signal } from "@preact/signals";
import { type Day, localDay, utcMidnight } from "../../core/day.ts";

const MINUTE_MS = 60_000;

/** The time, renewed as each minute begins. */
export const now = signal(new Date());
export const today = computed(() => localDay(now.value));

function tick(): void {
  now.value = new Date();
  setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
}
tick();

// Timers sleep with a phone, and its time zone may have changed meanwhile.
for (const event of ["visibilitychange", "focus"]) {
  addEventListener(event, () => {
    now.value = new Date();
  });
}

/** "5 h 12 min", until the player's own midnight. */
export function timeUntilTomorrow(): string {
  const from = now.value;
  const midnight = new Date(from.getFullYear(), from.getMonth(), from.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - from.getTime()) / MINUTE_MS);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`;
}

export function printDay(
  day: Day,
  format: Intl.DateTimeFormatOptions = { weekday: "long", day: "numeric", month: "long" },
): string {
  const language = /^en-[A-Z]{2}\b/.exec(navigator.language)?.[0] ?? "en";
  return new Date(utcMidnight(day)).toLocaleDateString(language, { ...format, timeZone: "UTC" });
}
