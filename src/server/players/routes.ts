/** These routes link a device, change a player's secret, and delete what the server holds. */

import { Hono } from "hono";
import { MOST_GROUPS } from "../../protocol/groups.ts";
import { CODE_MINUTES, HoldingsSchema, PairingSchema, PlayerSchema, readCode } from "../../protocol/sync.ts";
import { groupsOf, leaveAllGroups, MEMBERSHIP_LOCK, moveMemberships } from "../groups/members.ts";
import { Problem } from "../problem.ts";
import { leaveAllRooms, moveRooms, roomsOf, writeInRooms } from "../rooms/identity.ts";
import { type Env, json, jsonBody, operation, type Routes } from "../route.ts";
import type { Services } from "../services.ts";
import { dropDoubles, moveResults } from "../standings/move.ts";
import type { Reader, Writer } from "../store/store.ts";
import { countSaves, deleteHistory, historiesFitTogether, moveHistory } from "../sync/queries.ts";
import { playerGuard, retirementOf } from "./asker.ts";
import { countWrongCode, issueCode, ownerOfCode, refuseIfGuessing } from "./codes.ts";

/** A code or a retired id takes this much in a database. */
const ROW_BYTES = 200;

const noSuchCode = (): Problem => new Problem(404, "that code is wrong, used or too old");

export function playerRoutes(services: Services): Routes {
  const { store, limits, dailies } = services;
  const asPlayer = playerGuard(services);
  const routes = new Hono<Env>();

  routes.post(
    "/pairings",
    operation("makePairing", {
      201: json("Pairing", PairingSchema, `A code that is good once, for ${CODE_MINUTES} minutes`),
    }),
    asPlayer,
    async (c) => {
      const { player, address, write } = c.var.asker;
      const code = await limits.bytes.spendOn(address, ROW_BYTES, () => write((db) => issueCode(db, player)));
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
    async (c) => {
      const { player, read } = c.var.asker;
      const code = readCode(c.req.param("code")) ?? "";
      if ((await read((db) => ownerOfCode(db, code))) !== player) throw noSuchCode();
      return c.json({ code });
    },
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
      { description: "The asker's saves, results, groups and rooms move to the player who made the code." },
    ),
    asPlayer,
    async (c) => {
      const { player, address, read } = c.var.asker;
      const [code, bucket] = [readCode(c.req.param("code")) ?? "", limits.bucketOf(address)];
      // The code is read first, to know whose lock to take.
      const owner = await read((db) => ownerOfCode(db, code));
      const link = async (db: Writer): Promise<string> => {
        if (bucket !== undefined) await refuseIfGuessing(db, bucket);
        if (!owner || owner !== (await ownerOfCode(db, code))) {
          if (bucket !== undefined) await countWrongCode(db, bucket);
          throw noSuchCode();
        }
        if (owner !== player) await movePlayer(db, player, owner, owner);
        await db.deleteFrom("pairings").where("code", "=", code).execute();
        return owner;
      };
      const successor = await limits.bytes.spendOn(address, ROW_BYTES, () =>
        writeInRooms(c.var.asker, link, [MEMBERSHIP_LOCK, owner ?? player]),
      );
      // The link stands even if this fails, and the hourly tidying then finishes it.
      await dropDoubles(store, dailies, player).catch(() => {});
      return c.json({ player: successor });
    },
  );

  routes.get(
    "/me",
    operation("getMe", { 200: json("Holdings", HoldingsSchema, "What the server holds for the player") }),
    asPlayer,
    async (c) => {
      const { player, read } = c.var.asker;
      const count = async (db: Reader) => ({
        saves: await countSaves(db, player),
        groups: (await groupsOf(db, player)).length,
      });
      return c.json(await read(count));
    },
  );

  routes.post(
    "/me/secret",
    operation(
      "changeSecret",
      { 204: "The old secret gets 401 from now on", 409: "The new secret is in use" },
      {
        description:
          "Moves all that the player has to a new random UUID. The asker chooses it, so a lost answer loses nothing.",
      },
    ),
    asPlayer,
    jsonBody("Player", PlayerSchema),
    async (c) => {
      const { player, address } = c.var.asker;
      const next = c.req.valid("json").player.toLowerCase();
      const change = async (db: Writer): Promise<void> => {
        if (next === player || (await isInUse(db, next))) throw new Problem(409, "that secret is in use");
        await movePlayer(db, player, next, null);
      };
      await limits.bytes.spendOn(address, ROW_BYTES, () =>
        writeInRooms(c.var.asker, change, [MEMBERSHIP_LOCK, next]),
      );
      return c.body(null, 204);
    },
  );

  routes.delete(
    "/me",
    operation("deleteMe", {
      204: "The player's saves, memberships and seats are gone. The standings keep their counts",
    }),
    asPlayer,
    async (c) => {
      const { player } = c.var.asker;
      const erase = async (db: Writer): Promise<void> => {
        await deleteHistory(db, player);
        await leaveAllGroups(db, player);
        await leaveAllRooms(db, player);
        await db.deleteFrom("pairings").where("player", "=", player).execute();
      };
      await writeInRooms(c.var.asker, erase, [MEMBERSHIP_LOCK]);
      return c.body(null, 204);
    },
  );
  return routes;
}

async function isInUse(db: Writer, player: string): Promise<boolean> {
  for (const table of ["results", "histories", "members"] as const) {
    if (await db.selectFrom(table).select("player").where("player", "=", player).limit(1).executeTakeFirst())
      return true;
  }
  return (await roomsOf(db, player)).length > 0 || Boolean(await retirementOf(db, player));
}

/** Gives all that one id has to another. Results that still come under the old id go to `successor`, or are refused. */
async function movePlayer(db: Writer, from: string, to: string, successor: string | null): Promise<void> {
  // Linking loses no group, so it may pass the usual limit, but not without bound.
  const groups = (await groupsOf(db, from)).length + (await groupsOf(db, to)).length;
  if (groups > 2 * MOST_GROUPS || !(await historiesFitTogether(db, from, to)))
    throw new Problem(409, "the two players hold too much to be joined");
  await moveHistory(db, from, to);
  await moveResults(db, from, to);
  await moveMemberships(db, from, to);
  await moveRooms(db, from, to);
  await db.deleteFrom("pairings").where("player", "=", from).execute();
  await db.deleteFrom("retired").where("player", "in", [from, to]).execute();
  // An earlier id that still has results to settle must go on pointing to their player.
  const unsettled = db
    .selectFrom("retired")
    .innerJoin("results", "results.player", "retired.player")
    .select("retired.player")
    .where("successor", "=", from);
  await db.updateTable("retired").set({ successor: to }).where("player", "in", unsettled).execute();
  await db.updateTable("retired").set({ successor }).where("successor", "=", from).execute();
  await db.insertInto("retired").values({ player: from, successor }).execute();
}
