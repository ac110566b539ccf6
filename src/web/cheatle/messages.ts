/** The game's answers, in words. */

import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { HINT_COST } from "../../cheatle/rules.ts";
import { wordValue } from "../../cheatle/tiles.ts";
import { plural } from "../../core/text.ts";
import type { Refusal } from "../../play/game.ts";
import type { Tone } from "../game/feedback.tsx";
import { language } from "../host/config.ts";

const WORD_REFUSALS: Partial<Record<Refusal, string>> = {
  "too-short": "is too short",
  "not-on-board": "is not on the board",
  "not-a-word": "is not in the word list",
  "already-found": "is already found",
};

export function wordRefused(word: string, refusal: Refusal): string {
  return `${word.toUpperCase()} ${WORD_REFUSALS[refusal] ?? "came too late"}`;
}

export function wordAccepted(
  puzzle: CheatlePuzzle,
  word: string,
  earnedHint: boolean,
): [text: string, tone: Tone] {
  const scored = `${word.toUpperCase()}, ${wordValue(language, word)} points${earnedHint ? ". Hint earned!" : ""}`;
  if (puzzle.top.includes(word)) return [`Top word! ${scored}`, "great"];
  const rare = puzzle.words.some((entry) => entry.word === word && !entry.familiar);
  return [rare ? `Rare find! ${scored}` : scored, "good"];
}

export function hintRefused(refusal: Refusal, hintPoints: number): string {
  if (refusal === "nothing-to-uncover") return "Nothing is left to uncover in that word";
  if (refusal !== "no-hint-points") return "There are no hints after the end";
  return `Find words with ${plural(HINT_COST - hintPoints, "more letter")} to earn a hint`;
}
