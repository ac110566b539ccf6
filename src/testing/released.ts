/** Reads what releases have left in `fixtures`. */
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestDatabase } from "./databases.ts";
import { ROOT } from "./wordgrid.ts";

/** Just after `database-2` and `browser-2` were made, when their rooms were open and their code was good. */
export const RELEASE_2_TIME = "2026-06-10T12:05:00Z";
/** This is the same for `database-3` and `browser-3`. */
export const RELEASE_3_TIME = "2027-01-20T12:08:00Z";

export function fixturePath(name: string): string {
  return join(ROOT, "src/testing/fixtures", name);
}

export function readFixture<Content>(name: string): Content {
  return JSON.parse(readFileSync(fixturePath(name), "utf8")) as Content;
}

/** Makes an empty database of either kind a copy of a folder's. */
export async function fillFrom(folder: string, { location, execute }: TestDatabase): Promise<void> {
  if (location.startsWith("postgres:"))
    await execute(readFileSync(fixturePath(`${folder}/results.sql`), "utf8"));
  else copyFileSync(fixturePath(`${folder}/results.db`), location);
}
