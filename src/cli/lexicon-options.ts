/** `--words` and `--familiar`, which every command takes. */
import type { Command } from "commander";
import { FIRST_DAY } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { plural } from "../core/plural.ts";
import { loadLexicon, loadPacked } from "../lexicon/built-in.ts";
import { type Lexicon, listWords } from "../lexicon/lexicon.ts";
import { packWords } from "../lexicon/pack.ts";
import { unpackLexicon } from "../lexicon/unpack.ts";
import { daily } from "../play/daily.ts";
import { KINDS, type Kind, kindTitle } from "../play/puzzle.ts";
import { say } from "./output.ts";
import { readWordFile } from "./word-file.ts";

export interface LexiconOptions {
  readonly words?: string;
  readonly familiar?: string;
}

export function addCommand(program: Command, name: string, description: string, examples: string): Command {
  return program
    .command(name)
    .description(description)
    .optionsGroup("Word lists:")
    .option("--words <file>", "your own list of accepted words, one a line")
    .option("--familiar <file>", "the words that a puzzle may ask for (default: all of --words)")
    .optionsGroup("Options:")
    .addHelpText("after", `\nExamples:${examples}`);
}

function isBuiltIn({ words, familiar }: LexiconOptions): boolean {
  return words === undefined && familiar === undefined;
}

async function chosenPacked(options: LexiconOptions): Promise<string> {
  if (isBuiltIn(options)) return loadPacked();
  const accepted =
    options.words === undefined
      ? listWords(await loadLexicon()).map(({ word }) => word)
      : readWordFile(options.words);
  return packWords(accepted, options.familiar === undefined ? undefined : readWordFile(options.familiar));
}

export async function chosenLexicon(options: LexiconOptions): Promise<Lexicon> {
  return unpackLexicon(await chosenPacked(options));
}

/** The lexicon for a whole site and the kinds of puzzle that it makes. A host's own list is tried out first. */
export async function siteLexicon(
  options: LexiconOptions,
): Promise<{ packed: string; kinds: readonly Kind[] }> {
  const packed = await chosenPacked(options);
  if (isBuiltIn(options)) return { packed, kinds: KINDS };
  const lexicon = unpackLexicon(packed);
  const warnings: string[] = [];
  const kinds = KINDS.filter((kind) => {
    try {
      const { unkept } = daily(lexicon, { ...kind, day: FIRST_DAY });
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
      `the word list makes no puzzle of any kind from its ${plural(lexicon.size, "word")}`,
    );
  }
  warnings.forEach(say);
  return { packed, kinds };
}

export function unkeptWarning(kind: Kind, unkept: readonly string[]): string {
  return `the best ${kindTitle(kind)} found with this word list lacks: ${unkept.join("; ")}`;
}
