/**
 * Stores the results and their tallies. Each result is counted in one bucket of every span, a bucket being its merit
 * divided by the span. So the number of worse results is a sum of at most 128 buckets a span, however many play.
 */
import type { Day } from "../../core/day.ts";
import { type Move, wordsLogged } from "../../core/moves.ts";
import { sum } from "../../core/numbers.ts";
import { recordOf } from "../../play/game.ts";
import { MERIT_OF_A_POINT, MERIT_OF_A_SPARE_TRY_OR_HINT } from "../../play/merit.ts";
import type { Daily } from "../../play/puzzle.ts";
import { inBatches } from "../store/batches.ts";
import type { Reader, Writer } from "../store/store.ts";

export interface Row {
  readonly puzzle: string;
  readonly player: string;
  readonly merit: number;
  /** The goals that were reached are given by index. */
  readonly goals: readonly number[];
  readonly moves: string;
  readonly day: Day;
  readonly isExtra: boolean;
  readonly playing: string | null;
}

export interface Counts {
  /** Each bar is a bucket of the span asked for, worst first, and `from` is the least merit in it. */
  readonly bars: readonly { readonly from: number; readonly players: number }[];
  readonly goals: ReadonlyMap<number, number>;
  /** This many players have less merit than the one given. */
  readonly below: number;
}

/** Each span divides the one before. */
const SPANS: readonly number[] = [MERIT_OF_A_POINT, MERIT_OF_A_SPARE_TRY_OR_HINT, 2 ** 13, 2 ** 7, 1];
/** Goals are tallied in the same table, with their index as the bucket. */
const GOAL_SPAN = 0;
/** One result has from five to ten tallies, which take one statement. */
const TALLIES_AT_ONCE = [128, 10, 9, 8, 7, 6, 5, 1];

/** Adds a puzzle's results to its tallies, or with a step of -1 takes them out. */
export async function tally(
  db: Writer,
  puzzle: string,
  results: readonly Pick<Row, "merit" | "goals">[],
  step: 1 | -1,
): Promise<void> {
  const changes = new Map<string, { puzzle: string; span: number; bucket: number; players: number }>();
  const count = (span: number, bucket: number): void => {
    const players = (changes.get(`${span} ${bucket}`)?.players ?? 0) + step;
    changes.set(`${span} ${bucket}`, { puzzle, span, bucket, players });
  };
  for (const { merit, goals } of results) {
    for (const span of SPANS) count(span, Math.floor(merit / span));
    for (const goal of goals) count(GOAL_SPAN, goal);
  }
  // Every transaction locks its tallies in this order, so none can deadlock.
  const rows = [...changes.values()].sort((a, b) => b.span - a.span || a.bucket - b.bucket);
  for (const batch of inBatches(rows, TALLIES_AT_ONCE)) {
    await db
      .insertInto("tallies")
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(["puzzle", "span", "bucket"]).doUpdateSet((value) => ({
          players: value("tallies.players", "+", value.ref("excluded.players")),
        })),
      )
      .execute();
  }
  if (step < 0)
    await db
      .deleteFrom("tallies")
      .where((where) => where.and({ puzzle, players: 0 }))
      .execute();
}

/** Pruning leaves this in a log's place: the result as a save's figures, and only the words that reached a goal. */
export interface Summary {
  readonly figures: readonly number[];
  readonly found: string[];
}

export function isPruned(moves: string): boolean {
  return moves.startsWith("{");
}

/** Lists the words in a row's log, or in its summary. */
export function wordsStored(moves: string): string[] {
  if (isPruned(moves)) return (JSON.parse(moves) as Summary).found;
  return wordsLogged({ moves: JSON.parse(moves) as Move[] });
}

/** Gives the indexes of the goals that these words reach. */
export function goalIndexes(daily: Daily, found: readonly string[]): number[] {
  const game = recordOf(daily);
  return game.goalsReached(daily, found).map((goal) => game.goals(daily).indexOf(goal));
}

/** Gives the merit of a player's result, if they have one. */
export async function meritRecorded(db: Reader, puzzle: string, player: string): Promise<number | undefined> {
  const row = await db
    .selectFrom("results")
    .select("merit")
    .where((where) => where.and({ puzzle, player }))
    .executeTakeFirst();
  return row && Number(row.merit);
}

/** Gives the merit that stands: this row's, unless its player or its game has been counted already. */
export async function recordRow(db: Writer, { goals, isExtra, ...row }: Row): Promise<number> {
  const { puzzle, player, merit } = row;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("results")
    .values({ ...row, arrived: Date.now(), stars: goals.length, extra: Number(isExtra) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) return (await meritRecorded(db, puzzle, player)) ?? merit;
  await tally(db, puzzle, [{ merit, goals }], 1);
  return merit;
}

/** Records a row and takes it out again. If that commits, the database has the rights and the room for real results. */
export async function recordTrialRow(db: Writer): Promise<void> {
  const result = { merit: 0, goals: [], moves: "[]", day: "", isExtra: false, playing: null };
  await recordRow(db, { puzzle: "trial", player: "trial", ...result });
  await db.deleteFrom("results").where("puzzle", "=", "trial").execute();
  await db.deleteFrom("tallies").where("puzzle", "=", "trial").execute();
}

export async function countRows(db: Reader, puzzle: string, span: number, merit?: number): Promise<Counts> {
  const BELOW = -1;
  const tallies = db.selectFrom("tallies").where("puzzle", "=", puzzle);
  let query = tallies.select(["span", "bucket", "players"]).where("span", "in", [span, GOAL_SPAN]);
  if (merit !== undefined) {
    for (const [level, width] of SPANS.entries()) {
      const wider = SPANS[level - 1];
      const first = wider === undefined ? 0 : (merit - (merit % wider)) / width;
      const worse = tallies
        .select((value) => [
          value.lit(BELOW).as("span"),
          value.lit(0).as("bucket"),
          value.fn.sum<number>("players").as("players"),
        ])
        .where("span", "=", width)
        .where("bucket", ">=", first)
        .where("bucket", "<", Math.floor(merit / width));
      query = query.unionAll(worse);
    }
  }
  const rows = await query.execute();
  const tallied = (wanted: number): [bucket: number, players: number][] =>
    rows.filter((row) => row.span === wanted).map((row) => [Number(row.bucket), Number(row.players)]);
  return {
    bars: tallied(span)
      .map(([bucket, players]) => ({ from: bucket * span, players }))
      .sort((a, b) => a.from - b.from),
    goals: new Map(tallied(GOAL_SPAN)),
    below: sum(tallied(BELOW).map(([, players]) => players)),
  };
}
