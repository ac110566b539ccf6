import { MINUTE_MS, now } from "./today.ts";

/** Until the player's own midnight. */
export function timeUntilTomorrow(): [hours: number, minutes: number] {
  const from = now.value;
  const midnight = new Date(from.getFullYear(), from.getMonth(), from.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - from.getTime()) / MINUTE_MS);
  return [Math.floor(minutes / 60), minutes % 60];
}
