import type { PartOfSpeech } from "../../src/lexicon/definitions.ts";
import { LanguageFolder } from "../words/language-folder.ts";

export interface ChosenSense {
  readonly partOfSpeech: PartOfSpeech;
  /** The wording, or the number of one of WordNet's senses. */
  readonly meaning: string | number;
}

export type Override =
  | { readonly kind: "senses"; readonly senses: readonly ChosenSense[] }
  | { readonly kind: "inflection"; readonly headword: string }
  | { readonly kind: "none" };

const SENSE = /^(noun|verb|adjective|adverb|pronoun|determiner|preposition|conjunction|interjection) (.+)$/;

export function readOverrides(): Map<string, Override> {
  return parseOverrides(new LanguageFolder("en").lines("definitions/overrides.txt"));
}

export function parseOverrides(lines: readonly string[]): Map<string, Override> {
  const overrides = new Map<string, Override>();
  for (const line of lines) {
    const [, word, rest = ""] = /^([a-z]+) (.+)$/.exec(line) ?? [];
    const override = parseOverride(rest);
    if (word === undefined || override === undefined) throw new Error(`Cannot read the override "${line}".`);
    const earlier = overrides.get(word);
    overrides.set(word, earlier === undefined ? override : combine(word, earlier, override));
  }
  return overrides;
}

function parseOverride(text: string): Override | undefined {
  if (text === "none") return { kind: "none" };
  const headword = /^see ([a-z]+)$/.exec(text)?.[1];
  if (headword !== undefined) return { kind: "inflection", headword };
  const [, name, wording] = SENSE.exec(text) ?? [];
  if (wording === undefined) return undefined;
  const meaning = /^\d+$/.test(wording) ? Number(wording) : wording;
  return { kind: "senses", senses: [{ partOfSpeech: name as PartOfSpeech, meaning }] };
}

function combine(word: string, earlier: Override, later: Override): Override {
  if (earlier.kind === "senses" && later.kind === "senses") {
    const senses = [...earlier.senses, ...later.senses];
    const parts = new Set(senses.map(({ partOfSpeech }) => partOfSpeech));
    if (parts.size === senses.length) return { kind: "senses", senses };
  }
  throw new Error(`"${word}" is overridden twice.`);
}
