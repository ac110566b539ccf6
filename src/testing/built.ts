/** The built engine, which Node runs several times as fast as the test runner runs the source. */
import type * as Library from "../index.ts";
import type * as Almanacs from "../languages/almanac.ts";
import type * as Lexicons from "../lexicon/lexicon.ts";
import type * as Calendars from "../play/calendar.ts";
import type * as Dailies from "../play/daily.ts";
import type * as Plans from "../play/plan/plan.ts";
import type { Lists } from "./promise-twin.ts";
import { ROOT } from "./wordgrid.ts";

const MODULES = [
  "index",
  "languages/almanac",
  "lexicon/lexicon",
  "play/calendar",
  "play/daily",
  "play/plan/plan",
];

type Engine = typeof Library &
  typeof Almanacs &
  typeof Lexicons &
  typeof Calendars &
  typeof Dailies &
  typeof Plans;

export const built: Engine = Object.assign(
  {},
  ...(await Promise.all(MODULES.map((name) => import(`${ROOT}dist/${name}.js`)))),
);

/** A lexicon's words as the slow twins take them. */
export function listsOf(lexicon: Lexicons.Lexicon): Lists {
  const familiar = built.familiarWords(lexicon);
  return {
    language: lexicon.language,
    accepted: built.listWords(lexicon).map(({ word }) => word),
    familiar: new Set(familiar),
    everyday: new Set(familiar.filter((word) => built.isEveryday(lexicon, word))),
    inflected: new Set(familiar.filter((word) => built.flagsOf(lexicon, word) & built.INFLECTED)),
    doubtful: lexicon.doubtful.split(" "),
    rarityOf: (word) => built.rarityOf(lexicon, word),
    unprintable: `${lexicon.labels.slurs} ${lexicon.labels.obscene}`.match(/\S+/g) ?? [],
  };
}

/** The words of English edition 1, with which releases 1 and 2 made their fixtures. */
export async function firstEnglishLexicon(): Promise<Library.Lexicon> {
  const { almanac } = await built.loadLexicon();
  return { ...built.lexiconOf(almanac, almanac.editions[0]), almanac };
}
