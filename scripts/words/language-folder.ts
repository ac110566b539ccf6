/** The files of a language that is derived by a recipe, as all but English are. docs/words.md describes them. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as v from "valibot";
import { FIRST_DAY } from "../../src/core/day.ts";

const LANGUAGES = new URL("../../src/languages/", import.meta.url);

const RecipeSchema = v.strictObject({
  /** The edition that is written. Those before it are left as they are. */
  edition: v.optional(v.object({ number: v.number(), firstDay: v.string() }), {
    number: 1,
    firstDay: FIRST_DAY,
  }),
  alphabet: v.string(),
  folding: v.record(v.string(), v.string()),
  /** The inflected endings, of which a Cheatle's top words may have two each. */
  endings: v.array(v.string()),
  /** The fewest and the most words of a Griddle, for any size at which English's figures do not suit. */
  griddleWords: v.optional(v.record(v.string(), v.tuple([v.number(), v.number()]))),
  /** JSON files among the sources. Each string in them is a word. */
  lists: v.array(v.string()),
  /** A Hunspell dictionary among the sources, without its `.dic`. */
  dictionary: v.string(),
  /** If nouns have capitals, then a capital does not tell a name. */
  capitalNouns: v.boolean(),
  /** A pattern for the tags of forms that are never familiar, such as a literary tense. */
  strained: v.optional(v.string()),
  /** A pattern for the tags of forms that must be ten times as common as others, such as a genitive. */
  dull: v.optional(v.string()),
  /** How common a familiar form must be, and its headword's forms together. Zipf 3 is once in a million words. */
  formZipf: v.number(),
  familyZipf: v.number(),
});
export type Recipe = v.InferOutput<typeof RecipeSchema>;

export function languagesWithRecipes(): string[] {
  return readdirSync(LANGUAGES).filter((name) => existsSync(new URL(`${name}/recipe.json`, LANGUAGES)));
}

export class LanguageFolder {
  readonly #url: URL;

  constructor(code: string) {
    this.#url = new URL(`${code}/`, LANGUAGES);
  }

  read(path: string): string {
    return readFileSync(new URL(path, this.#url), "utf8");
  }

  write(path: string, text: string): void {
    const file = new URL(path, this.#url);
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, text);
  }

  /** A file's words, without its `#` comments. A missing file has none. */
  words(path: string): string[] {
    if (!existsSync(new URL(path, this.#url))) return [];
    return this.read(path).replace(/^#.*/gm, "").match(/\S+/g) ?? [];
  }

  recipe(): Recipe {
    return v.parse(RecipeSchema, JSON.parse(this.read("recipe.json")));
  }

  /** Such as `lexicon-1`: one for each edition. */
  lexicons(): string[] {
    return readdirSync(new URL("derived/", this.#url)).flatMap((name) => /^lexicon-\d+/.exec(name) ?? []);
  }
}
