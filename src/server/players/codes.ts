/** The short codes that link a device. Wrong ones are counted in the database, so more processes give no more guesses. */
import { randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH, CODE_MINUTES } from "../../protocol/sync.ts";
import { Problem } from "../problem.ts";
import type { Reader, Writer } from "../store/store.ts";

const LIFE_MS = CODE_MINUTES * 60_000;
/** A player's newest few stay good, in case two tabs each show one. */
const CODES_A_PLAYER = 5;
/** From one crowd of addresses in a code's life. All 4,096 crowds together then hit a code once in nine million lives. */
const WRONG_CODES = 30;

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
    const code = Array.from(
      { length: CODE_LENGTH },
      () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
    ).join("");
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("pairings")
      .values({ code, player, expires: now + LIFE_MS })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) return code;
  }
}

/** The player whose code this is, while it is good. */
export async function ownerOfCode(db: Reader, code: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("pairings")
    .select("player")
    .where("code", "=", code)
    .where("expires", ">", Date.now())
    .executeTakeFirst();
  return row?.player;
}

/** Even a right code is refused then, or the limit would hide nothing. */
export async function refuseIfGuessing(db: Reader, crowd: number): Promise<void> {
  const row = await db.selectFrom("wrong_codes").selectAll().where("crowd", "=", crowd).executeTakeFirst();
  const seconds = Math.ceil((Number(row?.expires) - Date.now()) / 1000);
  if (row && row.tries >= WRONG_CODES && seconds > 0) {
    throw new Problem(429, `this address has sent ${WRONG_CODES} wrong codes`, {
      "Retry-After": `${seconds}`,
    });
  }
}

export async function countWrongCode(db: Writer, crowd: number): Promise<void> {
  const now = Date.now();
  await db.deleteFrom("wrong_codes").where("crowd", "=", crowd).where("expires", "<=", now).execute();
  await db
    .insertInto("wrong_codes")
    .values({ crowd, tries: 1, expires: now + LIFE_MS })
    .onConflict((conflict) =>
      conflict.column("crowd").doUpdateSet((value) => ({ tries: value("wrong_codes.tries", "+", 1) })),
    )
    .execute();
}

export async function clearOldCodes(db: Writer, now: number): Promise<void> {
  await db.deleteFrom("pairings").where("expires", "<=", now).execute();
  await db.deleteFrom("wrong_codes").where("expires", "<=", now).execute();
}
