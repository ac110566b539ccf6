/** Has each feature clear away what has run out, in a way that one wrong reading of the clock cannot mislead. */
import { plural } from "../core/text.ts";
import type { Services } from "./feature.ts";
import { type BigInteger, required } from "./store/columns.ts";
import { Outage } from "./store/database.ts";
import type { Writer } from "./store/store.ts";

declare module "./store/database.ts" {
  interface Tables {
    /** The one row has the clock's `reading` at the last tidying, and the time that the next may `trust` to have passed. */
    tidying: { reading: BigInteger; trust: BigInteger };
  }
}

export async function createTidyingTable(db: Writer): Promise<void> {
  await db.schema
    .createTable("tidying")
    .addColumn("reading", "bigint", required)
    .addColumn("trust", "bigint", required)
    .execute();
}

const FIRST_AFTER_MS = 300_000;
const EVERY_MS = 3_600_000;
/** The trusted time gains a day at most with each tidying, so a clock that stays wrong leaves days to mend it. */
const LONGEST_STEP_MS = 86_400_000;

/** Gives a time that an earlier tidying's clock had reached too, unless this is the first or another has just run. */
async function trustedTime(db: Writer, now: number): Promise<number | undefined> {
  const last = await db.selectFrom("tidying").selectAll().executeTakeFirst();
  if (last && Math.abs(now - Number(last.reading)) < EVERY_MS / 2) return undefined;
  const trusted = last && Math.min(now, Number(last.trust));
  const trust = Math.min(now, (trusted ?? now) + LONGEST_STEP_MS);
  await db.deleteFrom("tidying").execute();
  await db.insertInto("tidying").values({ reading: now, trust }).execute();
  return trusted;
}

export async function tidy(services: Services, now: number): Promise<void> {
  const { features, store, report } = services;
  for (const feature of features) await feature.catchUp?.(services);
  const time = await store.write((db) => trustedTime(db, now), ["tidying"]);
  if (time === undefined) return;
  if (now - time > LONGEST_STEP_MS)
    report(
      `the clock has jumped, or the server has been off: tidying only up to ${new Date(time).toISOString()}`,
    );
  for (const feature of features) {
    for (const [noun, count] of Object.entries((await feature.tidy?.(services, time)) ?? {}))
      if (count > 0) report(`cleared away ${plural(count, noun)}`);
  }
}

/** Tidies every hour, until the signal fires. */
export function keepTidy(services: Services, stopping: AbortSignal): void {
  const run = (): void => {
    timer = setTimeout(run, EVERY_MS);
    // The store logs its own outages.
    tidy(services, Date.now()).catch(
      (error: Error) => error instanceof Outage || services.report(`${error.stack}`),
    );
  };
  let timer = setTimeout(run, FIRST_AFTER_MS);
  stopping.addEventListener("abort", () => clearTimeout(timer));
}
