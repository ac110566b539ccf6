/**
 * Restoring an earlier release's dump in PostgreSQL leaves our later tables in place, with no record of their
 * migrations. Those migrations must then take the tables up again, with what they hold.
 */
import { CreateIndexNode, CreateTableNode, type Kysely, type KyselyPlugin, sql } from "kysely";
import type { Database, Tables } from "./database.ts";

/** A table is taken for ours only if it has exactly our columns, so another program's still stops a migration. */
export async function keepingLeftovers(database: Database, db: Kysely<Tables>): Promise<Kysely<Tables>> {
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
  return db.withPlugin(plugin);
}
