/** Prints the words that the first dailies ask for, to be read before an edition is frozen. */
import { gzipSync } from "node:zlib";
import { FIRST_DAY } from "../../src/core/day.ts";
import { ownEdition } from "../../src/languages/built-in.ts";
import { lexiconOf } from "../../src/languages/editions.ts";
import { KINDS, kindTitle } from "../../src/play/puzzle.ts";
import { loadDictionary } from "../definitions/define.ts";
import { readList } from "./data-files.ts";
import { DAYS_IN_A_YEAR, firstDailies, goalWords } from "./goals.ts";

const WORDS_IN_A_LINE = 12;

const [argument = String(2 * DAYS_IN_A_YEAR), ...extra] = process.argv.slice(2);
if (/^[1-9]\d{0,3}$/.test(argument) && extra.length === 0) {
  review(Number(argument));
} else {
  console.error("Give one number of days, from 1 to 9999, or none for two years.");
  process.exitCode = 1;
}

function review(days: number): void {
  // Not the built-in lexicon, which lags behind data/ until the next build.
  const [accepted, familiar] = [readList("accepted"), readList("familiar")];
  const edition = ownEdition(accepted, familiar);
  const lexicon = lexiconOf(edition);
  const series = KINDS.map((kind) => ({ kind, puzzles: firstDailies(lexicon, kind, days) }));
  for (const { kind, puzzles } of series)
    printWords(`${kindTitle(kind)}: words that earn a star`, goalWords(puzzles));

  const define = loadDictionary();
  const share = (words: readonly string[]): string =>
    `${((100 * words.filter((word) => define(word)).length) / words.length).toFixed(1)}%`;
  const all = series.flatMap(({ puzzles }) => puzzles);
  const firstYear = firstDailies(lexicon, { game: "cheatle" }, Math.min(days, DAYS_IN_A_YEAR));
  const topWords = goalWords(firstYear);
  printWords(
    "Without a definition",
    goalWords(all).filter((word) => !define(word)),
  );

  console.log(`# Figures for lexicon ${lexicon.id}, from ${FIRST_DAY}
Accepted words: ${accepted.length}, ${share(accepted)} with a definition
Familiar words: ${familiar.length}, ${share(familiar)} with a definition
Packed and gzipped: ${gzipSync(edition.packed).length} bytes
Distinct top words in ${firstYear.length} days: ${topWords.length}, ${share(topWords)} with a definition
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
