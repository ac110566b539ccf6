/** Sync gives a player one history on several devices. This file has what they can do, and syncer.ts moves the saves. */
import { batch, type Signal, signal } from "@preact/signals";
import { v4 as uuid } from "uuid";
import * as v from "valibot";
import { PairingSchema, PlayerSchema, readCode } from "../../../protocol/sync.ts";
import { OUTBOX, POSTED_KEY } from "../../../saves/store.ts";
import { type FullApp, serviceContext } from "../../platform/app.ts";
import { NEXT_PLAYER_KEY, Refused } from "../../platform/server.ts";
import type { Site } from "../../platform/site.ts";
import { GROUPS_KEY } from "../../platform/store.ts";
import { clock } from "../../platform/time.ts";
import type { Groups } from "../groups/groups.ts";
import type { Outbox } from "../standings/outbox.ts";
import { Syncer } from "./syncer.ts";

/** A device joins a player with a code, or with the secret in a recovery link. */
export type Key = { readonly code: string } | { readonly secret: string };

/** A method that asks the server throws `Refused` if the server does, having changed nothing here. */
export interface Sync {
  readonly syncer: Syncer;
  /** This holds the link that the page was opened with, until the panel that asks about it takes it. */
  readonly arrivedLink: Signal<string>;
  turnOn(): Promise<void>;
  newCode(as?: string): Promise<string>;
  /** Makes this device the key's player, and brings the two histories together. It gives false if it was that player already. */
  join(key: Key): Promise<boolean>;
  unlink(): Promise<void>;
  changeSecret(): Promise<void>;
  deleteFromServer(): Promise<void>;
  /** Goes on as a new player and says so, after another device has changed the secret. */
  shutOut(): void;
}

export const [SyncContext, useSync] = serviceContext<Sync>();

export function createSync({ text, store, server, notices }: FullApp, outbox: Outbox, groups: Groups): Sync {
  const syncer = new Syncer({
    clock,
    store,
    newId: uuid,
    batch,
    post: (body) => server.send("POST", "sync", body),
  });

  /** Goes on as a new player, with the games that are here and nothing on the server. */
  function startAlone(): void {
    batch(() => {
      syncer.turnOff();
      // These results were only being sent again to learn their places. Under a new id they would count twice.
      for (const name of store.get(POSTED_KEY)?.split(" ") ?? []) store.remove(OUTBOX + name);
      for (const key of [POSTED_KEY, GROUPS_KEY]) store.remove(key);
      server.become(uuid());
    });
  }

  async function newCode(as?: string): Promise<string> {
    return (await server.ask("POST", "pairings", { answer: PairingSchema, as })).code;
  }

  async function join(key: Key): Promise<boolean> {
    if ("secret" in key && !(await server.holdsAnything(key.secret))) throw new Refused(404);
    const code = "code" in key ? key.code : await newCode(key.secret);
    const { player } = await server.ask("POST", `pairings/${code}`, { answer: PlayerSchema });
    const isNew = player !== server.player();
    batch(() => {
      server.become(player);
      void syncer.sendAll({ cursor: undefined, syncedAt: undefined, linkTaken: "secret" in key });
    });
    // A sync under the old id may have been refused just before this answer came.
    notices.dismiss("shut-out");
    void outbox.send();
    await Promise.all([syncer.sync(), groups.refreshList().catch(() => {})]);
    return isNew;
  }

  async function changeSecret(): Promise<void> {
    const player = store.get(NEXT_PLAYER_KEY) ?? uuid();
    store.set(NEXT_PLAYER_KEY, player);
    await server.ask("POST", "me/secret", { body: { player } }).catch((error: unknown) => {
      // An earlier try may have worked, and then this one asked to change the secret to itself.
      if (server.player() !== player) throw error;
    });
    server.become(player);
    syncer.change({ linkTaken: false });
  }

  async function deleteFromServer(): Promise<void> {
    // The other devices are shut out first, or they would send it all again.
    await changeSecret();
    const { state } = syncer;
    syncer.turnOff();
    // A sync that is under way must land before the deletion, not after it.
    await syncer.sync();
    await server.ask("DELETE", "me").catch((error: unknown) => {
      if (state) void syncer.sendAll(state);
      throw error;
    });
    startAlone();
  }

  return {
    syncer,
    arrivedLink: signal(""),
    turnOn: () => (syncer.state ? syncer.sync() : syncer.sendAll()),
    newCode,
    join,
    async unlink() {
      await Promise.all([syncer.sync(), outbox.send()]);
      startAlone();
    },
    changeSecret,
    deleteFromServer,
    shutOut() {
      startAlone();
      notices.show("shut-out", text.sync.shutOut);
    },
  };
}

/** A key goes in the fragment, which browsers send to no server. */
export function linkWith(site: Site, key: Key): string {
  return `${site.publicRoot}#${"code" in key ? `link=${key.code}` : `recover=${key.secret}`}`;
}

/** Reads a typed code, or either kind of link. */
export function readKey(typed: string): Key | undefined {
  const secret = /#recover=([\w-]{36})/.exec(typed)?.[1]?.toLowerCase();
  if (v.is(PlayerSchema.entries.player, secret)) return { secret };
  const code = readCode(/#link=(\w+)/.exec(typed)?.[1] ?? typed);
  return code ? { code } : undefined;
}
