/** What a site file may hold. The descriptions are what an editor shows, and the messages follow a key's name. */
import * as v from "valibot";
import { isDay } from "../../core/day.ts";
import { quote } from "../../core/input-error.ts";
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
  v.union([TEXT, v.array(TEXT)], "must be a list, such as [one, two]"),
  v.transform((items) => [items].flat()),
);

const keys = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, `must hold keys, each on a line of its own: ${Object.keys(entries).join(", ")}`);

const key = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.exactOptional(v.pipe(schema, v.description(description)));

const DATE = v.pipe(
  v.string(),
  v.check(isDay, ({ input }) => `has ${quote(input)}, which is not a date: write a real one as YYYY-MM-DD`),
);

const DAY = keys({
  title: key(TEXT, "The day's theme, which players see before they play."),
  words: v.pipe(LIST, v.description("One to five words that the board hides.")),
  message: key(TEXT, "What players read once the game is over."),
});

const LANGUAGES = "The languages to offer, the main one first, such as [es, en].";

export const SITE_FILE = keys({
  name: key(line(LONGEST_NAME), "The site's name, in place of Wordgrid."),
  contact: key(
    line(LONGEST_CONTACT),
    "How players reach you: an email address, a web address or plain words.",
  ),
  colour: key(
    v.pipe(TEXT, v.regex(/^#?([\dA-Fa-f]{3}){1,2}$/, 'must be a hex colour in quotes, such as "#0b5fa5"')),
    'The site\'s colour, in quotes, such as "#0b5fa5".',
  ),
  logo: key(TEXT, "An SVG, PNG or JPEG file, for the pages, the icons and link previews."),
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
  withdraw: key(LIST, "Words to take out of sight and play."),
  days: key(
    v.record(DATE, DAY, "must hold dates, each on a line of its own, such as 2027-06-12:"),
    "Your own Cheatles, by date. Run `wordgrid plan` after a change.",
  ),
});

export type SiteSettings = v.InferOutput<typeof SITE_FILE>;
