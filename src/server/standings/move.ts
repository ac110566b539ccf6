/** When two ids become one player, their results become that player's, and nobody is counted twice. */
import type { Daily } from "../../play/puzzle.ts";
import { type Dailies, dailiesOn, dayInName } from "../puzzles/dailies.ts";
import type { Store, Writer } from "../store/store.ts";
import { goalIndexes, uncount, wordsStored } from "./queries.ts";

/** A result for a daily that both have played stays behind, for `dropDoubles`. */
export async function moveResults(db: Writer, from: string, to: string): Promise<void> {
  const played = db.selectFrom("results").select("puzzle").where("player", "=", to);
  await db
    .updateTable("results")
    .set({ player: to })
    .where("player", "=", from)
    .where("puzzle", "not in", played)
    .execute();
}

/**
 * Settles the results that one retired id still has, or that all do. Of two for a daily, the better stays, as it does
 * in the player's history. Each pair gets a transaction of its own, since uncounting its goals needs its puzzle dealt.
 */
export async function dropDoubles(store: Store, dailies: Dailies, player?: string): Promise<void> {
  const doubles = await store.read((db) =>
    db
      .selectFrom("retired")
      .innerJoin("results", "results.player", "retired.player")
      .select(["results.puzzle", "retired.player", "retired.successor"])
      .where("retired.successor", "is not", null)
      .$if(player !== undefined, (query) => query.where("retired.player", "=", player as string))
      .$narrowType<{ successor: string }>()
      .execute(),
  );
  for (const { puzzle, player: old, successor } of doubles) {
    const daily = await dailyNamed(dailies, puzzle);
    await store.write((db) => keepBetter(db, puzzle, daily, old, successor), [old, successor]);
  }
}

async function keepBetter(
  db: Writer,
  puzzle: string,
  daily: Daily | undefined,
  from: string,
  to: string,
): Promise<void> {
  const rows = await db
    .selectFrom("results")
    .selectAll()
    .where("puzzle", "=", puzzle)
    .where("player", "in", [from, to])
    .orderBy("merit")
    .execute();
  const [worse, better] = rows;
  if (worse && better) {
    const words = wordsStored(worse.moves);
    await db.deleteFrom("results").where("puzzle", "=", puzzle).where("player", "=", worse.player).execute();
    await uncount(db, { puzzle, merit: Number(worse.merit), goals: daily ? goalIndexes(daily, words) : [] });
  }
  await db
    .updateTable("results")
    .set({ player: to })
    .where("puzzle", "=", puzzle)
    .where("player", "=", from)
    .execute();
}

/** Gives nothing for a puzzle that the server no longer has, whose standings nobody can see. */
async function dailyNamed(dailies: Dailies, name: string): Promise<Daily | undefined> {
  const day = dayInName(name);
  const named = (await dailiesOn(dailies, day ? [day] : [])).find(({ puzzle }) => puzzle === name);
  return named && dailies.puzzle(named.id);
}
