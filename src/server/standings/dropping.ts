/** Takes results out of the standings, when two players become one or one is erased. */
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import type { Services, Step } from "../feature.ts";
import { dailyNamed } from "../puzzles/dailies.ts";
import type { Tables } from "../store/database.ts";
import type { Writer } from "../store/store.ts";
import { goalIndexes, tally, wordsStored } from "./queries.ts";

/** The results of this many puzzles are taken out of the tallies in one transaction. */
const PUZZLES_AT_ONCE = 16;

type Choice = (where: ExpressionBuilder<Tables, "results">) => Expression<SqlBool>;

async function drop(db: Writer, chosen: Choice): Promise<void> {
  const rows = db.selectFrom("results").select(["puzzle", "merit", "moves"]).where(chosen);
  await db.insertInto("dropped_results").columns(["puzzle", "merit", "moves"]).expression(rows).execute();
  await db.deleteFrom("results").where(chosen).execute();
}

export function dropResultsOf(db: Writer, player: string): Promise<void> {
  return drop(db, (where) => where("player", "=", player));
}

/**
 * Of two results for one daily, the first to arrive stands, since the other may have been played with the answers known.
 * Where the order is not known, the worse one stands for the same reason.
 */
export async function mergeResults(db: Writer, from: string, to: string): Promise<void> {
  const dropLater = (player: string, other: string): Promise<void> =>
    drop(
      db,
      () => sql<SqlBool>`player = ${player} and exists (
        select 1 from results as first where first.puzzle = results.puzzle and first.player = ${other}
        and (first.arrived, first.merit) <= (results.arrived, results.merit))`,
    );
  await dropLater(from, to);
  await dropLater(to, from);
  await db.updateTable("results").set({ player: to }).where("player", "=", from).execute();
}

/**
 * Takes dropped results out of the tallies. Their goals are known only to their puzzles, which no transaction waits for.
 * A guest leaves to the server any puzzle that it cannot deal.
 */
export async function uncountDropped({ store, dailies }: Services, step?: Step): Promise<void> {
  for (let last: string | undefined; ; ) {
    const names = await store.read((db) =>
      db
        .selectFrom("dropped_results")
        .select("puzzle")
        .distinct()
        .$if(last !== undefined, (query) => query.where("puzzle", "<", last as string))
        .orderBy("puzzle", "desc")
        .limit(PUZZLES_AT_ONCE)
        .execute(),
    );
    if (names.length === 0) return;
    last = names.at(-1)?.puzzle;
    const puzzles = await Promise.all(
      names.map(async ({ puzzle }) => ({ puzzle, daily: await dailyNamed(dailies, puzzle) })),
    );
    const uncount = async (db: Writer): Promise<void> => {
      for (const { puzzle, daily } of puzzles) {
        if (!daily && store.isGuest) continue;
        const rows = await db
          .deleteFrom("dropped_results")
          .where("puzzle", "=", puzzle)
          .returningAll()
          .execute();
        const results = rows.map(({ merit, moves }) => ({
          merit: Number(merit),
          goals: daily ? goalIndexes(daily, wordsStored(moves)) : [],
        }));
        await tally(db, puzzle, results, -1);
      }
    };
    await store.write(uncount, ["dropped results"]);
    step?.(names.length);
  }
}
