/**
 * Restoring an earlier release's dump in PostgreSQL leaves our later tables in place, with no record of their
 * migrations. Those migrations must then take the tables up again, with what they hold.
 */
import { CreateIndexNode, CreateTableNode, type Kysely, type KyselyPlugin, sql } from "kysely";
import type { Database, Tables } from "./database.ts";

export interface Leftovers {
  /** With this builder, a migration takes up a table that is there already. */
  readonly builder: Kysely<Tables>;
  /** Tells whether all that a migration did has outlasted the restore, so that it need only be recorded. */
  hasOutlasted(migration: string): boolean;
}

/** A table is taken for ours only if it has exactly our columns, so another program's still stops a migration. */
export async function findLeftovers(database: Database, db: Kysely<Tables>): Promise<Leftovers> {
  const { rows } = await sql.raw<{ owner: string; name: string }>(database.listColumns).execute(db);
  const has = (table: string, column: string): boolean =>
    rows.some(({ owner, name }) => owner === table && name === column);
  // Release 1 had only results, so beside its dump every later table is still as release 3 left it.
  const isRelease1Dump =
    has("tidying", "trust") && !has("retired", "successor") && !has("results", "arrived");
  const isLeftover = ({ table, columns }: CreateTableNode): boolean => {
    const present = rows.filter(({ owner }) => owner === table.table.identifier.name).map(({ name }) => name);
    return (
      present.sort().join() ===
      columns
        .map(({ column }) => column.column.name)
        .sort()
        .join()
    );
  };
  const plugin: KyselyPlugin = {
    transformQuery: ({ node }) =>
      CreateIndexNode.is(node) || (CreateTableNode.is(node) && isLeftover(node))
        ? { ...node, ifNotExists: true }
        : node,
    transformResult: async ({ result }) => result,
  };
  return {
    builder: db.withPlugin(plugin),
    hasOutlasted: (name) => isRelease1Dump && name < "012" && !name.includes("results"),
  };
}
