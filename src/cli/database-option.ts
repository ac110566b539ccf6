/** `serve` and `admin` find the database in the same way. */
import { join } from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";

const USUAL_DATABASE = join(envPaths("wordgrid", { suffix: "" }).data, "results.db");

export function databaseOption(): Option {
  return (
    new Option("--database <file|url>", "a SQLite file, or a postgres:// URL")
      .env("DATABASE_URL")
      .default(USUAL_DATABASE)
      // A variable that is set but empty must not lose the results.
      .argParser((text) => text || USUAL_DATABASE)
  );
}
