import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH } from "../../src/languages/en/tiles.ts";
import { isValidWord } from "../../src/lexicon/pack.ts";
import { foldAccents } from "./spelling.ts";

const HIGHEST_LEVEL = 80;
const STANDARD_DIALECTS: ReadonlySet<string> = new Set(["english", "american", "british"]);

export interface Scowl {
  /** The words include every dialect and variant spelling. */
  readonly words: ReadonlySet<string>;
  /** This maps each standard American or British spelling to its lowest level, where 10 is the commonest. */
  readonly levels: ReadonlyMap<string, number>;
}

export function readScowl(directory: string): Scowl {
  if (!existsSync(directory)) {
    throw new Error(`No SCOWL lists in ${directory}. docs/words.md says how to gather the sources.`);
  }
  const words = new Set<string>();
  const levels = new Map<string, number>();
  for (const fileName of readdirSync(directory)) {
    const [, dialect, digits] = /^(\w+)-words\.(\d+)$/.exec(fileName) ?? [];
    const level = Number(digits);
    if (dialect === undefined || level > HIGHEST_LEVEL) continue;
    const lines = readFileSync(join(directory, fileName), "utf8").split("\n");
    for (const word of lines.map(foldAccents).filter((word) => isValidWord(ENGLISH, word))) {
      words.add(word);
      if (STANDARD_DIALECTS.has(dialect)) levels.set(word, Math.min(level, levels.get(word) ?? level));
    }
  }
  if (words.size === 0) throw new Error(`No SCOWL lists (such as english-words.10) in ${directory}.`);
  return { words, levels };
}
