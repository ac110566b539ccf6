import type { PartOfSpeech } from "../../src/lexicon/definitions.ts";
import { readDataLines } from "../words/data-files.ts";

export type Override =
  | { readonly kind: "sense"; readonly partOfSpeech: PartOfSpeech; readonly number: number }
  | { readonly kind: "meaning"; readonly partOfSpeech: PartOfSpeech; readonly meaning: string }
  | { readonly kind: "inflection"; readonly headword: string }
  | { readonly kind: "none" };

export function readOverrides(): Map<string, Override> {
  return parseOverrides(readDataLines("definitions/overrides.txt"));
}

export function parseOverrides(lines: readonly string[]): Map<string, Override> {
  const overrides = new Map<string, Override>();
  for (const line of lines) {
    const [, word, rest = ""] = /^([a-z]+) (.+)$/.exec(line) ?? [];
    const override = parseOverride(rest);
    if (word === undefined || override === undefined) throw new Error(`Cannot read the override "${line}".`);
    if (overrides.has(word)) throw new Error(`"${word}" is overridden twice.`);
    overrides.set(word, override);
  }
  return overrides;
}

function parseOverride(text: string): Override | undefined {
  if (text === "none") return { kind: "none" };
  const headword = /^see ([a-z]+)$/.exec(text)?.[1];
  if (headword !== undefined) return { kind: "inflection", headword };
  const [, name, meaning] = /^(noun|verb|adjective|adverb) (.+)$/.exec(text) ?? [];
  if (meaning === undefined) return undefined;
  const partOfSpeech = name as PartOfSpeech;
  return /^\d+$/.test(meaning)
    ? { kind: "sense", partOfSpeech, number: Number(meaning) }
    : { kind: "meaning", partOfSpeech, meaning };
}
