import { Argument, type Command, Option } from "commander";
import { SCORINGS, type Scoring } from "../cheatle/solve.ts";
import { checkScoring } from "../play/deal.ts";
import { GAMES, type Game } from "../play/game.ts";
import { boardBatches } from "./board-stream.ts";
import { standardInput } from "./files.ts";
import { addCommand, chosenLexicon, type LexiconOptions } from "./lexicon-options.ts";
import { progressBesideOutput, say, write } from "./output.ts";
import solveTask, { answerer, type Solving } from "./solve-task.ts";
import { runInOrder, threadsOption } from "./threads.ts";

interface SolveOptions extends LexiconOptions {
  readonly scoring: Scoring;
  readonly json?: true;
  readonly totals?: true;
  readonly threads?: number;
}

/** A job of this many boards takes some milliseconds, beside which passing it to a thread costs little. */
const BATCH = { totals: 1024, whole: 32 };

const EXAMPLES = `
  wordgrid solve cheatle cats/qite/beef/rnod
  wordgrid solve cheatle CATS QUITE BEEF RNOD
  wordgrid solve griddle cbd/aoe/trn --json
  wordgrid solve cheatle - --totals --scoring classic < boards.txt`;

export function addSolve(program: Command): void {
  addCommand(program, "solve", "find and score every word on a board", EXAMPLES)
    .addArgument(new Argument("<game>").choices(GAMES))
    .argument("<board...>", "rows split by /, comma or space; or - to read one board, or one row, a line")
    .addOption(
      new Option("--scoring <table>", "Cheatle's tile values, or Boggle's table by length")
        .choices(SCORINGS)
        .default("tiles"),
    )
    .option("--json", "print one whole puzzle a line")
    .addOption(
      new Option("--totals", 'print "board words score", with the score of all words').conflicts("json"),
    )
    .addOption(threadsOption())
    .action(async (game: Game, pieces: string[], options: SolveOptions) => {
      const { scoring, json, totals } = options;
      checkScoring(game, scoring);
      const solving = { lexicon: await chosenLexicon(options), game, scoring, json, totals };
      const board = pieces.join(" ");
      await (board === "-" ? answerStream(solving, options) : write(answerer(solving)(board)));
    });
}

async function answerStream(solving: Solving, { encoding, threads }: SolveOptions): Promise<void> {
  const progress = process.stdin.isTTY ? undefined : progressBesideOutput("Solving");
  const batches = boardBatches(standardInput(), encoding, solving.totals ? BATCH.totals : BATCH.whole);
  for await (const { boards, output, mistakes } of runInOrder(solveTask, solving, batches, threads)) {
    mistakes.forEach(say);
    if (mistakes.length > 0) process.exitCode = 2;
    await write(output);
    progress?.step(boards);
  }
  progress?.end();
}
