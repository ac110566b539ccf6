/** The game's answers, in words. */
import { plural } from "../../core/text.ts";
import type { GriddlePuzzle, GriddleWord } from "../../griddle/puzzle.ts";
import { GOALS, type Goal } from "../../griddle/rules.ts";
import type { Refusal } from "../../play/game.ts";
import type { Tone } from "../game/feedback.tsx";

export const GOAL_NAMES: Readonly<Record<Goal, string>> = { high: "highest", low: "lowest" };

export const AIM_TIPS: Readonly<Record<Goal, string>> = {
  high: "For the highest score, find a beginning that many words share.",
  low: "For the lowest score, find a beginning that few words share.",
};

const REFUSALS: Partial<Record<Refusal, string>> = {
  "not-on-board": "is not on the grid",
  "not-a-word": "is not in the word list",
  "already-found": "is already found",
};

export function wordRefused(word: string, refusal: Refusal): string {
  return `${word.toUpperCase()} ${REFUSALS[refusal] ?? "cannot be played"}. No try used.`;
}

export function wordAccepted(puzzle: GriddlePuzzle, word: string, aim: Goal): [text: string, tone: Tone] {
  const entry = puzzle.words.find((candidate) => candidate.word === word);
  if (!entry)
    return [
      `Bonus! ${word.toUpperCase()} is a real word, but rare, so it is in no count. No try used.`,
      "good",
    ];
  const hit = GOALS.find((goal) => puzzle[goal] === entry.score);
  if (hit) return [`${sumOf(entry)}: the ${GOAL_NAMES[hit]} score. A star!`, "great"];
  const gap = `${Math.abs(puzzle[aim] - entry.score)} ${aim === "high" ? "below" : "above"} the ${GOAL_NAMES[aim]}`;
  return [`${sumOf(entry)}, which is ${gap}.`, "plain"];
}

export function sumOf({ word, counts, score }: GriddleWord): string {
  return `${word.toUpperCase()} scores ${counts.join(" + ")} = ${score}`;
}

/** "15 common words start with M, 6 with MI, …" */
export function countsInWords({ word, counts }: GriddleWord): string {
  return counts
    .map((count, row) => {
      const subject = row > 0 ? count : plural(count, "common word starts", "common words start");
      return `${subject} with ${word.slice(0, row + 1).toUpperCase()}`;
    })
    .join(", ");
}
