/**
 * The results and their tallies. Each result is counted in one bucket of every span, a bucket being its merit
 * divided by the span. So the number of worse results is a sum of at most 128 buckets a span, however many play.
 */
import type { Kysely } from "kysely";
import { sum } from "../../core/scored-word.ts";
import { PER_AID, PER_SCORE } from "../merit.ts";
import type { Tables } from "./tables.ts";

export interface Row {
  readonly puzzle: string;
  readonly player: string;
  readonly merit: number;
  /** The indexes of the goals reached. */
  readonly goals: readonly number[];
  readonly moves: string;
}

export interface Counts {
  /** The players in each bucket of the span asked for, by the least merit in the bucket, worst first. */
  readonly bars: readonly { readonly from: number; readonly players: number }[];
  readonly goals: ReadonlyMap<number, number>;
  /** The players whose merit is less than the one given. */
  readonly below: number;
}

export interface ResultStore {
  /** Gives the merit that stands: this row's, or that of the player's earlier result. */
  record(row: Row): Promise<number>;
  count(puzzle: string, span: number, merit?: number): Promise<Counts>;
  close(): Promise<void>;
}

/** Each divides the one before. */
const SPANS: readonly number[] = [PER_SCORE, PER_AID, 2 ** 13, 2 ** 7, 1];
/** Goals are tallied in the same table, with their index as the bucket. */
const GOAL_SPAN = 0;

export function recordRow(db: Kysely<Tables>, { goals, ...row }: Row): Promise<number> {
  const { puzzle, player, merit } = row;
  return db.transaction().execute(async (transaction) => {
    const { numInsertedOrUpdatedRows } = await transaction
      .insertInto("results")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) {
      const first = await transaction
        .selectFrom("results")
        .select("merit")
        .where((where) => where.and({ puzzle, player }))
        .execute();
      return Number(first[0]?.merit);
    }
    // Every transaction locks its tallies in this order, so none can deadlock.
    const buckets = [
      ...SPANS.map((span) => ({ span, bucket: Math.floor(merit / span) })),
      ...goals.map((bucket) => ({ span: GOAL_SPAN, bucket })),
    ];
    await transaction
      .insertInto("tallies")
      .values(buckets.map((bucket) => ({ puzzle, ...bucket, players: 1 })))
      .onConflict((conflict) =>
        conflict
          .columns(["puzzle", "span", "bucket"])
          .doUpdateSet((value) => ({ players: value("tallies.players", "+", 1) })),
      )
      .execute();
    return merit;
  });
}

/** One query, so that every count is of the same moment. */
export async function countRows(
  db: Kysely<Tables>,
  puzzle: string,
  span: number,
  merit?: number,
): Promise<Counts> {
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
