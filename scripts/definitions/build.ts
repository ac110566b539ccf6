import {
  type Definition,
  type DefinitionEntry,
  type DefinitionFile,
  definitionPath,
} from "../../src/lexicon/definitions.ts";
import { loadDictionary } from "./define.ts";

/** The site's definition files by path. Every word's file exists, even if empty, so no look-up meets a 404. */
export function buildDefinitions(words: readonly string[]): Map<string, DefinitionFile> {
  const define = loadDictionary();
  const definitions = new Map(words.map((word) => [word, define(word)]));
  const files = new Map<string, Record<string, DefinitionEntry>>();
  for (const [word, definition] of definitions) {
    const path = definitionPath(word);
    const file = files.get(path) ?? {};
    files.set(path, file);
    if (definition !== undefined)
      file[word] = entryFor(word, definition, definitions.get(definition.headword));
  }
  return files;
}

function entryFor(word: string, definition: Definition, ofHeadword: Definition | undefined): DefinitionEntry {
  const { headword, partOfSpeech, meaning } = definition;
  if (headword === word) return [partOfSpeech, meaning];
  const isSpelledOutNearby =
    ofHeadword?.headword === headword &&
    ofHeadword.partOfSpeech === partOfSpeech &&
    definitionPath(headword) === definitionPath(word);
  return isSpelledOutNearby ? headword : [partOfSpeech, meaning, headword];
}
