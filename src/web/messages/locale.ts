/** The language of the pages' own words, and the ways to count and to write dates in it. */
import { type Day, utcMidnight } from "../../core/day.ts";
import type { Fault, InputError } from "../../core/input-error.ts";

export type FaultTexts = {
  readonly [Code in Fault["code"]]: (fault: Extract<Fault, { code: Code }>) => string;
};

/** Declared here because the build imports the catalogue too, and is compiled without the DOM's types. */
declare const navigator: { readonly language: string };

/** Gives a part's translation by its name, or nothing if the English is to stay. */
export type PartLoader = (name: string) => Promise<object | undefined> | undefined;

let locale = "en";
let load: PartLoader | undefined;
/** Each part of the catalogue by name. A part's English arrives with the code that shows it. */
const parts: Record<string, object> = {};
const loading: Record<string, Promise<unknown> | undefined> = {};

/** Gives a part of the catalogue. Its translation is written over it later, so read it only inside functions. */
export function part<Messages extends object>(name: string, english: Messages): Messages {
  parts[name] = english;
  return english;
}

export function setLocale(code: string, loader: PartLoader): void {
  locale = code;
  load = loader;
}

/** Waits for code to load, and then for the translations of the parts that came with it. */
export async function withText<Loaded>(code: Loaded): Promise<Awaited<Loaded>> {
  const loaded = await code;
  // They are long and seldom needed, so they are left out of a page's first load.
  parts.faults ??= {};
  await translateParts();
  return loaded;
}

export function translateParts(): Promise<unknown> {
  // With no network, English is better than no page.
  for (const name in parts)
    loading[name] ??= load?.(name)?.then(
      (translation) => overwrite(parts[name] as Messages, translation as Messages),
      () => {},
    );
  return Promise.all(Object.values(loading));
}

type Messages = Record<string, unknown>;

/** Groups of messages keep their identity, as views may hold them already. */
function overwrite(messages: Messages, translation: Messages): void {
  for (const name in translation) {
    const value = translation[name];
    if (messages[name]?.constructor === Object) overwrite(messages[name] as Messages, value as Messages);
    else messages[name] = value;
  }
}

/** The engine writes its own English, and gives codes for any other language. */
export function explain({ fault, message }: InputError): string {
  const write = fault && (parts.faults as Partial<FaultTexts> | undefined)?.[fault.code];
  return write ? write(fault as never) : message;
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** A language's way to count: the form that suits a number, with the number in place of `#`. */
export function countedIn(code: string): (forms: PluralForms) => (count: number) => string {
  return (forms) => (count) =>
    (forms[new Intl.PluralRules(code).select(count)] ?? forms.other).replace("#", `${count}`);
}

/** For the English. */
export const counted = /* @__PURE__ */ countedIn("en");

/** With one decimal, after the language's own point or comma. */
export function printTenths(value: number): string {
  return value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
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
