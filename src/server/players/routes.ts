/** These routes say what the server holds for a player, change their secret, let a device go, and delete it all. */
import { Hono } from "hono";
import { HoldingsSchema, PlayerIdSchema, PlayerSchema } from "../../protocol/sync.ts";
import type { Counts, Services } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import { type Env, json, jsonBody, operation, type Routes } from "../http/route.ts";
import type { Reader, Writer } from "../store/store.ts";
import { playerGuard } from "./asker.ts";
import {
  countDevices,
  findCredential,
  hashSecret,
  replaceCredentials,
  uncountDevice,
} from "./credentials.ts";
import { withdrawCodes } from "./pairings.ts";
import { ROW_BYTES } from "./tables.ts";
import { erasePlayer, holdingsOf } from "./whole-player.ts";

export function playerRoutes(services: Services): Routes {
  const { limits } = services;
  const asPlayer = playerGuard(services, limits.deviceChanges);
  const routes = new Hono<Env>();

  // A secret with no row is its own player's, so that player's holdings tell whether it is in use.
  const isInUse = async (db: Reader, credential: string, holdings: Counts): Promise<boolean> =>
    Object.values(holdings).some((count) => count > 0) ||
    (await findCredential(db, credential)) !== undefined;

  routes.get(
    "/me",
    operation("getMe", { 200: json("Holdings", HoldingsSchema, "What the server holds for the player") }),
    asPlayer,
    (c) =>
      c.var.asker.read(async (db, player) => {
        const holdings = await holdingsOf(services, db, player);
        const { save: saves, group: groups } = holdings;
        const known = await isInUse(db, c.var.asker.credential, holdings);
        return c.json({ saves, groups, known, linked: (await countDevices(db, player)) > 1 });
      }),
  );

  routes.get(
    "/me/id",
    operation("getMyId", {
      200: json("PlayerId", PlayerIdSchema, "The id by which a host can erase the player"),
    }),
    asPlayer,
    (c) =>
      c.var.asker.read(async (db, player) => {
        const known = await isInUse(db, c.var.asker.credential, await holdingsOf(services, db, player));
        return c.json(known ? { id: player } : {});
      }),
  );

  routes.post(
    "/me/secret",
    operation(
      "changeSecret",
      { 204: "Every other secret of the player gets 401 from now on", 409: "The new secret is in use" },
      { description: "The asker chooses the new random UUID, so a lost answer loses nothing." },
    ),
    asPlayer,
    jsonBody("Player", PlayerSchema),
    async (c) => {
      const [{ asker }, next] = [c.var, hashSecret(c.req.valid("json").player)];
      const change = async (db: Writer, player: string): Promise<void> => {
        if (
          next === asker.credential ||
          next === player ||
          (await isInUse(db, next, await holdingsOf(services, db, next)))
        )
          throw new Problem(409, "that secret is in use");
        await withdrawCodes(db, player);
        await replaceCredentials(db, player, next);
      };
      await limits.deviceBytes.spendOn(asker, ROW_BYTES, () => asker.write(change, [next]));
      return c.body(null, 204);
    },
  );

  routes.delete(
    "/me/device",
    operation("unlinkDevice", {
      204: "The asker no longer counts as a linked device. Its secret still works",
    }),
    asPlayer,
    async (c) => {
      const { asker } = c.var;
      await asker.write((db, player) => uncountDevice(db, player, asker.credential));
      return c.body(null, 204);
    },
  );

  routes.delete(
    "/me",
    operation("deleteMe", { 204: "The player's saves, results, memberships and seats are gone" }),
    asPlayer,
    async (c) => {
      await erasePlayer(services, c.var.asker);
      return c.body(null, 204);
    },
  );
  return routes;
}
