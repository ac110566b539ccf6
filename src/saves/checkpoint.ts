/**
 * A checkpoint notes how far back each game's streak ran a while ago, so that a page need not read years of saves before it is
 * drawn. It is derived and may be lost at any time. No writer of saves has to know of it.
 */
import { addDays, type Day, isDay } from "../core/day.ts";
import { GAMES, type Game } from "../play/game.ts";
import type { Readable } from "./collection.ts";
import { dayIn, type History, historyOf, lastGapBefore } from "./history.ts";
import { isSaveKey, jsonIn } from "./save.ts";

/** Up to this many keys, reading every save takes too little time to be worth a note. */
const FEW_KEYS = 1000;
/** The last days are always read, since pages show them and they are still played. */
const DAYS_READ = 8;

/** A checkpoint holds the first day that it omits, the number of earlier keys, and each game's last gap before it. */
type Checkpoint = readonly [before: Day, olderKeys: number, ...gaps: Day[]];

export type Histories = Readonly<Record<Game, History>>;

function perGame(make: (game: Game, place: number) => History): Histories {
  return Object.fromEntries(GAMES.map((game, place) => [game, make(game, place)])) as Histories;
}

export function historiesOf(store: Readable, language: string): Histories {
  return perGame((game) => historyOf(store, game, language));
}

function summaryAt(store: Readable, before: Day, gaps: readonly Day[]): Summary {
  const rest: string[] = [];
  let older = 0;
  for (const key of store.keys()) {
    const day = dayIn(key);
    if (day === "") continue;
    if (day < before) older++;
    if ((day >= before || gaps.includes(day)) && isSaveKey(key)) rest.push(key);
  }
  return { checkpoint: [before, older, ...gaps], rest: rest.sort() };
}

/** A summary is a checkpoint with the keys that are read beside it. */
export interface Summary {
  readonly checkpoint: Checkpoint;
  readonly rest: string[];
}

/** Reads every save that is in a streak. A short history gives undefined. */
export function summarise(store: Readable, language: string, today: Day): Summary | undefined {
  if (store.keys().length <= FEW_KEYS) return undefined;
  const before = addDays(today, -DAYS_READ);
  return summaryAt(
    store,
    before,
    GAMES.map((game) => lastGapBefore(historyOf(store, game, language), before)),
  );
}

/** Lists the keys and reads no save. It gives undefined if older games have come or gone since the checkpoint. */
export function relist(store: Readable, [before, olderKeys, ...gaps]: Checkpoint): Summary | undefined {
  const summary = summaryAt(store, before, gaps);
  return summary.checkpoint[1] === olderKeys ? summary : undefined;
}

export function checkpointIn(text: string): Checkpoint | undefined {
  const json = jsonIn(text);
  const isSound =
    Array.isArray(json) &&
    json.length === GAMES.length + 2 &&
    json.toSpliced(1, 1).every((day) => isDay(day));
  return isSound ? (json as unknown as Checkpoint) : undefined;
}

/**
 * Gives histories that take a checkpoint's word for its runs, and list the store only for a day that `rest` does not cover.
 * They cannot tell if a save inside a run was changed in place, so they must be checked against whole ones later.
 */
export function historiesFrom(
  { checkpoint: [before, , ...gaps], rest }: Summary,
  store: Readable,
  language: string,
): Histories {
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
