/** Vitest runs this once, to start the PostgreSQL that the test files share. */
import { startPostgres } from "./postgres.ts";
import { findPostgres } from "./programs.ts";

export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  if (!findPostgres("initdb")) return undefined;
  const postgres = await startPostgres();
  process.env.SHARED_POSTGRES_PORT = `${postgres.port}`;
  return postgres.remove;
}
