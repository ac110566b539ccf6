/** `--words` and `--familiar`, which every command takes. */
import type { Command } from "commander";
import { FIRST_DAY } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { plural } from "../core/text.ts";
import { loadEditions, loadLexicon, ownEdition } from "../languages/built-in.ts";
import { lexiconOf } from "../languages/editions.ts";
import { type Lexicon, listWords } from "../lexicon/lexicon.ts";
import { daily } from "../play/deal.ts";
import { KINDS, type Kind, kindTitle } from "../play/puzzle.ts";
import type { SiteEditions } from "../site/head.ts";
import { readWordFile } from "./files.ts";
import { say } from "./output.ts";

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

/** The built-in editions, or the one that a host's own lists make. */
export async function chosenEditions(options: LexiconOptions): Promise<SiteEditions> {
  if (isBuiltIn(options)) return loadEditions();
  const accepted =
    options.words === undefined
      ? listWords(await loadLexicon()).map(({ word }) => word)
      : readWordFile(options.words);
  return [ownEdition(accepted, options.familiar === undefined ? undefined : readWordFile(options.familiar))];
}

/** A command that names no day uses the first edition's words. */
export async function chosenLexicon(options: LexiconOptions): Promise<Lexicon> {
  return lexiconOf((await chosenEditions(options))[0]);
}

/** The editions for a whole site and the kinds of puzzle that they make. A host's own list is tried out first. */
export async function siteEditions(
  options: LexiconOptions,
): Promise<{ editions: SiteEditions; kinds: readonly Kind[] }> {
  const editions = await chosenEditions(options);
  if (isBuiltIn(options)) return { editions, kinds: KINDS };
  // A copy, so that a server does not keep the unpacked words.
  const lexicon = lexiconOf({ ...editions[0] });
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
  return { editions, kinds };
}

export function unkeptWarning(kind: Kind, unkept: readonly string[]): string {
  return `the best ${kindTitle(kind)} found with this word list lacks: ${unkept.join("; ")}`;
}
