/** A short code, shown on one device, links another to its player. */
import { Hono } from "hono";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  CODE_MINUTES,
  PairingSchema,
  PlayerSchema,
  readCode,
} from "../../protocol/sync.ts";
import type { Services } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import { type Env, json, operation, type Routes } from "../http/route.ts";
import { randomCode } from "../store/random-keys.ts";
import type { Reader, Writer } from "../store/store.ts";
import { bearerOf, playerGuard } from "./asker.ts";
import { hashSecret } from "./credentials.ts";
import { guessAt } from "./guesses.ts";
import { ROW_BYTES } from "./tables.ts";
import { joinPlayer } from "./whole-player.ts";

const LIFE_MS = CODE_MINUTES * 60_000;
/** A used code is remembered for this long, for a device that never heard the answer. */
const REMEMBERED_MS = 86_400_000;
/** A player's newest few stay good, in case two tabs each show one. */
const CODES_A_PLAYER = 5;

const noSuchCode = (): Problem => new Problem(404, "that code is wrong, used or too old");

async function issueCode(db: Writer, player: string): Promise<string> {
  const newest = db
    .selectFrom("pairings")
    .select("code")
    .where("player", "=", player)
    .where("used_by", "is", null)
    .orderBy("expires", "desc")
    .limit(CODES_A_PLAYER - 1);
  await unusedCodes(db, player).where("code", "not in", newest).execute();
  for (;;) {
    const code = randomCode(CODE_ALPHABET, CODE_LENGTH);
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("pairings")
      .values({ code: hashSecret(code), player, expires: Date.now() + LIFE_MS })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) return code;
  }
}

function unusedCodes(db: Writer, player: string) {
  return db.deleteFrom("pairings").where("player", "=", player).where("used_by", "is", null);
}

export async function withdrawCodes(db: Writer, player: string): Promise<void> {
  await unusedCodes(db, player).execute();
}

/** Finds a code that is still good, or that this credential has used. */
async function findCode(db: Reader, code: string, credential?: string) {
  const row = await db
    .selectFrom("pairings")
    .selectAll()
    .where("code", "=", hashSecret(code))
    .executeTakeFirst();
  const left = Number(row?.expires) - Date.now();
  // A code that has too long left was made while the clock was wrong.
  const isGood = row?.used_by ? row.used_by === credential : left > 0 && left <= 2 * LIFE_MS;
  return row && isGood ? { owner: row.player, isUsed: row.used_by !== null } : undefined;
}

export function pairingRoutes(services: Services): Routes {
  const { limits } = services;
  const asPlayer = playerGuard(services, limits.deviceChanges);
  const routes = new Hono<Env>();

  routes.post(
    "/pairings",
    operation("makePairing", {
      201: json("Pairing", PairingSchema, `A code that is good once, for ${CODE_MINUTES} minutes`),
    }),
    asPlayer,
    async (c) => {
      const { asker } = c.var;
      const code = await limits.deviceBytes.spendOn(asker, ROW_BYTES, () => asker.write(issueCode));
      return c.json({ code }, 201);
    },
  );

  routes.get(
    "/pairings/:code",
    operation("getPairing", {
      200: json("Pairing", PairingSchema, "The asker's own code, while it is unused"),
      404: "The code is used, too old or not the asker's",
    }),
    asPlayer,
    (c) =>
      c.var.asker.read(async (db, player) => {
        const code = readCode(c.req.param("code")) ?? "";
        if ((await findCode(db, code))?.owner !== player) throw noSuchCode();
        return c.json({ code });
      }),
  );

  routes.post(
    "/pairings/:code",
    operation(
      "usePairing",
      {
        200: json("Player", PlayerSchema, "The secret for the asking device to use from now on"),
        404: "The code is wrong, used or too old",
        409: "The two players hold too much to be joined",
      },
      {
        description:
          "The asker becomes the player who made the code, with all that both had. The same asker may send it again.",
      },
    ),
    asPlayer,
    async (c) => {
      const { asker } = c.var;
      const { credential } = asker;
      const code = readCode(c.req.param("code")) ?? "";
      const guess = guessAt(limits, asker, "pairing", code);
      const { owner, isUsed } = await asker.write(async (db) => {
        const found = await findCode(db, code, credential);
        if (!found?.isUsed) await guess.check(db, found !== undefined);
        if (!found) throw noSuchCode();
        return found;
      }, guess.locks);
      const useCode = async (db: Writer): Promise<void> => {
        if ((await findCode(db, code, credential))?.owner !== owner) throw noSuchCode();
        await db
          .updateTable("pairings")
          .set({ used_by: credential, expires: Date.now() + REMEMBERED_MS })
          .where("code", "=", hashSecret(code))
          .execute();
      };
      const link = (): Promise<void> => joinPlayer(services, asker, { owner, kind: "device" }, useCode);
      if (!isUsed) await limits.deviceBytes.spendOn(asker, ROW_BYTES, link);
      return c.json({ player: bearerOf(c.req) });
    },
  );
  return routes;
}
