/** What a site file may hold. The descriptions are what an editor shows, and the messages follow a key's name. */
import { formatHex, parse } from "culori";
import { closestMatch } from "leven";
import * as v from "valibot";
import { isDay } from "../../core/day.ts";
import { nameFault, tidyName } from "../../protocol/names.ts";

const LONGEST_NAME = 40;
const LONGEST_CONTACT = 200;

const TEXT = v.string("must be text: put it in quotes if it has a colon or begins with [ or {");

/** A name is shown on one line, wherever it goes. */
const line = (longest: number) =>
  v.pipe(
    TEXT,
    v.transform((text) => tidyName(text.trim())),
    v.check((text) => nameFault(text, longest) !== "too-long", `may have up to ${longest} characters`),
    v.check((text) => !nameFault(text, longest), "must be one line of visible text"),
  );

/** One item needs no brackets. */
const LIST = v.pipe(
  v.union([TEXT, v.array(TEXT)], "must be a list of plain text, such as [one, two]"),
  v.transform((items) => [items].flat()),
);

function keys<Entries extends v.ObjectEntries>(entries: Entries) {
  const names = Object.keys(entries);
  const shape = `must hold keys, each on a line of its own with a colon and a space: ${names.join(", ")}`;
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === "Object") return shape;
    if (expected !== "never") return "is missing";
    const near = closestMatch(String(input).toLowerCase(), names, { maxDistance: 2 });
    return near
      ? `is not a key: did you mean ${near}?`
      : `is not a key here: check its indent, or use ${names.join(", ")}`;
  });
}

const key = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.exactOptional(v.pipe(schema, v.description(description)));

/** People leave the brackets out, and no word has a comma. */
const WORDS = v.pipe(
  LIST,
  v.transform((items) => items.flatMap((item) => item.split(/\s*,\s*/)).filter(Boolean)),
);

const COLOUR = v.pipe(
  TEXT,
  v.transform((text) => parse(text.trim().toLowerCase())),
  v.check(
    (colour) => colour !== undefined && (colour.alpha ?? 1) === 1,
    'must be a solid colour, such as "#0b5fa5" or navy',
  ),
  v.transform((colour) => formatHex(colour) as string),
);

const NOT_A_DATE = "is not a date: write a real one as YYYY-MM-DD";
const DATE = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/, NOT_A_DATE), v.check(isDay, NOT_A_DATE));

const DAY = keys({
  title: key(TEXT, "The day's theme, which players see before they play."),
  words: v.pipe(WORDS, v.description("One to five words that the board hides.")),
  message: key(TEXT, "What players read once the game is over."),
});

const LANGUAGES = "The languages to offer, the main one first, such as [es, en].";

export const SITE_FILE = keys({
  name: key(line(LONGEST_NAME), "The site's name, in place of Wordgrid."),
  contact: key(
    line(LONGEST_CONTACT),
    "How players reach you: an email address, a web address or plain words.",
  ),
  colour: key(COLOUR, 'The site\'s colour, such as "#0b5fa5" in quotes, or navy.'),
  logo: key(TEXT, "An SVG, PNG, JPEG, WebP or GIF file, for the pages, the icons and link previews."),
  games: key(
    keys({
      cheatle: key(line(LONGEST_NAME), "Your name for Cheatle."),
      griddle: key(line(LONGEST_NAME), "Your name for Griddle."),
    }),
    "Your names for the games.",
  ),
  language: key(LIST, LANGUAGES),
  languages: key(LIST, LANGUAGES),
  words: key(LIST, "Your own list of accepted words: a file, or several."),
  familiar: key(LIST, "The words that a puzzle may ask for: a file, or several."),
  encoding: key(TEXT, "How lists with no byte order mark are saved, such as windows-1252."),
  withdraw: key(WORDS, "Words to take out of sight and play."),
  days: key(
    v.record(DATE, DAY, "must hold dates, each on a line of its own, such as 2027-06-12:"),
    "Your own Cheatles, by date. Run `wordgrid plan` after a change.",
  ),
});

export type SiteSettings = v.InferOutput<typeof SITE_FILE>;
