/** The browser keeps the round in play as a page last saw it, so that a reload with no network still has its board. */
import * as v from "valibot";
import { type Room, RoomSchema } from "../../../protocol/rooms.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { SafeStore } from "../../session/safe-store.ts";

const KEY = `${KEY_PREFIX}room-round`;
const KeptSchema = v.object({ room: RoomSchema, at: v.number() });

/** `now` is the server's time. Outside a round, whatever was kept is forgotten. */
export function keepRound(store: SafeStore, room: Room, now: number): void {
  if (room.phase !== "playing") store.remove(KEY);
  else store.set(KEY, JSON.stringify({ room: { ...room, now: Math.round(now) }, at: Date.now() }), true);
}

/** Gives the kept room with its `now` moved on by this device's clock, unless that takes it past the round's end. */
export function keptRound(store: SafeStore, code: string): Room | undefined {
  try {
    const { room, at } = v.parse(KeptSchema, JSON.parse(store.get(KEY) ?? ""));
    const now = room.now + Math.max(0, Date.now() - at);
    return room.code === code && now < (room.round?.endsAt ?? 0) ? { ...room, now } : undefined;
  } catch {
    return undefined;
  }
}
