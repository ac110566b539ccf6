/** Puzzles as text for people. */

import type { CheatlePuzzle } from "../cheatle/puzzle.ts";
import { spellTiles } from "../cheatle/tiles.ts";
import { plural } from "../core/plural.ts";
import { type ScoredWord, sum } from "../core/scored-word.ts";
import type { GriddlePuzzle } from "../griddle/puzzle.ts";
import { type Daily, kindOf, kindTitle, type Puzzle } from "../play/puzzle.ts";
import { paint } from "./output.ts";

const WIDTH = 80;

/** The board and what a player is told at the start. */
export function showDaily(daily: Daily): string {
  const heading = paint("bold", `${kindTitle(kindOf(daily))} #${daily.number}, ${daily.day}`);
  return [heading, drawBoard(daily), summary(daily), ""].join("\n");
}

export function showSolved(puzzle: Puzzle): string {
  const lists = puzzle.game === "cheatle" ? cheatleLists(puzzle) : griddleLists(puzzle);
  return [drawBoard(puzzle), summary(puzzle), ...lists, ""].join("\n");
}

function drawBoard({ game, board }: Puzzle): string {
  const rows = board.split("/");
  const face = (tile: string): string =>
    (game === "cheatle" ? spellTiles(tile) : tile).toUpperCase().padEnd(2);
  const rule = (left: string, joint: string, right: string): string =>
    left + Array.from(rows[0] ?? "", () => "───").join(joint) + right;
  const lines = rows.map(
    (row) => `│${Array.from(row, (tile) => ` ${paint("bold", face(tile))}`).join("│")}│`,
  );
  const body = lines.join(`\n${rule("├", "┼", "┤")}\n`);
  return [rule("┌", "┬", "┐"), body, `${rule("└", "┴", "┘")}  ${paint("dim", board)}`].join("\n");
}

function summary(puzzle: Puzzle): string {
  const count = puzzle.words.length;
  if (puzzle.game === "cheatle") {
    return count === 0 ? "No words." : `${plural(count, "word")}. The best five make ${puzzle.maxScore}.`;
  }
  if (count === 0) return "No common words.";
  return `${plural(count, "common word")}. Highest ${puzzle.high}, lowest ${puzzle.low}, ${puzzle.tries} tries.`;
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

/** A heading and its items in columns, or nothing if there are none. */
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
