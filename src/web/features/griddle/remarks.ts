/** Chooses the coach's words for a Griddle: for the game, for a try, for a lead and for a mark. */
import { deduce, type Outlook, type Shown } from "../../../griddle/deduce.ts";
import type { ReviewedTry } from "../../../griddle/review.ts";
import { GOALS, type Goal } from "../../../griddle/rules.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { FullApp } from "../../platform/app.ts";

type Speaker = Pick<FullApp, "text" | "dictionary">;

/** With fewer tries, the counts have had no time to matter. */
const ENOUGH_TRIES = 3;

export function isReasoned({ hits, aims }: ReviewedTry): boolean {
  return hits.some((goal) => aims.includes(goal));
}

export function aboutGame(text: Catalogue, tries: readonly ReviewedTry[]): string {
  const won = tries.flatMap(({ hits }) => hits).length === GOALS.length;
  const live = tries.filter(({ verdict }) => verdict !== "ruled-out").length;
  if (tries.length < ENOUGH_TRIES) return won ? text.coach.griddle.quickWin : text.coach.griddle.shortGame;
  if (!won)
    return live === tries.length
      ? text.coach.griddle.noneWasted
      : text.coach.griddle.someLive(live, tries.length);
  const reasoned = tries.filter(isReasoned).length;
  return reasoned === GOALS.length && live === tries.length
    ? text.coach.griddle.flawless
    : (text.coach.griddle.wins[reasoned] ?? "");
}

export function aboutTry(app: Speaker, attempt: ReviewedTry, turn: number): string {
  const { text, dictionary } = app;
  const { word, counts, verdict, hits, known, least, most, running } = attempt;
  const open = running.map(({ goal }) => goal);
  if (verdict === "ruled-out") return text.coach.griddle.wasRuledOut(least, most, open);
  // A whole word's count is always 1, and after the last star no count matters.
  if (known === word.length - 1 || hits.length === open.length) return judge(app, attempt, turn);
  return `${judge(app, attempt, turn)} ${text.coach.griddle.showed(counts[known] ?? 0, dictionary.capitals(word.slice(0, known + 1)))}`;
}

function judge(app: Speaker, attempt: ReviewedTry, turn: number): string {
  const { text, dictionary } = app;
  const { word, aims, hits, known, running } = attempt;
  if (hits.length === 0)
    return aims.length > 0
      ? text.coach.griddle.couldHaveBeen(aims)
      : turn === 0
        ? text.coach.griddle.opener
        : text.coach.griddle.newGround;
  if (!isReasoned(attempt)) return text.coach.griddle.unforeseen(hits);
  if (known > 0) return text.coach.griddle.followed(hits, dictionary.capitals(word.slice(0, known)));
  return text.coach.griddle.narrowed(hits, running.find(({ goal }) => hits.includes(goal))?.before ?? 0);
}

/** Says where to look for the goal after the last try, by the rule that the model reasoner follows. */
export function aboutLead({ text, dictionary }: Speaker, shown: Shown, goal: Goal): string {
  const { word = "", counts = [], score } = shown.tries.at(-1) ?? {};
  if (GOALS.some((each) => shown[each] === score)) return text.griddle.aimTips[goal];
  const { from = "", strays = 0 } = deduce(shown).lead(goal) ?? {};
  return from
    ? text.coach.leads.keep(dictionary.capitals(from), strays)
    : text.coach.leads[goal](dictionary.capitals(word.charAt(0)), counts[0] ?? 0);
}

/** Says why no word with this beginning can reach the goal. */
export function aboutMark(
  { text, dictionary }: Speaker,
  shown: Shown,
  beginning: string,
  outlook: Outlook,
  goal: Goal,
): string {
  const { known, words, least, most } = outlook;
  const name = dictionary.capitals(beginning);
  const exact = known === beginning;
  if (words === 0) return text.coach.marks.noneLeft(name, dictionary.capitals(known));
  const lone = words === 1 ? shown.tries.find(({ word }) => word.startsWith(beginning))?.word : undefined;
  if (lone === beginning) return text.coach.marks.scores(name, least, goal, shown[goal]);
  if (lone) return text.coach.marks.onlyWord(name, dictionary.capitals(lone), least, shown[goal]);
  if (goal === "high") return text.coach.marks.tooFew(name, words, exact, most, shown.high);
  return exact
    ? text.coach.marks.tooMany(name, words, least, shown.low)
    : text.coach.marks.tooCostly(name, least, shown.low);
}
