/** Turns boards into what `solve` prints. */
import type { Scoring } from "../cheatle/solve.ts";
import { printGrid } from "../core/grid.ts";
import { InputError } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { readGrid } from "../play/board.ts";
import { solve } from "../play/deal.ts";
import type { Game } from "../play/game.ts";
import type { Boards } from "./board-stream.ts";
import { showSolved, TEXT_VIEWS } from "./show.ts";
import type { Task } from "./task.ts";

export interface Solving {
  readonly lexicon: Lexicon;
  readonly game: Game;
  readonly scoring: Scoring;
  readonly json?: true | undefined;
  readonly totals?: true | undefined;
}

interface Answers {
  readonly boards: number;
  readonly output: string;
  /** Each board that could not be read has a message here. */
  readonly mistakes: readonly string[];
}

/** Gives the output for one board. */
export function answerer({ lexicon, game, scoring, json, totals }: Solving): (board: string) => string {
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
    return json ? `${JSON.stringify(puzzle)}\n` : showSolved(puzzle, lexicon.language);
  };
}

const solveTask: Task<Solving, Boards, Answers> = {
  module: "solve-task.js",
  prepare(solving) {
    const answer = answerer(solving);
    return ({ texts, lines }) => {
      let output = "";
      const mistakes: string[] = [];
      for (let index = 0; index < texts.length; index++) {
        try {
          output += answer(texts[index] as string);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          // The decoder leaves this character for bytes that do not fit the encoding.
          const isMisread = texts[index]?.includes("\ufffd");
          const cause = isMisread
            ? "its bytes are in another encoding: name it with --encoding"
            : error.message;
          mistakes.push(`line ${lines[index]}: ${cause}`);
        }
      }
      return { boards: texts.length, output, mistakes };
    };
  },
};
export default solveTask;
