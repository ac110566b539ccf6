/** Wrong codes are counted in the database, so that more processes give no more guesses. */
import type { Sender } from "../http/limit.ts";
import type { Limits } from "../http/limits.ts";
import type { Locks } from "../store/database.ts";
import type { Writer } from "../store/store.ts";
import { hashSecret } from "./credentials.ts";

const COUNTED_MS = 600_000;

/** A player, and a bucket of addresses, may send this many different wrong codes of each kind in ten minutes. */
const MOST = {
  // All 4,096 buckets together have one chance in nine million of hitting a code while it is good.
  pairing: { player: 6, address: 30 },
  // One bucket that guesses all day hits a given room once in 210,000 days.
  room: { player: 10, address: 200 },
};

export interface Guess {
  /** The transaction that checks the guess must hold these locks. */
  readonly locks: Locks;
  /** Counts a wrong code. Past a limit it throws even for a right one, or the limit would hide nothing. */
  check(db: Writer, isRight: boolean): Promise<void>;
}

export function guessAt(limits: Limits, sender: Sender, kind: keyof typeof MOST, code: string): Guess {
  const { credential, address } = sender;
  const bucket = limits.bucketOf(address);
  if (bucket === undefined) return { locks: [], check: async () => {} };
  return {
    locks: [`${kind} guesses of ${bucket}`],
    async check(db, isRight) {
      const now = Date.now();
      // A count that ends too far ahead was made while the clock was wrong.
      await db
        .deleteFrom("guesses")
        .where((where) => where.and({ kind, bucket }))
        .where((where) => where.not(where.between("expires", now + 1, now + 2 * COUNTED_MS)))
        .execute();
      const all = await db
        .selectFrom("guesses")
        .select(["credential", "expires"])
        .where((where) => where.and({ kind, bucket }))
        .orderBy("expires")
        .execute();
      const sent = { player: all.filter((row) => row.credential === credential), address: all };
      for (const who of ["player", "address"] as const) {
        const most = MOST[kind][who];
        if (sent[who].length < most) continue;
        const wait = Math.ceil((Number(sent[who][0]?.expires) - now) / 1000);
        throw limits.refusal(`this ${who} has sent ${most} wrong ${kind} codes`, wait, "too-many-guesses");
      }
      if (isRight) return;
      await db
        .insertInto("guesses")
        .values({ kind, bucket, code: hashSecret(code), credential, expires: now + COUNTED_MS })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
  };
}
