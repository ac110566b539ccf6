/**
 * Restoring an earlier release's dump in PostgreSQL leaves our later tables in place, with no record of their
 * migrations. Those migrations must then take the tables up again, with what they hold.
 */
import { CreateIndexNode, CreateTableNode, type Kysely, type KyselyPlugin, sql } from "kysely";
import type { Database, Tables } from "./database.ts";

/** Tells whether a table had a column before any pending migration ran. */
export type HadColumn = (table: string, column: string) => boolean;

export interface Leftovers {
  /** With this builder, a migration takes up a table that is there already. */
  readonly builder: Kysely<Tables>;
  /** A migration that cannot be run twice uses this to tell that its work has outlasted the restore. */
  readonly had: HadColumn;
}

/** A table is taken for ours only if it has exactly our columns, so another program's still stops a migration. */
export async function findLeftovers(database: Database, db: Kysely<Tables>): Promise<Leftovers> {
  const { rows } = await sql.raw<{ owner: string; name: string }>(database.listColumns).execute(db);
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
    had: (table, column) => rows.some(({ owner, name }) => owner === table && name === column),
  };
}
