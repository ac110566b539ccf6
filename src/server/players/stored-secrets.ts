/** Releases 1 and 2 keyed every table by the player's secret. Each feature's migration puts the id in its place with these. */
import { sql } from "kysely";
import { inBatches } from "../store/batches.ts";
import { primary, required } from "../store/columns.ts";
import type { Writer } from "../store/store.ts";
import { HASH_LENGTH, hashSecret } from "./credentials.ts";

const SECRETS_AT_ONCE = 2048;

/** Does some work while the table `secret_ids` has the `id` for each `secret` in a column. SQLite cannot hash by itself. */
export async function withSecretIds(
  db: Writer,
  [table, column]: readonly [string, string],
  work: () => Promise<unknown>,
): Promise<void> {
  await db.schema
    .createTable("secret_ids")
    .addColumn("secret", "text", primary)
    .addColumn("id", "text", required)
    .execute();
  const name = sql.id(column);
  for (let after: string | undefined = ""; after !== undefined; ) {
    const { rows }: { rows: { secret: string }[] } = await sql<{ secret: string }>`
      select distinct ${name} as secret from ${sql.id(table)} where ${name} > ${after}
      order by ${name} limit ${SECRETS_AT_ONCE}`.execute(db);
    for (const batch of inBatches(rows, [SECRETS_AT_ONCE, 64, 1])) {
      const values = batch.map(({ secret }) => sql`(${secret}, ${hashSecret(secret)})`);
      await sql`insert into secret_ids values ${sql.join(values)}`.execute(db);
    }
    after = rows.at(-1)?.secret;
  }
  await work();
  await db.schema.dropTable("secret_ids").execute();
}

/** A value that is as long as a hash is one, and is left alone, so this can be run twice. No secret or code was that long. */
export function hashColumn(db: Writer, table: string, column: string): Promise<void> {
  const id = sql`(select secret_ids.id from secret_ids where secret = ${sql.id(table, column)})`;
  const isSecret = sql`length(${sql.id(column)}) != ${sql.lit(HASH_LENGTH)}`;
  return withSecretIds(db, [table, column], () =>
    sql`update ${sql.id(table)} set ${sql.id(column)} = ${id} where ${isSecret}`.execute(db),
  );
}
