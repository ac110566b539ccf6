/** The catalogues share these ways to count, and to write dates, times and errors. */
import { type Day, utcMidnight } from "../../core/day.ts";

/** The build reads the catalogues too, and is compiled without the DOM's types. */
declare const navigator: { readonly language: string };

/** This type makes a catalogue read-only at every depth. */
export type Frozen<Messages> = Messages extends (...values: never[]) => unknown
  ? Messages
  : { readonly [Name in keyof Messages]: Frozen<Messages[Name]> };

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** A counted message takes the form that suits its number, with the number in place of `#`. */
export function countedIn(locale: string): (forms: PluralForms) => (count: number) => string {
  // The rules are made once, since that is slow and each touch names every tile again.
  const rules = new Intl.PluralRules(locale);
  return (forms) => (count) => (forms[rules.select(count)] ?? forms.other).replace("#", `${count}`);
}

interface Formats {
  readonly locale: string;
  /** A date is in the order of the reader's own country, if that country speaks this language. */
  printDay(day: Day, format?: Intl.DateTimeFormatOptions): string;
  printTenths(value: number): string;
  /** A language is named as it would be inside a sentence. */
  languageName(code: string): string;
}

export function formatsIn(locale: string): Formats {
  return {
    locale,
    printDay(day, format = { weekday: "long", day: "numeric", month: "long" }) {
      const own = new RegExp(`^${locale}-[A-Z]{2}\\b`).exec(navigator.language)?.[0];
      return new Date(utcMidnight(day)).toLocaleDateString(own ?? locale, { ...format, timeZone: "UTC" });
    },
    printTenths: (value) =>
      value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    languageName: (code) => new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code,
  };
}

export function capital(words: string): string {
  return words.replace(/^./u, (first) => first.toUpperCase());
}

/** The time is rounded down, as a stopwatch shows it: `9:58`. */
export function printSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
