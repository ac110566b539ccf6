/** A route that holds a player's data is told who is asking, and reaches the database only as that player. */
import type { HonoRequest, MiddlewareHandler } from "hono";
import * as v from "valibot";
import { PlayerSchema, SHUT_OUT } from "../../protocol/sync.ts";
import { Problem } from "../problem.ts";
import { documented, type Env, PROBLEMS, responses } from "../route.ts";
import type { Services } from "../services.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Store, Writer } from "../store/store.ts";

export interface Asker {
  readonly player: string;
  /** The address is only for the limits, and is never stored. */
  readonly address: string;
  read<Value>(work: (db: Reader) => Promise<Value>): Promise<Value>;
  /** A write holds the player's lock, and any others named. A `Problem` does not undo what the work has written. */
  write<Value>(work: (db: Writer) => Promise<Value>, locks?: Locks): Promise<Value>;
}

export type PlayerGuard = MiddlewareHandler<Env & { Variables: { asker: Asker } }>;

const CHALLENGE = { "WWW-Authenticate": "Bearer" };

export function shutOut(): Problem {
  return new Problem(401, "this player's secret has been changed on another device", CHALLENGE, SHUT_OUT);
}

/** Gives the player that a request names, if it names one. */
export function bearerOf(request: HonoRequest): string | undefined {
  const player = /^Bearer +(\S+)$/i.exec(request.header("authorization") ?? "")?.[1]?.toLowerCase();
  return v.is(PlayerSchema.entries.player, player) ? player : undefined;
}

/** Finds the row of an id that was given up, by linking or by a change of secret. */
export function retirementOf(db: Reader, player: string): Promise<{ successor: string | null } | undefined> {
  return db.selectFrom("retired").select("successor").where("player", "=", player).executeTakeFirst();
}

/** Makes the middleware that counts a request against a limit, refuses it if it names no player, and sets `asker`. */
export function playerGuard(
  { store, limits }: Services,
  limit: "changes" | "roomRequests" = "changes",
): PlayerGuard {
  const refusals = responses({ 401: PROBLEMS[401], 429: PROBLEMS[429], 503: PROBLEMS[503] });
  return documented<PlayerGuard>(
    { security: [{ player: [] }], parameters: [], responses: refusals },
    async (c, next) => {
      const address = limits.addressOf(c.env.incoming);
      const isRead = ["GET", "HEAD"].includes(c.req.method);
      if (limit === "roomRequests" || !isRead) await limits[limit].spend(address);
      const player = bearerOf(c.req);
      if (!player)
        throw new Problem(401, "send the player's random UUID as `Authorization: Bearer PLAYER`", CHALLENGE);
      c.set("asker", askerOf(store, player, address));
      c.header("Cache-Control", "no-store");
      await next();
    },
  );
}

function askerOf(store: Store, player: string, address: string): Asker {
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
    address,
    read: (work) => store.read(guarded(work)).then(unwrap),
    write: (work, locks = []) => store.write(guarded(work), [player, ...locks]).then(unwrap),
  };
}
