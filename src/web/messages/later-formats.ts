/** These formats are apart from the others, as no game needs them before it can be played. */
import type { Fault, InputError } from "../../core/input-error.ts";
import { capital, formatsIn } from "./formats.ts";

const MINUTE_MS = 60_000;

/** A language's name for itself helps someone who cannot read the rest of the page. */
export function ownName(code: string): string {
  return capital(formatsIn(code).languageName(code));
}

type FaultTexts = { readonly [Code in Fault["code"]]: (fault: Extract<Fault, { code: Code }>) => string };

/** The engine's errors are in English, and carry a code by which a translation words them. */
export function explainWith(faults: FaultTexts): (error: InputError) => string {
  return ({ fault, message }) => (fault ? faults[fault.code](fault as never) : message);
}

/** Shared text writes its stars as `★★☆☆☆`, where pages draw them. */
export function printStars(earned: number, outOf: number): string {
  return "★".repeat(earned).padEnd(outOf, "☆");
}

/** New puzzles come at the player's own midnight. */
export function timeUntilTomorrow(from: Date): [hours: number, minutes: number] {
  const midnight = new Date(from.getFullYear(), from.getMonth(), from.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - from.getTime()) / MINUTE_MS);
  return [Math.floor(minutes / 60), minutes % 60];
}
