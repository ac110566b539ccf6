/**
 * A note of how far back each game's streak ran a while ago, so that a page need not read years of saves before it is
 * drawn. It is derived and may be lost at any time. No writer of saves has to know of it.
 */
import { addDays, type Day, isDay } from "../core/day.ts";
import { GAMES, type Game } from "../play/game.ts";
import type { Readable } from "./collection.ts";
import { dayIn, type History, historyOf, lastGapBefore } from "./history.ts";
import { jsonIn } from "./save.ts";

/** Up to this many keys, reading every save takes too little time to be worth a note. */
const FEW_KEYS = 1000;
/** The last days are always read, since pages show them and they are still played. */
const DAYS_READ = 8;

/** The first day that it does not speak for, how many keys are of earlier days, and each game's last gap before it. */
type Checkpoint = readonly [before: Day, olderKeys: number, ...gaps: Day[]];

export type Histories = Readonly<Record<Game, History>>;

function perGame(make: (game: Game, place: number) => History): Histories {
  return Object.fromEntries(GAMES.map((game, place) => [game, make(game, place)])) as Histories;
}

export function historiesOf(store: Readable, language: string): Histories {
  return perGame((game) => historyOf(store, game, language));
}

/** The keys that a checkpoint does not speak for, and the number of all those before its day. */
function sortOut(store: Readable, before: Day, gaps: readonly Day[]): { rest: string[]; older: number } {
  const rest: string[] = [];
  let older = 0;
  for (const key of store.keys()) {
    const day = dayIn(key);
    const isOlder = day < before && day !== "";
    if (isOlder) older++;
    if (!isOlder || gaps.includes(day)) rest.push(key);
  }
  return { rest, older };
}

/** The text to store for whole histories, or nothing if they are short. */
export function checkpointOf(store: Readable, whole: Histories, today: Day): string | undefined {
  if (store.keys().length <= FEW_KEYS) return undefined;
  const before = addDays(today, -DAYS_READ);
  const gaps = GAMES.map((game) => lastGapBefore(whole[game], before));
  return JSON.stringify([before, sortOut(store, before, []).older, ...gaps] satisfies Checkpoint);
}

function isCheckpoint(json: unknown): json is Checkpoint {
  return (
    Array.isArray(json) && json.length === GAMES.length + 2 && json.toSpliced(1, 1).every((day) => isDay(day))
  );
}

/**
 * Histories that take a checkpoint's word for its runs, or nothing if older games have come or gone since it was made.
 * They cannot tell if a save inside a run was changed in place, so they must be checked against whole ones later.
 */
export function historiesFrom(text: string, store: Readable, language: string): Histories | undefined {
  const checkpoint = jsonIn(text);
  if (!isCheckpoint(checkpoint)) return undefined;
  const [before, olderKeys, ...gaps] = checkpoint;
  const { rest, older } = sortOut(store, before, gaps);
  if (older !== olderKeys) return undefined;
  return perGame((game, place) => {
    const gap = gaps[place] as Day;
    const recent = historyOf({ keys: () => rest, get: (key) => store.get(key) }, game, language);
    let all: History | undefined;
    const whole = (): History => (all ??= historyOf(store, game, language));
    const holding = (day: Day): History => (day >= before || day === gap ? recent : whole());
    const isInRun = (day: Day): boolean => day > gap && day < before;
    return {
      days: () => whole().days(),
      on: (day) => holding(day).on(day),
      keepsStreak: (day) => isInRun(day) || holding(day).keepsStreak(day),
      skipBack: (day) => (isInRun(day) ? addDays(gap, 1) : day),
    };
  });
}
