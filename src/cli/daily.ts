import { Argument, type Command } from "commander";
import { addDays, type Day, LAST_DAY, localDay, parseDay, puzzleNumber } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { parseSize } from "../griddle/puzzle.ts";
import { GAMES, type Game } from "../play/game.ts";
import type { DailyId } from "../play/puzzle.ts";
import { dayRange } from "./day-range.ts";
import { type KeepOptions, keepOption } from "./kept-dailies.ts";
import {
  addCommand,
  chosenOffer,
  type LexiconOptions,
  unkeptWarning,
  withHostsDailies,
} from "./lexicon-options.ts";
import { progressBesideOutput, say, write } from "./output.ts";
import { threadsOption } from "./threads.ts";
import { wholeNumber } from "./values.ts";

interface DailyOptions extends LexiconOptions, KeepOptions {
  readonly day?: Day;
  readonly days: number;
  readonly size?: number;
  readonly json?: true;
  readonly threads?: number;
}

const MOST_DAYS = 100_000;

const EXAMPLES = `
  wordgrid daily cheatle
  wordgrid daily cheatle --language es
  wordgrid daily griddle --size 7 --day 2026-06-01
  wordgrid daily cheatle --day 2026-01-01 --days 365 --json > year.jsonl`;

export function addDaily(program: Command): void {
  addCommand(program, "daily", "show a day's board, with no spoilers", EXAMPLES)
    .addArgument(new Argument("<game>").choices(GAMES))
    .option("--day <YYYY-MM-DD>", "the first day (default: today)", parseDay)
    .option("--days <n>", "how many days", wholeNumber(1, MOST_DAYS), 1)
    .option("--size <n>", "Griddle's size, 3 to 7 (default: 5)", parseSize)
    .option("--json", "print one whole puzzle a line, answers included")
    .addOption(keepOption())
    .addOption(threadsOption())
    .action(printDailies);
}

async function printDailies(game: Game, options: DailyOptions): Promise<void> {
  const { day: first = localDay(new Date()), days, size, json, threads } = options;
  if (puzzleNumber(first) + days - 1 > puzzleNumber(LAST_DAY))
    throw new InputError(`no day comes after ${LAST_DAY}`);
  function* ids(): Generator<DailyId[]> {
    for (let offset = 0; offset < days; offset++) yield [{ game, size, day: addDays(first, offset) }];
  }
  const range = dayRange(
    { offers: await withHostsDailies([await chosenOffer(options)], options), json },
    ids(),
    threads,
  );
  const progress = progressBesideOutput("Dealing", days);
  let warned = false;
  for await (const { id, text, unkept } of range) {
    if (unkept && !warned) {
      say(unkeptWarning(id, unkept));
      warned = true;
    }
    if (text) await write(json ? `${text}\n` : `${id.day > first ? "\n" : ""}${text}`);
    progress?.step();
  }
  progress?.end();
  const [skipped] = range.skipped();
  if (skipped) throw new InputError(skipped);
}
