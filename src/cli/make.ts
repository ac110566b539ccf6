import { type Command, InvalidArgumentError } from "commander";
import { InputError, quote } from "../core/input-error.ts";
import { upperCase } from "../lexicon/language.ts";
import {
  LONGEST_CLOCK_SECONDS,
  LONGEST_CLUE,
  LONGEST_MESSAGE,
  LONGEST_TITLE,
  type MadeSet,
} from "../play/made.ts";
import { boardsFor, checkLength, FIRST_SEED } from "../play/make.ts";
import { readMakersArguments } from "../play/makers-words.ts";
import { madePath, tidyText } from "../protocol/made.ts";
import { readText, standardInput } from "./files.ts";
import { addCommand, chosenLexicon, type LexiconOptions } from "./lexicon-options.ts";
import { say, write } from "./output.ts";
import { drawBoard } from "./show.ts";
import { rootUrl, wholeNumber } from "./values.ts";

interface MakeOptions extends LexiconOptions {
  readonly from?: string;
  readonly title?: string;
  readonly message?: string;
  readonly minutes?: number;
  readonly seed: string;
  readonly siteUrl: string;
  readonly json?: true;
}

const EXAMPLES = `
  wordgrid make Margaret birthday cake --title "Margaret turns 80" --message "Happy birthday!"
  wordgrid make "otter: swims on its back" "heron: stands on one leg" --minutes 5
  wordgrid make --from spelling.txt --site-url https://example.org/ --json`;

function textUpTo(longest: number, lines?: "lines"): (text: string) => string {
  return (text) => {
    const tidy = tidyText(text, lines);
    if (tidy.length > longest) throw new InvalidArgumentError(`Use up to ${longest} characters.`);
    return tidy;
  };
}

async function wordsFrom({ from, encoding }: MakeOptions): Promise<string[]> {
  if (from === undefined) return [];
  return [
    await (from === "-" ? readText(standardInput(), "the input", encoding) : readText(from, from, encoding)),
  ];
}

export function addMake(program: Command): void {
  addCommand(program, "make", "make a Cheatle from your own words, and print its link", EXAMPLES)
    .argument("[word...]", 'up to 30 words or names, each perhaps as "word: clue"')
    .option("--from <file>", "read the words from a file, or from standard input for -")
    .option("--title <text>", "shown before play", textUpTo(LONGEST_TITLE))
    .option("--message <text>", "shown when every word is found", textUpTo(LONGEST_MESSAGE, "lines"))
    .option(
      "--minutes <n>",
      "the time for each board (default: no limit)",
      wholeNumber(0, LONGEST_CLOCK_SECONDS / 60),
    )
    .option("--seed <text>", "another seed gives other boards", FIRST_SEED)
    .option("--site-url <url>", "the site that the link opens", rootUrl, "http://127.0.0.1:8080/")
    .option("--json", "print { board, top, link } for each board, one a line")
    .action(async (typed: string[], options: MakeOptions) => {
      const words = [...typed, ...(await wordsFrom(options))];
      if (words.length === 0) throw new InputError("give some words, or a file of them with --from");
      checkLength(words);
      const lexicon = await chosenLexicon(options);
      const read = readMakersArguments(lexicon.language, words);
      const entries = read.filter(({ problem }) => problem !== "heading");
      for (const entry of read)
        if (entry.problem === "heading") say(`${quote(entry.typed)} is taken for a heading, and left out`);
      for (const { word, clue } of entries)
        if (tidyText(clue).length > LONGEST_CLUE)
          throw new InputError(`the clue for ${quote(word)} is over ${LONGEST_CLUE} characters`);
      const set: MadeSet = {
        language: lexicon.language.code,
        title: options.title ?? "",
        message: options.message ?? "",
        seconds: (options.minutes ?? 0) * 60,
        boards: boardsFor(lexicon, entries, options.seed),
      };
      const link = (index: number): string => options.siteUrl + madePath(set, index);
      const lines = set.boards.map(({ board, top, spellings = top }, index) =>
        options.json
          ? JSON.stringify({ board, top, link: link(index) })
          : `${drawBoard({ game: "cheatle", board }, lexicon.language)}\n${upperCase(lexicon.language, spellings.join(", "))}\n`,
      );
      await write([...lines, ...(options.json ? [] : [link(0)]), ""].join("\n"));
    });
}
