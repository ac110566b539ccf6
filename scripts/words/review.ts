/** Prints the words that the first dailies ask for, to be read before an edition is frozen. */
import { gzipSync } from "node:zlib";
import { FIRST_DAY } from "../../src/core/day.ts";
import { BUILT_IN_CODES, builtInLanguage, ownEdition } from "../../src/languages/built-in.ts";
import { lexiconOf, type PackedEdition } from "../../src/languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../../src/lexicon/language.ts";
import { listWords } from "../../src/lexicon/lexicon.ts";
import { KINDS, kindTitle } from "../../src/play/puzzle.ts";
import { loadDictionary } from "../definitions/define.ts";
import { readList } from "./data-files.ts";
import { DAYS_IN_A_YEAR, firstDailies, goalWords } from "./goals.ts";
import { LanguageFolder } from "./language-folder.ts";

const WORDS_IN_A_LINE = 12;

const given = process.argv.slice(2);
const code = BUILT_IN_CODES.includes(given[0] ?? "") ? given.shift() : undefined;
const [argument = String(2 * DAYS_IN_A_YEAR), ...extra] = given;
if (/^[1-9]\d{0,3}$/.test(argument) && extra.length === 0) {
  review(editionOf(code ?? DEFAULT_LANGUAGE), Number(argument));
} else {
  console.error(
    "Give a language's code or none, then a number of days from 1 to 9999, or none for two years.",
  );
  process.exitCode = 1;
}

/** From the committed lists, as the built-in lexicon lags behind them until the next build. */
function editionOf(code: string): PackedEdition {
  const newest = builtInLanguage(code)?.editions.at(-1);
  if (!newest || code === DEFAULT_LANGUAGE) return ownEdition(readList("accepted"), readList("familiar"));
  return {
    ...newest,
    packed: new LanguageFolder(code).read(`derived/lexicon-${newest.number}.txt`).trimEnd(),
  };
}

function review(edition: PackedEdition, days: number): void {
  const lexicon = lexiconOf(edition);
  const series = KINDS.map((kind) => ({ kind, puzzles: firstDailies(edition, kind, days) }));
  for (const { kind, puzzles } of series)
    printWords(`${kindTitle(kind)}: words that earn a star`, goalWords(puzzles));

  const all = series.flatMap(({ puzzles }) => puzzles);
  const define = edition.language.code === DEFAULT_LANGUAGE ? loadDictionary() : undefined;
  if (define) {
    printWords(
      "Without a definition",
      goalWords(all).filter((word) => !define(word)),
    );
  }
  const counted = (words: readonly string[]): string => {
    const share = define && (100 * words.filter((word) => define(word)).length) / words.length;
    return share === undefined
      ? `${words.length}`
      : `${words.length}, ${share.toFixed(1)}% with a definition`;
  };
  const entries = listWords(lexicon);
  const firstYear = all.slice(0, Math.min(days, DAYS_IN_A_YEAR));

  console.log(`# Figures for lexicon ${lexicon.id}, from ${FIRST_DAY}
Accepted words: ${counted(entries.map(({ word }) => word))}
Familiar words: ${counted(entries.flatMap(({ word, familiar }) => (familiar ? word : [])))}
Packed and gzipped: ${gzipSync(edition.packed).length} bytes
Distinct top words in ${firstYear.length} days: ${counted(goalWords(firstYear))}
Puzzles with a promise unkept in ${days} days: ${all.filter(({ unkept }) => unkept).length}
Repeated boards in ${days} days: ${all.length - new Set(all.map(({ game, board }) => game + board)).size}`);
}

function printWords(title: string, words: readonly string[]): void {
  console.log(`# ${title} (${words.length})`);
  for (let start = 0; start < words.length; start += WORDS_IN_A_LINE) {
    console.log(words.slice(start, start + WORDS_IN_A_LINE).join(" "));
  }
  console.log();
}
