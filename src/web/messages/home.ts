/** The home page's own words are few, so it has them in every language and waits for no other file. */
import type { FirstText } from "./catalogue.ts";
import type { HomeText } from "./en/home.ts";

const HOME = import.meta.glob<HomeText>("./*/home.ts", { import: "text", eager: true });

export function homeText({ locale }: FirstText): HomeText["home"] {
  return (HOME[`./${locale}/home.ts`] as HomeText).home;
}
