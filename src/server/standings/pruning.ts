/** Puts a summary in place of each old result's log. The tallies, and so the standings, are not touched. */
import { type Day, utcMidnight } from "../../core/day.ts";
import { plural } from "../../core/text.ts";
import type { Edition } from "../../languages/editions.ts";
import { recordOf } from "../../play/game.ts";
import { type Daily, idOf } from "../../play/puzzle.ts";
import type { Counts, Services, Step } from "../feature.ts";
import { dailyNamed, dayInName } from "../puzzles/dailies.ts";
import { inBatches } from "../store/batches.ts";
import type { Writer } from "../store/store.ts";
import type { Summary } from "./queries.ts";
import { storedGame } from "./replay.ts";

export async function pruneResults(services: Services, before: Day, step: Step): Promise<Counts> {
  const { store, dailies, report } = services;
  const names = await store.read((db) => db.selectFrom("results").select("puzzle").distinct().execute());
  let [pruned, left] = [0, 0];
  for (const { puzzle } of names.filter((row) => (dayInName(row.puzzle) ?? before) < before)) {
    const rows = await store.read((db) =>
      db
        .selectFrom("results")
        .select("player")
        .where("puzzle", "=", puzzle)
        .where("arrived", "<", utcMidnight(before))
        .where("moves", "like", "[%")
        .execute(),
    );
    const daily = rows.length > 0 && (await dailyNamed(dailies, puzzle));
    if (!daily) {
      left += rows.length;
      continue;
    }
    const edition = dailies.edition(idOf(daily));
    for (const players of inBatches(rows.map(({ player }) => player))) {
      await store.write(
        (db) => rewriteLogs(db, puzzle, players, (moves) => summaryOf(daily, edition, moves)),
        players,
      );
      pruned += players.length;
      step(players.length);
    }
  }
  if (left > 0)
    report(`kept the moves of ${plural(left, "result")} for boards that these word lists do not deal`);
  return { result: pruned };
}

/**
 * The rows are deleted and added again, since SQLite never uses the room that a row leaves by shrinking. The caller
 * holds the players' locks, so that nothing misses a row meanwhile.
 */
async function rewriteLogs(
  db: Writer,
  puzzle: string,
  players: readonly string[],
  rewrite: (moves: string) => string,
): Promise<void> {
  const rows = await db
    .deleteFrom("results")
    .where("puzzle", "=", puzzle)
    .where("player", "in", players)
    .returningAll()
    .execute();
  for (const batch of inBatches(rows.map((row) => ({ ...row, moves: rewrite(row.moves) }))))
    await db.insertInto("results").values(batch).execute();
}

/** A log that no longer replays is kept as it is. */
function summaryOf(daily: Daily, edition: Edition, moves: string): string {
  const [record, game] = [recordOf(daily), storedGame(daily, edition, moves)];
  if (!game) return moves;
  const found = game.found.filter((word) => record.goalsReached(daily, [word]).length > 0);
  return JSON.stringify({ figures: record.toFigures(game.result), found } satisfies Summary);
}
