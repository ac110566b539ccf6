/**
 * A credential is the hash of a secret, and points at a player. A player's id is the hash of the secret that they began
 * with, so it opens nothing, and a secret needs a row only once it has been linked, changed or given a cookie.
 */
import { createHash } from "node:crypto";
import { inPaddedLists } from "../store/batches.ts";
import type { Reader, Writer } from "../store/store.ts";

/**
 * A `recalled` secret is that of a browser which lost its last one, and an `unlinked` one that of a device which has
 * left, so neither counts as a device. A `results` secret was given up by linking in release 2, which let it post for
 * the linked player and nothing more.
 */
export type CredentialKind = "device" | "recalled" | "unlinked" | "cookie" | "results";

export interface CredentialRow {
  hash: string;
  /** The player is null once the secret has been changed. */
  player: string | null;
  kind: CredentialKind;
}

export const HASH_LENGTH = 32;

/** A secret has 122 random bits, so its hash needs no salt and no slowness. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret.toLowerCase()).digest("hex").slice(0, HASH_LENGTH);
}

/** A player's id is one of their credentials, so those of an erased player are shut out under another hash. */
function erasedForm(hash: string): string {
  return hashSecret(`erased ${hash}`);
}

export function findCredential(db: Reader, hash: string): Promise<CredentialRow | undefined> {
  return db
    .selectFrom("credentials")
    .selectAll()
    .where("hash", "in", [hash, erasedForm(hash)])
    .executeTakeFirst();
}

/** Gives a bearer's player, or null if the secret has been changed. */
export function playerIn(row: CredentialRow | undefined, hash: string): string | null {
  return !row || row.kind === "results" ? hash : row.player;
}

/** Gives a secret's player, or null if it has been changed, for a route that anyone may ask. */
export async function playerWith(db: Reader, secret: string): Promise<string | null> {
  const hash = hashSecret(secret);
  return playerIn(await findCredential(db, hash), hash);
}

/** Gives each bearer's player, by credential. */
export async function playersOf(db: Reader, hashes: readonly string[]): Promise<Map<string, string | null>> {
  const players = new Map<string, string | null>(hashes.map((hash) => [hash, hash]));
  for (const some of inPaddedLists([...players.keys()])) {
    for (const row of await db.selectFrom("credentials").selectAll().where("hash", "in", some).execute())
      players.set(row.hash, playerIn(row, row.hash));
  }
  return players;
}

/** A credential that has a row already is left as it is. */
export async function addCredential(db: Writer, row: CredentialRow): Promise<void> {
  await db
    .insertInto("credentials")
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteCookies(db: Writer, player: string): Promise<void> {
  await db
    .deleteFrom("credentials")
    .where((where) => where.and({ player, kind: "cookie" }))
    .execute();
}

/** Points all of a player's credentials at another player. `kind` is for the secret that the first began with. */
export async function pointCredentials(
  db: Writer,
  from: string,
  to: string,
  kind: CredentialKind,
): Promise<void> {
  await addCredential(db, { hash: from, player: from, kind });
  await db.updateTable("credentials").set({ player: to }).where("player", "=", from).execute();
}

/** Shuts out all of a player's credentials, and gives them one new one. */
export async function replaceCredentials(db: Writer, player: string, hash: string): Promise<void> {
  await deleteCookies(db, player);
  await addCredential(db, { hash: player, player, kind: "device" });
  await db
    .updateTable("credentials")
    .set({ player: null, kind: "device" })
    .where("player", "=", player)
    .execute();
  await addCredential(db, { hash, player, kind: "device" });
}

/** Shuts out all of a player's secrets, so that no device sends their games again. Gives the credentials, which no row holds now. */
export async function eraseCredentials(db: Writer, player: string): Promise<string[]> {
  const rows = await db
    .deleteFrom("credentials")
    .where((where) => where.or({ player, hash: player }))
    .returning("hash")
    .execute();
  const hashes = [...new Set([player, ...rows.map(({ hash }) => hash)])];
  for (const hash of hashes)
    await addCredential(db, { hash: erasedForm(hash), player: null, kind: "device" });
  return hashes;
}

export async function countDevices(db: Reader, player: string): Promise<number> {
  const rows = await db
    .selectFrom("credentials")
    .select("hash")
    .where((where) => where.and({ player, kind: "device" }))
    .execute();
  return rows.length + Number(!(await findCredential(db, player)));
}

/**
 * The secret goes on working, since devices that release 2 linked share one. For the same reason, a player's last
 * device is always counted.
 */
export async function uncountDevice(db: Writer, player: string, hash: string): Promise<void> {
  if ((await countDevices(db, player)) < 2) return;
  await db
    .insertInto("credentials")
    .values({ hash, player, kind: "unlinked" })
    .onConflict((conflict) => conflict.column("hash").doUpdateSet({ kind: "unlinked" }))
    .execute();
}
