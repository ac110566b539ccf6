/** Answers a request with its room: whole, or briefly if the query has `brief`, as the pages' does. */
import { gzipSync } from "node:zlib";
import type { HonoRequest } from "hono";
import { markOf, type Receipt } from "../../protocol/rooms.ts";
import { accepts } from "../http/payloads.ts";
import { briefView } from "./brief.ts";
import { isLeaderAway, nowIn } from "./clock.ts";
import type { Snapshot } from "./snapshots.ts";
import { ownView, printView } from "./view.ts";

const HEADERS = { "Cache-Control": "no-store", "Content-Type": "application/json" };
/** A shorter answer shares one packet with its headers anyway. */
const SHORTEST_COMPRESSED = 700;

export function wantsBrief(request: HonoRequest): boolean {
  return request.query("brief") !== undefined;
}

function respond(body: string | Uint8Array, more?: Record<string, string>): Response {
  return new Response(body, { headers: { ...HEADERS, ...more } });
}

export function answerWith(room: Snapshot, player: string, request: HonoRequest): Response {
  const now = nowIn(room);
  if (!wantsBrief(request)) return respond(printView(room, player, now));
  const isSeen =
    request.query("seen") === markOf({ version: room.version, hostAway: isLeaderAway(room, now) });
  const json = JSON.stringify(isSeen ? { now } : briefView(room, player, now));
  return json.length >= SHORTEST_COMPRESSED && accepts(request, "gzip")
    ? respond(gzipSync(json), { "Content-Encoding": "gzip" })
    : respond(json);
}

export function receiptFor(room: Snapshot, player: string): Response {
  const { moves } = ownView(room, player, 0).you;
  const receipt: Receipt = { version: room.version, count: moves.length, last: moves.at(-1) };
  return respond(JSON.stringify(receipt));
}
