import { Argument, type Command, Option } from "commander";
import { SCORINGS, type Scoring } from "../cheatle/solve.ts";
import { printGrid } from "../core/grid.ts";
import { InputError } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { readGrid } from "../play/board.ts";
import { checkScoring, solve } from "../play/deal.ts";
import { GAMES, type Game } from "../play/game.ts";
import { BoardStream, type NumberedBoard } from "./board-stream.ts";
import { linesOf } from "./files.ts";
import { addCommand, chosenLexicon, type LexiconOptions } from "./lexicon-options.ts";
import { progressBesideOutput, say, write } from "./output.ts";
import { showSolved, TEXT_VIEWS } from "./show.ts";

interface SolveOptions extends LexiconOptions {
  readonly scoring: Scoring;
  readonly json?: true;
  readonly totals?: true;
}

/** Gives the output for one board. */
type Answerer = (board: string) => string;

/** Characters of output that are gathered before a write. */
const BATCH_LENGTH = 1 << 16;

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
    .action(async (game: Game, pieces: string[], options: SolveOptions) => {
      checkScoring(game, options.scoring);
      const answer = answerer(await chosenLexicon(options), game, options);
      const board = pieces.join(" ");
      await (board === "-" ? answerStream(answer) : write(answer(board)));
    });
}

function answerer(lexicon: Lexicon, game: Game, { scoring, json, totals }: SolveOptions): Answerer {
  const quickTotals = totals && TEXT_VIEWS[game].quickTotals;
  if (quickTotals) {
    return (board) => {
      const grid = readGrid(lexicon.language, game, board);
      const { words, score } = quickTotals(lexicon, grid, scoring);
      return `${printGrid(grid)} ${words} ${score}\n`;
    };
  }
  return (board) => {
    const puzzle = solve(lexicon, game, board, { scoring });
    if (totals)
      return `${puzzle.board} ${puzzle.words.length} ${sum(puzzle.words.map(({ score }) => score))}\n`;
    return json ? `${JSON.stringify(puzzle)}\n` : showSolved(puzzle);
  };
}

async function answerStream(answer: Answerer): Promise<void> {
  const progress = process.stdin.isTTY ? undefined : progressBesideOutput("Solving");
  const stream = new BoardStream();
  let output = "";
  const answerOne = ({ text, line }: NumberedBoard): void => {
    try {
      output += answer(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(`line ${line}: ${error.message}`);
      process.exitCode = 2;
    }
  };
  const flush = async (): Promise<void> => {
    await write(output);
    output = "";
  };
  for await (const lines of linesOf(process.stdin)) {
    for (const line of lines) {
      stream.take(line).forEach(answerOne);
      if (output.length >= BATCH_LENGTH) await flush();
    }
    await flush();
    progress?.step(lines.length);
  }
  stream.end().forEach(answerOne);
  await flush();
  progress?.end();
}
