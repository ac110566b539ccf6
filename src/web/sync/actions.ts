/** What a player can do with their devices. Each throws `Refused` if the server does, having changed nothing here. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import { host } from "#host";
import { PairingSchema, PlayerSchema, readCode } from "../../protocol/sync.ts";
import { refreshGroups } from "../friends/groups.ts";
import { becomePlayer, currentPlayer, NEXT_PLAYER_KEY } from "../player/identity.ts";
import { ask, holdsAnything, Refused, startAlone, syncer } from "../player/server.ts";
import { dismiss } from "../shell/notices.tsx";
import { outbox } from "../shell/outbox.ts";
import { randomId, store } from "../storage/store.ts";

/** What lets a device join a player: a code, or the secret in a recovery link. */
export type Key = { readonly code: string } | { readonly secret: string };

/** Both are in the fragment, which browsers send to no server. */
export function linkWith(key: Key): string {
  return `${host.publicRoot}#${"code" in key ? `link=${key.code}` : `recover=${key.secret}`}`;
}

/** Reads a typed code, or either kind of link. */
export function readKey(text: string): Key | undefined {
  const secret = /#recover=([\w-]{36})/.exec(text)?.[1]?.toLowerCase();
  if (v.is(PlayerSchema.entries.player, secret)) return { secret };
  const code = readCode(/#link=(\w+)/.exec(text)?.[1] ?? text);
  return code ? { code } : undefined;
}

export function turnOn(): Promise<void> {
  return syncer.state ? syncer.sync() : syncer.sendAll();
}

export async function newCode(as?: string): Promise<string> {
  return (await ask("POST", "pairings", { answer: PairingSchema, as })).code;
}

/** Makes this device the key's player, and brings the two histories together. False if it was that player already. */
export async function join(key: Key): Promise<boolean> {
  if ("secret" in key && !(await holdsAnything(key.secret))) throw new Refused(404);
  const code = "code" in key ? key.code : await newCode(key.secret);
  const { player } = await ask("POST", `pairings/${code}`, { answer: PlayerSchema });
  const isNew = player !== currentPlayer();
  batch(() => {
    becomePlayer(player);
    void syncer.sendAll({ cursor: undefined, syncedAt: undefined, linkTaken: "secret" in key });
  });
  // A sync under the old id may have been refused just before this answer came.
  dismiss("shut-out");
  void outbox.send();
  await Promise.all([syncer.sync(), refreshGroups().catch(() => {})]);
  return isNew;
}

/** What is waiting goes first, if it can. */
export async function unlink(): Promise<void> {
  await Promise.all([syncer.sync(), outbox.send()]);
  startAlone();
}

export async function changeSecret(): Promise<void> {
  const player = store.get(NEXT_PLAYER_KEY) ?? randomId();
  store.set(NEXT_PLAYER_KEY, player);
  await ask("POST", "me/secret", { body: { player } }).catch((error: unknown) => {
    // An earlier try had worked, so this one asked to change the secret to itself.
    if (currentPlayer() !== player) throw error;
  });
  becomePlayer(player);
  syncer.change({ linkTaken: false });
}

/** The other devices are shut out first, or they would send it all again. */
export async function deleteFromServer(): Promise<void> {
  await changeSecret();
  const { state } = syncer;
  syncer.turnOff();
  // A sync that is under way must land before the deletion, not after it.
  await syncer.sync();
  await ask("DELETE", "me").catch((error: unknown) => {
    if (state) void syncer.sendAll(state);
    throw error;
  });
  startAlone();
}
