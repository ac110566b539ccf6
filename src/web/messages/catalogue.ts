/**
 * Every word on screen is in a catalogue. Each language has a folder with three files: `first.ts` has what a page needs
 * before it can be played, `home.ts` what only the home page shows, and `rest.ts` has all else. The English is the type of the others, so a missing message does not compile.
 */
import { text as english, type FirstText } from "./en/first.ts";
import type { RestText } from "./en/rest.ts";

export type { FirstText };
export type Catalogue = FirstText & RestText;

const FIRST = import.meta.glob<FirstText>(["./*/first.ts", "!./en/*"], { import: "text" });
const REST = import.meta.glob<RestText>("./*/rest.ts", { import: "text" });

/** English comes with the page, and stands in for a translation that is out of reach. */
export async function loadFirstText(locale: string): Promise<FirstText> {
  return (await FIRST[`./${locale}/first.ts`]?.().catch(() => undefined)) ?? english;
}

export async function loadCatalogue(first: FirstText): Promise<Catalogue> {
  return { ...first, ...((await REST[`./${first.locale}/rest.ts`]?.()) as RestText) };
}
