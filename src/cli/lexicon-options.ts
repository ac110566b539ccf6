/** Every command takes `--site`, and `--language`, `--words`, `--familiar` and `--encoding`, which choose its words. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { FIRST_DAY } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { plural } from "../core/text.ts";
import { type Almanac, lexiconOf, type Offer, type Offers } from "../languages/almanac.ts";
import { almanacOf, BUILT_IN_CODES, builtInLanguage, builtInOffers } from "../languages/built-in.ts";
import { DEFAULT_LANGUAGE, isLanguageCode } from "../lexicon/language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { dailyOf } from "../play/daily.ts";
import { KINDS, type Kind, kindTitle } from "../play/puzzle.ts";
import { DEFAULT_ENCODING, parseEncoding } from "./files.ts";
import { type KeepOptions, withKeptDailies } from "./kept-dailies.ts";
import type { ListOptions } from "./lists/almanac.ts";
import { say } from "./output.ts";
import type { SiteFile } from "./site-file/read.ts";

export interface LexiconOptions extends ListOptions {
  /** The codes are in the order that they were given. */
  readonly language?: readonly string[];
  readonly site?: SiteFile;
}

const BUILT_IN = BUILT_IN_CODES.join(", ");

const ONE_LANGUAGE = `${BUILT_IN}, or any other with --words (default: ${DEFAULT_LANGUAGE})`;
export const SITE_LANGUAGES = `the languages to offer, the main one first, such as es,en; or any other one with --words (default: ${BUILT_IN_CODES})`;

export function addCommand(
  program: Command,
  name: string,
  description: string,
  examples: string,
  aboutLanguage: string = ONE_LANGUAGE,
): Command {
  return program
    .command(name)
    .description(description)
    .optionsGroup("Word lists:")
    .option("--language <code>", aboutLanguage, addLanguages)
    .option("--words <file>", "your own list of accepted words, one a line; repeat it for more", addFile)
    .option("--familiar <file>", "the words that a puzzle may ask for (default: all of --words)", addFile)
    .option(
      "--encoding <name>",
      `how files with no byte order mark are saved, such as windows-1252 (default: ${DEFAULT_ENCODING})`,
      parseEncoding,
    )
    .optionsGroup("Options:")
    .option("--site <file>", "a site file, as `wordgrid init` writes; a flag beats the file")
    .hook("preAction", async (command) => {
      // The reader of YAML is loaded only now, so that a command with no site file starts sooner.
      if (command.getOptionValue("site") === undefined) return;
      await (await import("./site-file/flags.ts")).applySiteFile(command, aboutLanguage === ONE_LANGUAGE);
    })
    .addHelpText("after", `\nExamples:${examples}`);
}

/** A forgotten `--site` would otherwise swap a host's days for the usual boards without a word. */
export function warnOfUnusedSite({ site }: LexiconOptions): void {
  if (!site && existsSync(resolve("site.yaml")))
    say(
      "site.yaml is not in use, so players get none of its names, days or withdrawals: add --site site.yaml",
    );
}

/** A region is dropped, so `es-MX` and `es_MX.UTF-8` are `es`. */
function addLanguages(text: string, earlier: readonly string[] = []): string[] {
  const codes = text
    .trim()
    .split(/[\s,]+/)
    .map((tag) => tag.toLowerCase().replace(/[-_].*/, ""));
  if (!codes.every(isLanguageCode))
    throw new InvalidArgumentError(`Use a code of two or three letters, such as ${BUILT_IN}.`);
  return [...new Set([...earlier, ...codes])];
}

function addFile(file: string, earlier: readonly string[] = []): string[] {
  return [...new Set([...earlier, file])];
}

function isBuiltIn({ words, familiar }: LexiconOptions): boolean {
  return words === undefined && familiar === undefined;
}

function checkBuiltIn(codes: readonly string[]): void {
  const unknown = codes.find((code) => !builtInLanguage(code));
  if (unknown)
    throw new InputError(`${unknown} is not built in: give its list with --words, or use ${BUILT_IN}`);
}

/** Gives one built-in language, or the almanac that a host's own lists make. */
export async function chosenOffer(options: LexiconOptions): Promise<Offer> {
  const [code = DEFAULT_LANGUAGE, second] = options.language ?? [];
  if (second) {
    const cause = isBuiltIn(options) ? "this takes one language" : "a word list is in one language";
    throw new InputError(`${cause}, but --language names ${options.language?.join(", ")}`);
  }
  if (options.words === undefined) checkBuiltIn([code]);
  if (isBuiltIn(options)) return builtInOffers([code])[0];
  // The readers of lists are loaded only now, so that a command with the built-in words starts sooner.
  return (await import("./lists/almanac.ts")).almanacOfLists(code, options);
}

/** A command that names no day uses the newest words. */
export async function chosenLexicon(options: LexiconOptions): Promise<Lexicon> {
  const almanac = await almanacOf(await chosenOffer(options));
  const { site } = options;
  return lexiconOf(site ? (await import("./days/withdrawn.ts")).withWithdrawn(almanac, site) : almanac);
}

/** Gives some languages the host's own dailies. `kinds` are given for a whole site, and are those that it has. */
export async function withHostsDailies(
  offers: Offers,
  options: LexiconOptions & KeepOptions,
  kinds?: readonly Kind[],
): Promise<Offers> {
  if (!options.site) return withKeptDailies(offers, options, kinds);
  return (await import("./days/apply.ts")).withSitesDays(offers, options.site, options, kinds);
}

/** Gives a whole site's languages, and the kinds of puzzle that they make. */
export async function siteOffers(
  options: LexiconOptions & KeepOptions,
): Promise<{ offers: Offers; kinds: readonly Kind[] }> {
  if (isBuiltIn(options)) {
    checkBuiltIn(options.language ?? []);
    return { offers: await withHostsDailies(builtInOffers(options.language), options, KINDS), kinds: KINDS };
  }
  const own = await almanacOf(await chosenOffer(options));
  // The words are copied, so that a server does not keep them unpacked.
  const kinds = kindsMadeBy({ ...own, words: { ...own.words } });
  return { offers: await withHostsDailies([own], options, kinds), kinds };
}

/** Tries out a host's own list, and says what it lacks. */
function kindsMadeBy(almanac: Almanac): Kind[] {
  const warnings: string[] = [];
  const kinds = KINDS.filter((kind) => {
    try {
      const { unkept } = dailyOf(almanac, { ...kind, day: FIRST_DAY });
      if (unkept) warnings.push(unkeptWarning(kind, unkept));
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.push(error.message);
      return false;
    }
  });
  if (kinds.length === 0) {
    throw new InputError(
      `the word list makes no puzzle of any kind from its ${plural(lexiconOf(almanac).size, "word")}`,
    );
  }
  warnings.forEach(say);
  return kinds;
}

export function unkeptWarning(kind: Kind, unkept: readonly string[]): string {
  return `the best ${kindTitle(kind)} found with this word list lacks: ${unkept.join("; ")}`;
}
