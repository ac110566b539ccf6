/** The language of the pages' own words, and the ways to count and to write dates in it. */
import { type Day, utcMidnight } from "../../core/day.ts";
import type { Fault, InputError } from "../../core/input-error.ts";

export type FaultTexts = {
  readonly [Code in Fault["code"]]: (fault: Extract<Fault, { code: Code }>) => string;
};

/** Declared here because the build imports the catalogue too, and is compiled without the DOM's types. */
declare const navigator: { readonly language: string };

let locale = "en";
/** Each part of the catalogue by name. A part's English arrives with the code that shows it. */
const parts: Record<string, object> = {};

/** Gives a part of the catalogue: this English, unless a translation takes its place. */
export function part<Messages extends object>(name: string, english: Messages): Messages {
  const messages = { ...english, ...parts[name] };
  parts[name] = messages;
  return messages;
}

/** Call it through `translate` in catalogue.ts, which checks that nothing is missing. */
export function replaceParts(code: string, translation: Readonly<Record<string, object>>): void {
  locale = code;
  for (const [name, messages] of Object.entries(translation))
    parts[name] = Object.assign(parts[name] ?? {}, messages);
}

/** The engine writes its own English, and gives codes for any other language. */
export function explain({ fault, message }: InputError): string {
  const write = fault && (parts.faults as FaultTexts | undefined)?.[fault.code];
  return write ? write(fault as never) : message;
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** The form that suits a number, with the number in place of `#`. */
export function counted(forms: PluralForms): (count: number) => string {
  return (count) =>
    (forms[new Intl.PluralRules(locale).select(count)] ?? forms.other).replace("#", `${count}`);
}

/** In the reader's own country's order, if they read this language. */
export function printDay(
  day: Day,
  format: Intl.DateTimeFormatOptions = { weekday: "long", day: "numeric", month: "long" },
): string {
  const own = new RegExp(`^${locale}-[A-Z]{2}\\b`).exec(navigator.language)?.[0];
  return new Date(utcMidnight(day)).toLocaleDateString(own ?? locale, { ...format, timeZone: "UTC" });
}

/** `9:58`, rounded down as a stopwatch shows it. */
export function printSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** `★★☆☆☆`, for text that is shared. Pages draw their stars. */
export function printStars(earned: number, outOf: number): string {
  return "★".repeat(earned).padEnd(outOf, "☆");
}
