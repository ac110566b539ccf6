/** Routes that hold a player's data. Each is given who is asking, and reaches the database only as them. */
import type { IncomingMessage, ServerResponse } from "node:http";
import * as v from "valibot";
import { PlayerSchema, SHUT_OUT } from "../../protocol/sync.ts";
import type { PostLimits } from "../post-limits.ts";
import { Problem } from "../problem.ts";
import { checkBody, jsonIn, type Route, type RouteContext } from "../route.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Store, Writer } from "../store/store.ts";

export interface Services {
  readonly store: Store;
  readonly limits: PostLimits;
}

export interface Asker {
  readonly player: string;
  readonly request: IncomingMessage;
  /** For an answer that is written bit by bit. */
  readonly response: ServerResponse;
  /** A parameter of the path. */
  param(name: string): string;
  read<Value>(work: (db: Reader) => Promise<Value>): Promise<Value>;
  /** It holds the player's lock, and any others named. A `Problem` does not undo what the work has written. */
  write<Value>(work: (db: Writer) => Promise<Value>, locks?: Locks): Promise<Value>;
}

export interface PlayerRoute<Body>
  extends Omit<Route, "handle" | "body" | "parameters" | "problems" | "forPlayer"> {
  readonly body?: { readonly name: string; readonly schema: v.GenericSchema<unknown, Body> };
  /** Gives the answer's body, or the whole answer. */
  handle(asker: Asker, body: Body): Promise<unknown>;
}

const CHALLENGE = { "WWW-Authenticate": "Bearer" };

export function shutOut(): Problem {
  return new Problem(401, "this player's secret has been changed on another device", CHALLENGE, SHUT_OUT);
}

/** The player that a request names, if it names one. */
export function bearerOf({ req }: RouteContext): string | undefined {
  const player = /^Bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1]?.toLowerCase();
  return v.is(PlayerSchema.entries.player, player) ? player : undefined;
}

/** What has become of an id: nothing, unless it was given up. */
export function retirementOf(db: Reader, player: string): Promise<{ successor: string | null } | undefined> {
  return db.selectFrom("retired").select("successor").where("player", "=", player).executeTakeFirst();
}

export function playerRoute<Body = undefined>(store: Store, route: PlayerRoute<Body>): Route {
  const { method, path, body, answer } = route;
  const names = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  return {
    ...route,
    forPlayer: true,
    parameters: Object.fromEntries(names.map((name) => [name, v.string()])),
    problems: [
      401,
      503,
      ...(method === "get" && !route.hasOwnLimits ? [] : [429 as const]),
      ...(body ? ([400, 413] as const) : []),
    ],
    async handle(context) {
      const asker = askerOf(store, context);
      const value = await route.handle(
        asker,
        (body && checkBody(body.schema, await jsonIn(context))) as Body,
      );
      if (isResponse(value)) return value;
      const headers = { "Cache-Control": "no-store" };
      if (answer.status === 204) return context.body(null, 204, headers);
      return context.json(value as object, answer.status ?? 200, headers);
    },
  };
}

/** Hono's server swaps the global `Response` for a lighter one, so `instanceof` would miss any made before that. */
function isResponse(value: unknown): value is Response {
  return (value as Response | undefined)?.headers instanceof Headers;
}

function askerOf(store: Store, context: RouteContext): Asker {
  const player = bearerOf(context);
  if (!player)
    throw new Problem(401, "send the player's random UUID as `Authorization: Bearer PLAYER`", CHALLENGE);

  // A refusal leaves the transaction as a value. Thrown through the store, it would cost a connection.
  const guarded =
    <Db extends Reader, Value>(work: (db: Db) => Promise<Value>) =>
    async (db: Db): Promise<Value | Problem> => {
      if ((await retirementOf(db, player))?.successor === null) return shutOut();
      return work(db).catch((error: unknown) => (error instanceof Problem ? error : Promise.reject(error)));
    };
  const unwrap = <Value>(outcome: Value | Problem): Value => {
    if (outcome instanceof Problem) throw outcome;
    return outcome;
  };
  return {
    player,
    request: context.env.incoming,
    response: context.env.outgoing,
    param: (name) => context.req.param(name) ?? "",
    read: (work) => store.read(guarded(work)).then(unwrap),
    write: (work, locks = []) => store.write(guarded(work), [player, ...locks]).then(unwrap),
  };
}
