/** Draws puzzles as text for people. */

import type { CheatlePuzzle } from "../cheatle/puzzle.ts";
import { totalCheatle } from "../cheatle/solve.ts";
import { isCheatleWord, spellTiles } from "../cheatle/tiles.ts";
import { sum } from "../core/numbers.ts";
import { plural } from "../core/text.ts";
import { type GriddlePuzzle, LARGEST_SIZE } from "../griddle/puzzle.ts";
import { type Language, type Tiling, upperCase } from "../lexicon/language.ts";
import type { ScoredWord } from "../lexicon/lexicon.ts";
import type { Game, Puzzle } from "../play/game.ts";
import { type Daily, kindOf, kindTitle } from "../play/puzzle.ts";
import { paint } from "./output.ts";

const WIDTH = 80;

/** A view holds what the command line does differently for each game. */
interface TextView<Of extends Puzzle> {
  /** Gives the letters on a tile. */
  face(tile: string, tiling: Tiling): string;
  /** Tells whether a board could ever spell the word. */
  canSpell(word: string, tiling: Tiling): boolean;
  summary(puzzle: Of): string;
  lists(puzzle: Of): string[];
  /** Counts and scores a board's words without spelling them. */
  readonly quickTotals?: typeof totalCheatle;
}

const CHEATLE_VIEW: TextView<CheatlePuzzle> = {
  face: spellTiles,
  canSpell: isCheatleWord,
  summary: ({ words, maxScore, level, theme }) =>
    words.length === 0
      ? "No words."
      : `${plural(words.length, "word")}. The best five make ${maxScore}.${level ? ` Level ${level}.` : ""}${theme ? `\nTheme: ${theme.title}` : ""}`,
  lists: cheatleLists,
  quickTotals: totalCheatle,
};

const GRIDDLE_VIEW: TextView<GriddlePuzzle> = {
  face: (tile) => tile,
  canSpell: (word) => word.length <= LARGEST_SIZE,
  summary: ({ words, high, low, tries, par, featured }) =>
    words.length === 0
      ? "No common words."
      : `${plural(words.length, "common word")}. Highest ${high}, lowest ${low}, ${tries} tries${par ? `, par ${par}` : ""}.${featured ? " This is the day's size." : ""}`,
  lists: griddleLists,
};

export const TEXT_VIEWS: Readonly<Record<Game, TextView<Puzzle>>> = {
  cheatle: CHEATLE_VIEW,
  griddle: GRIDDLE_VIEW,
};

/** Gives the board and what a player is told at the start. */
export function showDaily(daily: Daily, language: Language): string {
  const heading = paint("bold", `${kindTitle(kindOf(daily))} #${daily.number}, ${daily.day}`);
  return [heading, drawBoard(daily, language), TEXT_VIEWS[daily.game].summary(daily), ""].join("\n");
}

export function showSolved(puzzle: Puzzle, language: Language): string {
  const { summary, lists } = TEXT_VIEWS[puzzle.game];
  return [drawBoard(puzzle, language), summary(puzzle), ...lists(puzzle), ""].join("\n");
}

export function drawBoard({ game, board }: Pick<Puzzle, "game" | "board">, language: Language): string {
  const rows = board.split("/");
  const face = (tile: string): string => upperCase(language, TEXT_VIEWS[game].face(tile, language)).padEnd(2);
  const rule = (left: string, joint: string, right: string): string =>
    left + Array.from(rows[0] ?? "", () => "───").join(joint) + right;
  const lines = rows.map(
    (row) => `│${Array.from(row, (tile) => ` ${paint("bold", face(tile))}`).join("│")}│`,
  );
  const body = lines.join(`\n${rule("├", "┼", "┤")}\n`);
  return [rule("┌", "┬", "┐"), body, `${rule("└", "┴", "┘")}  ${paint("dim", board)}`].join("\n");
}

function cheatleLists({ words, top }: CheatlePuzzle): string[] {
  const scored = ({ word, score }: ScoredWord): string => `${word} ${score}`;
  const others = words.slice(top.length);
  const total = sum(words.map(({ score }) => score));
  return [
    ...section("Top words", words.slice(0, top.length).map(scored), "yellow"),
    ...section("Familiar words", others.filter(({ familiar }) => familiar).map(scored)),
    ...section("Rare words", others.filter(({ familiar }) => !familiar).map(scored), "dim"),
    ...(total > 0 ? ["", `All words together: ${plural(total, "point")}.`] : []),
  ];
}

function griddleLists({ words, rare, high, low }: GriddlePuzzle): string[] {
  const scoring = (wanted: (score: number) => boolean): string[] =>
    words
      .filter(({ score }) => wanted(score))
      .map(({ word, score, counts }) => `${word} ${counts.join("+")} = ${score}`);
  return [
    ...section(
      "Highest",
      scoring((score) => score === high),
      "yellow",
    ),
    ...section(
      "Lowest",
      scoring((score) => score === low),
      "cyan",
    ),
    ...section(
      "Between",
      scoring((score) => score > low && score < high),
    ),
    ...section("Rare words, in no count", rare, "dim"),
  ];
}

/** Gives a heading and its items in columns, or nothing if there are none. */
function section(title: string, items: readonly string[], style?: "yellow" | "cyan" | "dim"): string[] {
  if (items.length === 0) return [];
  const width = items.reduce((widest, item) => Math.max(widest, item.length), 0) + 3;
  const perLine = Math.max(1, Math.floor(WIDTH / width));
  const lines = Array.from({ length: Math.ceil(items.length / perLine) }, (_, line) => {
    const cells = items.slice(line * perLine, (line + 1) * perLine).map((item) => item.padEnd(width));
    const text = `  ${cells.join("").trimEnd()}`;
    return style ? paint(style, text) : text;
  });
  return ["", paint("bold", title), ...lines];
}
