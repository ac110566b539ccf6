/** Releases 1 and 2 keyed every table by the player's secret. Each feature's migration puts the id in its place with these. */
import { type Kysely, sql } from "kysely";
import { inBatches } from "../store/batches.ts";
import { primary, required } from "../store/columns.ts";
import { hashSecret } from "./credentials.ts";

const SECRETS_AT_ONCE = 2048;

/** Does some work while the table `secret_ids` has the `id` for each `secret` in a column. SQLite cannot hash by itself. */
export async function withSecretIds(
  db: Kysely<unknown>,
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

export function hashColumn(db: Kysely<unknown>, table: string, column: string): Promise<void> {
  const id = sql`(select secret_ids.id from secret_ids where secret = ${sql.id(table, column)})`;
  return withSecretIds(db, [table, column], () =>
    sql`update ${sql.id(table)} set ${sql.id(column)} = ${id}`.execute(db),
  );
}
