/** Sync keeps a player's history on the server, and on each of their devices. This file decides what is kept, and syncer.ts moves it. */
import { batch, type Signal, signal } from "@preact/signals";
import { v4 as uuid } from "uuid";
import * as v from "valibot";
import { HoldingsSchema, PairingSchema, PlayerSchema, readCode } from "../../../protocol/sync.ts";
import { eraseAll } from "../../../saves/collection.ts";
import { parseSaveKey } from "../../../saves/save.ts";
import { OUTBOX, POSTED_KEY } from "../../../saves/store.ts";
import { type FullApp, serviceContext } from "../../platform/app.ts";
import { NEXT_PLAYER_KEY, Refused } from "../../platform/server.ts";
import type { Site } from "../../platform/site.ts";
import { GROUPS_KEY } from "../../platform/store.ts";
import { clock } from "../../platform/time.ts";
import type { Groups } from "../groups/groups.ts";
import type { Outbox } from "../standings/outbox.ts";
import { type Cookie, createCookie } from "./cookie.ts";
import { Syncer } from "./syncer.ts";

/** A device joins a player with a code, or with the secret in a recovery link. */
export type Key = { readonly code: string } | { readonly secret: string };

/** A method that asks the server throws `Refused` if the server does, having changed nothing here. */
export interface Sync {
  readonly syncer: Syncer;
  /** This holds the link that the page was opened with, until the panel that asks about it takes it. */
  readonly arrivedLink: Signal<string>;
  readonly cookie: Cookie;
  /** This is true once the player has shown a code, used one, or made a recovery link. */
  isLinked(): boolean;
  /** This is true if codes alone have linked this device, so that only the server knows whether there is another. */
  isLinkedByCodes(): boolean;
  /** Brings back a history that this browser has lost, and sends the server what it should keep. It never rejects. */
  keepUp(): Promise<void>;
  /** Starts to sync every game, and not only the dailies. */
  turnOn(): Promise<void>;
  newCode(as?: string): Promise<string>;
  /** Makes this device the key's player, and brings the two histories together. It gives false if it was that player already. */
  join(key: Key): Promise<boolean>;
  /** Sends what waits, and tells the server that this device is leaving its player. It never rejects. */
  signOff(): Promise<void>;
  unlink(): Promise<void>;
  changeSecret(): Promise<void>;
  deleteFromServer(): Promise<void>;
  /** Removes everything from this browser, and its cookie. */
  eraseHere(): void;
  /** Goes on as a new player and says so, after another device has changed the secret. */
  shutOut(): void;
}

/** After these tries, a page asks again only when it comes back into view or online. */
const RECALL_RETRIES = 5;
const RECALL_RETRY_MS = 3000;

export const [SyncContext, useSync] = serviceContext<Sync>();

export function createSync(app: FullApp, outbox: Outbox, groups: Groups): Sync {
  const { text, store, settings, server, notices } = app;
  const cookie = createCookie(app);
  const syncer = new Syncer({
    clock,
    store,
    newId: uuid,
    batch,
    post: (body) => server.send("POST", "sync", body),
  });

  const isLinked = (): boolean => syncer.state !== undefined && syncer.state.scope !== "dailies";
  const isLinkedByCodes = (): boolean => syncer.state?.scope === "all" && !syncer.state.linkMade;
  let recalled: Promise<boolean> | undefined;
  let recallRetries = RECALL_RETRIES;
  /** Sync is off during a deletion, and turning it on would send the server everything again. */
  let isDeleting = false;

  async function recall(): Promise<void> {
    if (!(await cookie.recall())) return;
    notices.show("recalling", text.sync.bringingBack);
    try {
      const { linked } = await server.ask("GET", "me", { answer: HoldingsSchema });
      const scope = linked || isLinked() ? "all" : "dailies";
      await Promise.all([syncer.sendAll({ scope, cursor: undefined }), groups.refreshList()]);
    } finally {
      notices.dismiss("recalling");
    }
  }

  async function keepUp(): Promise<void> {
    // Until the server has said whose cookie this is, a new one must not take its place.
    recalled ??= recall().then(
      () => true,
      () => {
        recalled = undefined;
        if (recallRetries-- > 0) clock.after(RECALL_RETRY_MS, keepUp);
        return false;
      },
    );
    const isRecalled = await recalled;
    if (isDeleting) return;
    const { posting } = settings.peek();
    if (!posting && !isLinked()) return syncer.turnOff();
    // Someone who has played nothing, or nothing since they deleted it all, is not made known to the server.
    const { state } = syncer;
    const hasNews = state
      ? isLinked() || state.syncedAt || state.sentUpTo !== undefined || syncer.waiting.length > 0
      : store.keys().some((key) => parseSaveKey(key)?.day);
    if (hasNews || groups.list.peek().length > 0)
      await (state ? syncer.sync() : syncer.sendAll({ scope: "dailies" }));
    if (isRecalled && syncer.state?.syncedAt) await cookie.renew().catch(() => {});
  }

  /** Goes on as a new player with nothing on the server. The games that are here are not sent again, but later ones are. */
  function startAlone(): void {
    cookie.remove().catch(() => {});
    batch(() => {
      syncer.turnOff();
      // These results were only being sent again to learn their places. Under a new id they would count twice.
      for (const name of store.get(POSTED_KEY)?.split(" ") ?? []) store.remove(OUTBOX + name);
      for (const key of [POSTED_KEY, GROUPS_KEY]) store.remove(key);
      server.become(uuid());
      if (settings.peek().posting) syncer.startFromNow();
    });
  }

  async function newCode(as?: string): Promise<string> {
    return (await server.ask("POST", "pairings", { answer: PairingSchema, as })).code;
  }

  async function join(key: Key): Promise<boolean> {
    if ("secret" in key && !(await server.isKnown(key.secret))) throw new Refused(404);
    const code = "code" in key ? key.code : await newCode(key.secret);
    const isOwn = (await server.send("GET", `pairings/${code}`).catch(() => undefined))?.status === 200;
    const { player } = await server.ask("POST", `pairings/${code}`, { answer: PlayerSchema });
    batch(() => {
      server.become(player);
      void syncer.sendAll({
        scope: "all",
        cursor: undefined,
        syncedAt: undefined,
        ...("secret" in key && { linkMade: true, linkTaken: true }),
      });
    });
    notices.dismiss("shut-out");
    void outbox.send();
    await Promise.all([keepUp(), groups.refreshList().catch(() => {})]);
    return !isOwn;
  }

  async function signOff(): Promise<void> {
    // A secret that is in a recovery link can still be used, so it goes on counting as a device.
    const told = isLinkedByCodes() && server.ask("DELETE", "me/device").catch(() => {});
    await Promise.all([syncer.sync(), outbox.send(), told]);
  }

  async function changeSecret(): Promise<void> {
    const player = store.get(NEXT_PLAYER_KEY) ?? uuid();
    store.set(NEXT_PLAYER_KEY, player);
    await server.ask("POST", "me/secret", { body: { player } }).catch((error: unknown) => {
      // An earlier try may have worked, and then this one asked to change the secret to itself.
      if (server.player() !== player) throw error;
    });
    server.become(player);
    syncer.change({ linkMade: false, linkTaken: false });
    // The old cookie was shut out with the rest.
    await cookie.remove().catch(() => {});
  }

  async function deleteFromServer(): Promise<void> {
    // The other devices are shut out first, or they would send it all again.
    await changeSecret();
    const { state } = syncer;
    isDeleting = true;
    syncer.turnOff();
    try {
      // A sync that is under way must land before the deletion, not after it.
      await syncer.sync();
      await server.ask("DELETE", "me");
      startAlone();
    } catch (error) {
      if (state) void syncer.sendAll(state);
      throw error;
    } finally {
      isDeleting = false;
    }
  }

  return {
    syncer,
    arrivedLink: signal(""),
    cookie,
    isLinked,
    isLinkedByCodes,
    keepUp,
    turnOn: () => (isLinked() ? syncer.sync() : syncer.sendAll({ scope: "all", syncedAt: undefined })),
    newCode,
    join,
    signOff,
    async unlink() {
      await signOff();
      startAlone();
      if (syncer.state) await syncer.sendAll();
      void keepUp();
    },
    changeSecret: () => changeSecret().then(keepUp),
    deleteFromServer,
    eraseHere() {
      batch(() => eraseAll(store));
      cookie.remove().catch(() => {});
    },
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
