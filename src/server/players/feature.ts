/** Players have secrets, devices and a cookie, and can be joined or erased. */
import type { Feature } from "../feature.ts";
import { cookieRoutes } from "./cookie.ts";
import { deleteCookies, eraseCredentials } from "./credentials.ts";
import { pairingRoutes, withdrawCodes } from "./pairings.ts";
import { playerRoutes } from "./routes.ts";
import { createCredentials, createPlayerTables } from "./tables.ts";

export const players: Feature = {
  migrations: { "002-players": createPlayerTables, "006-credentials": createCredentials },
  routes: (services) =>
    playerRoutes(services).route("/", pairingRoutes(services)).route("/", cookieRoutes(services)),
  prepareMerge: async () => withdrawCodes,
  async erase(db, player) {
    await db.deleteFrom("pairings").where("player", "=", player).execute();
    await deleteCookies(db, player);
  },
  async forget(db, player) {
    for (const credential of await eraseCredentials(db, player)) {
      await db
        .deleteFrom("pairings")
        .where((where) => where.or({ player: credential, used_by: credential }))
        .execute();
      // A wrong code still counts against its addresses.
      await db.updateTable("guesses").set({ credential: "" }).where("credential", "=", credential).execute();
    }
  },
  tidy: ({ store }, time) =>
    store.write(async (db) => {
      const clear = async (table: "pairings" | "guesses"): Promise<number> =>
        Number((await db.deleteFrom(table).where("expires", "<=", time).executeTakeFirst()).numDeletedRows);
      return { "old pairing code": await clear("pairings"), "old wrong code": await clear("guesses") };
    }),
};
