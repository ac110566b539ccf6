/** PostgreSQL keeps old rows in its files, and samples of each column in its statistics. Neither may keep a secret. */
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";

/** These columns were changed in place. The other tables that held secrets were dropped, with their files. */
const ONCE_SECRET = [
  ["pairings", "code"],
  ["pairings", "player"],
  ["histories", "player"],
  ["members", "player"],
  ["rooms", "host"],
  ["room_seats", "player"],
];
const LONGEST_WAIT_SECONDS = 30;

export async function scrub(pool: pg.Pool): Promise<void> {
  // This rewrites the table from its live rows and forgets the column's samples. A vacuum would keep rows that died lately.
  for (const [table, column] of ONCE_SECRET)
    await pool.query(`alter table ${table} alter column ${column} type text using ${column} || ''`);

  // The statistics can only be vacuumed, which keeps what any older transaction in any database might see.
  const ask = async (bound: "xmin" | "xmax"): Promise<number> =>
    Number((await pool.query(`select txid_snapshot_${bound}(txid_current_snapshot()) as id`)).rows[0].id);
  const next = await ask("xmax");
  for (let waited = 0; waited < LONGEST_WAIT_SECONDS && (await ask("xmin")) < next; waited++)
    await sleep(1000);
  await pool.query("vacuum full pg_statistic");
}
