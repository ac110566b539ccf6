import { type Command, InvalidArgumentError, Option } from "commander";
import { MOST_TILES_IN_A_WORD } from "../cheatle/tiles.ts";
import { InputError, quote } from "../core/input-error.ts";
import { type Language, upperCase } from "../lexicon/language.ts";
import {
  LONGEST_CLOCK_SECONDS,
  LONGEST_CLUE,
  LONGEST_MESSAGE,
  LONGEST_TITLE,
  type MadeSet,
} from "../play/made.ts";
import { boardsFor, checkLength, FIRST_SEED } from "../play/make.ts";
import { type Reading, readList, SECONDS, type Second } from "../play/makers-text.ts";
import { checkRows, type MakersWord, whyUnusable } from "../play/makers-words.ts";
import { cutText, madePath, tidyText } from "../protocol/made.ts";
import { readText, standardInput } from "./files.ts";
import { addCommand, chosenLexicon, type LexiconOptions } from "./lexicon-options.ts";
import { say, write } from "./output.ts";
import { drawBoard } from "./show.ts";
import { rootUrl, wholeNumber } from "./values.ts";

interface MakeOptions extends LexiconOptions {
  readonly from?: string;
  readonly second?: Second;
  readonly bank?: true;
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

async function textFrom({ from, encoding }: MakeOptions): Promise<string[]> {
  if (from === undefined) return [];
  return [
    await (from === "-" ? readText(standardInput(), "the input", encoding) : readText(from, from, encoding)),
  ];
}

/** Names all that is left out, and refuses a list that could as well be read the other way. */
function entriesIn(language: Language, readings: readonly Reading[]): MakersWord[] {
  if (readings.some(({ isInDoubt }) => isInDoubt))
    throw new InputError(
      "the second column, or the text after a colon, could be clues or more words: give --second clues or --second words",
    );
  for (const heading of readings.flatMap(({ headings }) => headings))
    say(`${quote(heading)} is taken for a heading, and left out`);
  return checkRows(
    language,
    readings.flatMap(({ rows }) => rows),
  ).filter((entry) => {
    if (tidyText(entry.clue).length > LONGEST_CLUE)
      throw new InputError(`the clue for ${quote(entry.word)} is over ${LONGEST_CLUE} characters`);
    const isThere = entry.problem === "repeat" || entry.problem === "same-tiles";
    if (isThere) say(`${whyUnusable(entry)}, and is left out`);
    return !isThere;
  });
}

export function addMake(program: Command): void {
  addCommand(program, "make", "make a Cheatle from your own words, and print its link", EXAMPLES)
    .argument("[word...]", 'up to 30 words or names, each perhaps as "word: clue"')
    .option("--from <file>", "read the words from a file, or from standard input for -")
    .addOption(
      new Option("--second <what>", "what a second column, or the text after a colon, is").choices(SECONDS),
    )
    .option("--bank", "show the words as a bank to choose from")
    .option("--title <text>", "shown before play (default: the list's heading)", textUpTo(LONGEST_TITLE))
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
      const file = await textFrom(options);
      if (typed.length + file.length === 0)
        throw new InputError("give some words, or a file of them with --from");
      checkLength([...typed, ...file]);
      const lexicon = await chosenLexicon(options);
      // A shell has split the arguments already, so "Mary Ann Smith" is one name.
      const readings = [
        ...typed.map((text) => readList(text, options.second, MOST_TILES_IN_A_WORD)),
        ...file.map((text) => readList(text, options.second)),
      ];
      const entries = entriesIn(lexicon.language, readings);
      const set: MadeSet = {
        language: lexicon.language.code,
        title:
          options.title ?? cutText(tidyText(readings.find(({ title }) => title)?.title ?? ""), LONGEST_TITLE),
        message: options.message ?? "",
        seconds: (options.minutes ?? 0) * 60,
        ...(options.bank && { bank: true }),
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
