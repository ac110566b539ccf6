/** Short codes link a device. Wrong codes are counted in the database, so that more processes give no more guesses. */
import { randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH, CODE_MINUTES } from "../../protocol/sync.ts";
import { Problem } from "../problem.ts";
import type { Reader, Writer } from "../store/store.ts";

const LIFE_MS = CODE_MINUTES * 60_000;
/** A player's newest few stay good, in case two tabs each show one. */
const CODES_A_PLAYER = 5;

interface Guessable {
  /** A bucket of addresses may send this many wrong codes of the kind in ten minutes. */
  readonly most: number;
  /** The kinds share a table, so each adds its own offset to the bucket's number. */
  readonly offset: number;
}

/** All 4,096 buckets together have one chance in nine million of hitting a code while it is good. */
const PAIRING_CODES: Guessable = { most: 30, offset: 0 };
/** This allows for a school's slips. One bucket that guesses all day hits a given room once in 210,000 days. */
export const ROOM_CODES: Guessable = { most: 200, offset: 10_000 };

export function randomCode(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}

export async function issueCode(db: Writer, player: string): Promise<string> {
  const now = Date.now();
  const newest = db
    .selectFrom("pairings")
    .select("code")
    .where("player", "=", player)
    .orderBy("expires", "desc")
    .limit(CODES_A_PLAYER - 1);
  await db.deleteFrom("pairings").where("player", "=", player).where("code", "not in", newest).execute();
  for (;;) {
    const code = randomCode(CODE_ALPHABET, CODE_LENGTH);
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("pairings")
      .values({ code, player, expires: now + LIFE_MS })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) return code;
  }
}

/** Finds the player whose code this is, while it is good. */
export async function ownerOfCode(db: Reader, code: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("pairings")
    .select("player")
    .where("code", "=", code)
    .where("expires", ">", Date.now())
    .executeTakeFirst();
  return row?.player;
}

/** Past the limit even a right code is refused, or the limit would hide nothing. */
export async function refuseIfGuessing(
  db: Reader,
  bucket: number,
  { most, offset }: Guessable = PAIRING_CODES,
): Promise<void> {
  const key = bucket + offset;
  const row = await db.selectFrom("wrong_codes").selectAll().where("crowd", "=", key).executeTakeFirst();
  const seconds = Math.ceil((Number(row?.expires) - Date.now()) / 1000);
  if (row && row.tries >= most && seconds > 0) {
    throw new Problem(
      429,
      `this address has sent ${most} wrong codes`,
      { "Retry-After": `${seconds}` },
      "too-many-guesses",
    );
  }
}

export async function countWrongCode(
  db: Writer,
  bucket: number,
  { offset }: Guessable = PAIRING_CODES,
): Promise<void> {
  const [key, now] = [bucket + offset, Date.now()];
  await db.deleteFrom("wrong_codes").where("crowd", "=", key).where("expires", "<=", now).execute();
  await db
    .insertInto("wrong_codes")
    .values({ crowd: key, tries: 1, expires: now + LIFE_MS })
    .onConflict((conflict) =>
      conflict.column("crowd").doUpdateSet((value) => ({ tries: value("wrong_codes.tries", "+", 1) })),
    )
    .execute();
}

export async function clearOldCodes(db: Writer, now: number): Promise<void> {
  await db.deleteFrom("pairings").where("expires", "<=", now).execute();
  await db.deleteFrom("wrong_codes").where("expires", "<=", now).execute();
}
