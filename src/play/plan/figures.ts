/** Writes a page of figures about a calendar's puzzles, for whoever edits it. */
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { weekdayOf } from "../../core/day.ts";
import { widthOf } from "../../core/grid.ts";
import { sum } from "../../core/numbers.ts";
import { chanceByLuck } from "../../griddle/par.ts";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { flagsOf, INFLECTED, type Lexicon } from "../../lexicon/lexicon.ts";
import { type Game, goalWords, recordOf } from "../game.ts";
import { type Daily, KINDS, sizeOf } from "../puzzle.ts";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

interface Reporter {
  figures(lexicon: Lexicon, dailies: readonly Daily[]): string[];
}

const REPORTERS: Readonly<Record<Game, Reporter>> = {
  cheatle: { figures: cheatleFigures },
  griddle: { figures: griddleFigures },
};

export function figuresOf(lexicon: Lexicon, dailies: readonly Daily[]): string {
  return KINDS.flatMap((kind) => {
    const own = dailies.filter(({ game, board }) => game === kind.game && widthOf(board) === sizeOf(kind));
    return own.length > 0 ? REPORTERS[kind.game].figures(lexicon, own).join("\n  ") : [];
  }).join("\n");
}

function cheatleFigures(lexicon: Lexicon, dailies: readonly Daily<CheatlePuzzle>[]): string[] {
  const themes = dailies.flatMap(({ theme }) => theme ?? []);
  const levelsOn = (weekday: number): (number | undefined)[] =>
    dailies.filter(({ day }) => weekdayOf(day) === weekday).map(({ level }) => level);
  return [
    `Cheatle: ${goalFigures(lexicon, dailies)}`,
    ...WEEKDAYS.map((name, weekday) => `Levels on ${name}: ${tally(levelsOn(weekday))}`),
    `Themes: ${new Set(themes.map(({ title }) => title)).size} on ${themes.length} days`,
    `Top words on the theme: ${tally(themes.map(({ words }) => words.length))}`,
  ];
}

function griddleFigures(lexicon: Lexicon, dailies: readonly Daily<GriddlePuzzle>[]): string[] {
  const size = widthOf(dailies[0]?.board ?? "");
  const luck = dailies.map(({ words, tries }) => chanceByLuck(words, tries));
  const initials = dailies.map((daily) => recordOf(daily).initials(daily));
  const daysWith = (letter: string): number => initials.filter((letters) => letters.includes(letter)).length;
  const [commonest = ""] = [...lexicon.language.alphabet].sort((a, b) => daysWith(b) - daysWith(a));
  return [
    `Griddle ${size}×${size}: ${goalFigures(lexicon, dailies)}`,
    `Par: ${tally(dailies.map(({ par }) => par))}`,
    `Won by entering any words: ${percent(sum(luck) / luck.length)} on average, and ${percent(Math.max(...luck))} at most`,
    `Commonest first letter of the highest word: ${commonest.toUpperCase()}, on ${percent(daysWith(commonest) / dailies.length)} of days`,
  ];
}

function goalFigures(lexicon: Lexicon, dailies: readonly Daily[]): string {
  const goals = dailies.flatMap(goalWords);
  const inflections = goals.filter((word) => flagsOf(lexicon, word) & INFLECTED);
  return (
    `${dailies.length} days, ${goals.length} goals, ${new Set(goals).size} distinct, ` +
    `${percent(inflections.length / goals.length)} inflections`
  );
}

/** Counts the days with each value, as in `4 on 12, 5 on 3 days`. */
function tally(values: readonly (number | undefined)[]): string {
  const counts = [...new Set(values)]
    .sort()
    .map((value) => `${value} on ${values.filter((other) => other === value).length}`);
  return counts.length > 0 ? `${counts.join(", ")} days` : "none";
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
