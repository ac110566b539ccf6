/** A player's identity: linking a device, changing the secret, and deleting what the server holds. */

import { MOST_GROUPS } from "../../protocol/groups.ts";
import { API_PATH } from "../../protocol/site.ts";
import { CODE_MINUTES, HoldingsSchema, PairingSchema, PlayerSchema, readCode } from "../../protocol/sync.ts";
import { groupsOf, leaveAllGroups, MEMBERSHIP_LOCK, moveMemberships } from "../groups/members.ts";
import { Problem } from "../problem.ts";
import type { Dailies } from "../puzzles/dailies.ts";
import { leaveAllRooms, moveRooms, roomsOf, writeInRooms } from "../rooms/identity.ts";
import type { Route } from "../route.ts";
import { dropDoubles, moveResults } from "../standings/move.ts";
import type { Writer } from "../store/store.ts";
import { countSaves, deleteHistory, historiesFitTogether, moveHistory } from "../sync/queries.ts";
import { playerRoute, retirementOf, type Services } from "./asker.ts";
import { countWrongCode, issueCode, ownerOfCode, refuseIfGuessing } from "./codes.ts";

/** What a code or a retired id takes in a database. */
const ROW_BYTES = 200;
const PLAYER = { name: "Player", schema: PlayerSchema };
const PAIRING = { name: "Pairing", schema: PairingSchema };

const noSuchCode = (): Problem => new Problem(404, "that code is wrong, used or too old");

export function playerRoutes({ store, limits }: Services, dailies: Dailies): Route[] {
  return [
    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}pairings`,
      operationId: "makePairing",
      answer: {
        status: 201,
        description: `A code that is good once, for ${CODE_MINUTES} minutes`,
        ...PAIRING,
      },
      handle: async ({ player, request, write }) => ({
        code: await limits.countStorage(request, ROW_BYTES, () => write((db) => issueCode(db, player))),
      }),
    }),

    playerRoute(store, {
      method: "get",
      path: `/${API_PATH}pairings/{code}`,
      operationId: "getPairing",
      answer: { description: "The asker's own code, while it is unused", ...PAIRING },
      refusals: { 404: "The code is used, too old or not the asker's" },
      async handle({ player, param, read }) {
        const code = readCode(param("code")) ?? "";
        if ((await read((db) => ownerOfCode(db, code))) !== player) throw noSuchCode();
        return { code };
      },
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}pairings/{code}`,
      operationId: "usePairing",
      description: "The asker's saves, results, groups and rooms move to the player who made the code.",
      answer: { description: "The secret for the asking device to use from now on", ...PLAYER },
      refusals: {
        404: "The code is wrong, used or too old",
        409: "The two players hold too much to be joined",
      },
      async handle(asker) {
        const { player, request, param, read } = asker;
        const [code, crowd] = [readCode(param("code")) ?? "", limits.crowdOf(request)];
        // Read first, to know whose lock to take.
        const owner = await read((db) => ownerOfCode(db, code));
        const link = async (db: Writer): Promise<string> => {
          if (crowd !== undefined) await refuseIfGuessing(db, crowd);
          if (!owner || owner !== (await ownerOfCode(db, code))) {
            if (crowd !== undefined) await countWrongCode(db, crowd);
            throw noSuchCode();
          }
          if (owner !== player) await movePlayer(db, player, owner, owner);
          await db.deleteFrom("pairings").where("code", "=", code).execute();
          return owner;
        };
        const successor = await limits.countStorage(request, ROW_BYTES, () =>
          writeInRooms(asker, link, [MEMBERSHIP_LOCK, owner ?? player]),
        );
        // The link stands even if this fails, and the hourly tidying then finishes it.
        await dropDoubles(store, dailies, player).catch(() => {});
        return { player: successor };
      },
    }),

    playerRoute(store, {
      method: "get",
      path: `/${API_PATH}me`,
      operationId: "getMe",
      answer: {
        description: "What the server holds for the player",
        name: "Holdings",
        schema: HoldingsSchema,
      },
      handle: ({ player, read }) =>
        read(async (db) => ({
          saves: await countSaves(db, player),
          groups: (await groupsOf(db, player)).length,
        })),
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}me/secret`,
      operationId: "changeSecret",
      description:
        "Moves all that the player has to a new random UUID. The asker chooses it, so a lost answer loses nothing.",
      body: PLAYER,
      answer: { status: 204, description: "The old secret gets 401 from now on" },
      refusals: { 409: "The new secret is in use" },
      async handle(asker, body) {
        const { player, request } = asker;
        const next = body.player.toLowerCase();
        const change = async (db: Writer): Promise<void> => {
          if (next === player || (await isInUse(db, next))) throw new Problem(409, "that secret is in use");
          await movePlayer(db, player, next, null);
        };
        await limits.countStorage(request, ROW_BYTES, () =>
          writeInRooms(asker, change, [MEMBERSHIP_LOCK, next]),
        );
      },
    }),

    playerRoute(store, {
      method: "delete",
      path: `/${API_PATH}me`,
      operationId: "deleteMe",
      answer: {
        status: 204,
        description: "The player's saves, memberships and seats are gone. The standings keep their counts",
      },
      handle: (asker) =>
        writeInRooms(
          asker,
          async (db) => {
            const { player } = asker;
            await deleteHistory(db, player);
            await leaveAllGroups(db, player);
            await leaveAllRooms(db, player);
            await db.deleteFrom("pairings").where("player", "=", player).execute();
          },
          [MEMBERSHIP_LOCK],
        ),
    }),
  ];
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
