/** Chooses the coach's words for a Griddle: for the game, for a try, and for a mark. */
import type { Outlook, Shown } from "../../griddle/deduce.ts";
import type { ReviewedTry } from "../../griddle/review.ts";
import { GOALS, type Goal } from "../../griddle/rules.ts";
import { coachText } from "../messages/coach.ts";

/** With fewer tries, the counts have had no time to matter. */
const ENOUGH_TRIES = 3;

export function isReasoned({ hits, aims }: ReviewedTry): boolean {
  return hits.some((goal) => aims.includes(goal));
}

export function aboutGame(tries: readonly ReviewedTry[]): string {
  const text = coachText.griddle;
  const won = tries.flatMap(({ hits }) => hits).length === GOALS.length;
  const live = tries.filter(({ verdict }) => verdict !== "ruled-out").length;
  if (tries.length < ENOUGH_TRIES) return won ? text.quickWin : text.shortGame;
  if (!won) return live === tries.length ? text.noneWasted : text.someLive(live, tries.length);
  const reasoned = tries.filter(isReasoned).length;
  return reasoned === GOALS.length && live === tries.length ? text.flawless : (text.wins[reasoned] ?? "");
}

export function aboutTry(attempt: ReviewedTry, turn: number): string {
  const text = coachText.griddle;
  const { word, counts, verdict, hits, known, least, most, running } = attempt;
  const open = running.map(({ goal }) => goal);
  if (verdict === "ruled-out") return text.wasRuledOut(least, most, open);
  // A whole word's count is always 1, and after the last star no count matters.
  if (known === word.length - 1 || hits.length === open.length) return judge(attempt, turn);
  return `${judge(attempt, turn)} ${text.showed(counts[known] ?? 0, word.slice(0, known + 1).toUpperCase())}`;
}

function judge(attempt: ReviewedTry, turn: number): string {
  const text = coachText.griddle;
  const { word, aims, hits, known, running } = attempt;
  if (hits.length === 0)
    return aims.length > 0 ? text.couldHaveBeen(aims) : turn === 0 ? text.opener : text.newGround;
  if (!isReasoned(attempt)) return text.unforeseen(hits);
  if (known > 0) return text.followed(hits, word.slice(0, known).toUpperCase());
  return text.narrowed(hits, running.find(({ goal }) => hits.includes(goal))?.before ?? 0);
}

/** Why no word with this beginning can reach the goal. */
export function aboutMark(shown: Shown, beginning: string, outlook: Outlook, goal: Goal): string {
  const text = coachText.marks;
  const { known, words, least, most } = outlook;
  const name = beginning.toUpperCase();
  const exact = known === beginning;
  if (words === 0) return text.noneLeft(name, known.toUpperCase());
  const lone = words === 1 ? shown.tries.find(({ word }) => word.startsWith(beginning))?.word : undefined;
  if (lone === beginning) return text.scores(name, least, goal, shown[goal]);
  if (lone) return text.onlyWord(name, lone.toUpperCase(), least, shown[goal]);
  if (goal === "high") return text.tooFew(name, words, exact, most, shown.high);
  return exact ? text.tooMany(name, words, least, shown.low) : text.tooCostly(name, least, shown.low);
}
