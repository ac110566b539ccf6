/** Reads and writes the files of a built-in language. docs/words.md describes them. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import * as v from "valibot";
import { itemsOf } from "../../src/core/text.ts";
import type { Almanac } from "../../src/languages/almanac.ts";
import { editionsIn } from "../../src/languages/folder.ts";
import { foldLetters, type Language } from "../../src/lexicon/language.ts";
import { COMMON, EVERYDAY, INFLECTED, VERY_COMMON } from "../../src/lexicon/lexicon.ts";
import { markWords } from "../../src/lexicon/pack.ts";
import type { Words } from "../../src/lexicon/words.ts";
import { readThemes, type ThemeList } from "../../src/play/plan/themes.ts";
import { EDIT_NAMES, type Edits } from "./lists.ts";

const LANGUAGES = new URL("../../src/languages/", import.meta.url);

const FLAG_FILES = { everyday: EVERYDAY, inflected: INFLECTED, common: COMMON, "very-common": VERY_COMMON };

/** `scowl` is the folder of SCOWL's lists among the sources. */
const ScowlRecipeSchema = v.strictObject({ scowl: v.string() });

const HunspellRecipeSchema = v.strictObject({
  alphabet: v.string(),
  folding: v.record(v.string(), v.string()),
  /** The lists are JSON files among the sources. Each string in them is a word, and an outer object's keys are headwords. */
  lists: v.array(v.string()),
  /** This names a Hunspell dictionary among the sources, without its `.dic`. */
  dictionary: v.string(),
  /** If nouns have capitals, then a capital does not tell a name. */
  capitalNouns: v.boolean(),
  /** A form whose tags match this pattern, such as a literary tense, is never familiar. */
  strained: v.optional(v.string()),
  /** A form whose tags match this pattern, such as a genitive, must be ten times as common as others. */
  dull: v.optional(v.string()),
  /** A familiar form must be this common, and so must its headword's forms together. Zipf 3 is once in a million words. */
  formZipf: v.number(),
  familyZipf: v.number(),
  /** An everyday word must reach these two figures instead. */
  everydayFormZipf: v.number(),
  everydayFamilyZipf: v.number(),
});
export type HunspellRecipe = v.InferOutput<typeof HunspellRecipeSchema>;

const RecipeSchema = v.union([ScowlRecipeSchema, HunspellRecipeSchema]);

export function languageCodes(): string[] {
  return readdirSync(LANGUAGES).filter((name) => existsSync(new URL(`${name}/recipe.json`, LANGUAGES)));
}

export class LanguageFolder {
  readonly code: string;
  readonly #url: URL;

  /** `parent` is for tests, which work on a copy. */
  constructor(code: string, parent: URL = LANGUAGES) {
    this.code = code;
    this.#url = new URL(`${code}/`, parent);
    if (!this.has("recipe.json")) throw new Error(`Name a language: ${languageCodes().join(", ")}.`);
  }

  has(path: string): boolean {
    return existsSync(new URL(path, this.#url));
  }

  read(path: string): string {
    return readFileSync(new URL(path, this.#url), "utf8");
  }

  write(path: string, text: string): void {
    const file = new URL(path, this.#url);
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, text);
  }

  /** Gives a file's lines, without blanks and `#` comments. A missing file has none. */
  lines(path: string): string[] {
    const lines = this.has(path) ? this.read(path).split("\n") : [];
    return lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
  }

  list(path: string): string[] {
    return this.lines(path).flatMap(itemsOf);
  }

  /** Gives the names of the text files in one of its folders, without their `.txt`, in order. */
  namesIn(path: string): string[] {
    const files = this.has(path) ? readdirSync(new URL(path, this.#url)) : [];
    return files.flatMap((file) => /.*(?=\.txt$)/.exec(file) ?? []).sort();
  }

  recipe(): v.InferOutput<typeof RecipeSchema> {
    return v.parse(RecipeSchema, JSON.parse(this.read("recipe.json")));
  }

  edits(): Edits {
    return Object.fromEntries(EDIT_NAMES.map((name) => [name, this.list(`edits/${name}.txt`)])) as Record<
      keyof Edits,
      string[]
    >;
  }

  async language(): Promise<Language> {
    return Object.values(await import(new URL("tiles.ts", this.#url).href))[0] as Language;
  }

  /** Reads the committed files, as the built modules lag behind them until the next build. */
  async almanac(): Promise<Almanac> {
    const language = await this.language();
    const years = this.namesIn("calendar/").flatMap((year) => this.lines(`calendar/${year}.txt`));
    return {
      editions: editionsIn(language, JSON.parse(this.read("derived/editions.json"))),
      words: this.#words(language),
      calendar: years.map((line) => `${itemsOf(line).join(" ")}\n`).join(""),
    };
  }

  /** Replaces each year's file whole, so that a run which is stopped leaves none cut short. */
  writeCalendar(calendar: string): void {
    for (const [text, year] of calendar.matchAll(/^(\d{4}).*\n(?:\1.*\n)*/gm)) {
      this.write(`calendar/${year}.part`, text);
      renameSync(new URL(`calendar/${year}.part`, this.#url), new URL(`calendar/${year}.txt`, this.#url));
    }
  }

  async themes(): Promise<ThemeList[]> {
    const files = this.namesIn("themes/").map((name) => this.read(`themes/${name}.txt`));
    return readThemes(await this.language(), files.join("\n\n"));
  }

  #words(language: Language): Words {
    const tilesIn = (name: string): string[] =>
      this.list(`derived/${name}.txt`).map((word) => foldLetters(language, word));
    const joined = (name: string): string => this.list(`derived/${name}.txt`).join(" ");
    const flags = new Map(tilesIn("familiar").map((word) => [word, 0]));
    for (const [name, flag] of Object.entries(FLAG_FILES))
      for (const word of tilesIn(name)) flags.set(word, (flags.get(word) ?? 0) | flag);
    const earlier = this.namesIn("derived/differences/");
    return {
      packed: this.read("derived/lexicon.txt").trimEnd(),
      marks: markWords([...flags.keys()], (word) => flags.get(word) ?? 0),
      doubtful: joined("doubtful"),
      labels: { slurs: joined("slurs"), obscene: joined("obscene"), coarse: joined("coarse") },
      differences: Object.fromEntries(earlier.map((id) => [id, joined(`differences/${id}`)])),
    };
  }
}
