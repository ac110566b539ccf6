/** A route that holds a player's data learns who is asking inside each transaction, so a link has nothing to race with. */
import type { HonoRequest, MiddlewareHandler } from "hono";
import * as v from "valibot";
import { PlayerSchema, SHUT_OUT } from "../../protocol/sync.ts";
import type { Services } from "../feature.ts";
import type { Limit, Sender } from "../http/limit.ts";
import { Problem } from "../http/problem.ts";
import { documented, type Env, PROBLEMS, responses } from "../http/route.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Store, Writer } from "../store/store.ts";
import { findCredential, hashSecret, playerIn } from "./credentials.ts";

export type AsPlayer<Db, Value> = (db: Db, player: string) => Promise<Value>;

export interface Asker extends Sender {
  read<Value>(work: AsPlayer<Reader, Value>): Promise<Value>;
  /**
   * A write holds the player's lock, those named, and those that `locksOf` finds. A `Problem` does not undo what the
   * work has written.
   */
  write<Value>(
    work: AsPlayer<Writer, Value>,
    locks?: Locks,
    locksOf?: AsPlayer<Reader, Locks>,
  ): Promise<Value>;
}

export type PlayerGuard = MiddlewareHandler<Env & { Variables: { asker: Asker } }>;

const CHALLENGE = { "WWW-Authenticate": "Bearer" };

/** Gives the secret that a request carries, if it carries one. */
export function bearerOf(request: HonoRequest): string | undefined {
  const secret = /^Bearer +(\S+)$/i.exec(request.header("authorization") ?? "")?.[1];
  return v.is(PlayerSchema.entries.player, secret) ? secret : undefined;
}

/** Makes the middleware that refuses a request with no secret, counts a change against a limit, and sets `asker`. */
export function playerGuard(
  { store, limits }: Services,
  limit: Limit,
  countsReads: boolean = false,
): PlayerGuard {
  const refusals = responses({ 401: PROBLEMS[401], 429: PROBLEMS[429], 503: PROBLEMS[503] });
  return documented<PlayerGuard>(
    { security: [{ player: [] }], parameters: [], responses: refusals },
    async (c, next) => {
      const secret = bearerOf(c.req);
      if (!secret)
        throw new Problem(401, "send the player's random UUID as `Authorization: Bearer PLAYER`", CHALLENGE);
      const asker = askerOf(store, {
        credential: hashSecret(secret),
        address: limits.addressOf(c.env.incoming),
      });
      if (countsReads || !["GET", "HEAD"].includes(c.req.method)) await limit.spend(asker);
      c.set("asker", asker);
      c.header("Cache-Control", "no-store");
      await next();
    },
  );
}

/** The sender is a bearer, unless their secret came as the `player` of a result. */
export function askerOf(store: Store, sender: Sender, isBearer: boolean = true): Asker {
  const { credential } = sender;
  const identify = async (db: Reader): Promise<{ player: string; wasGivenUp: boolean }> => {
    const row = await findCredential(db, credential);
    const player = row && !isBearer ? row.player : playerIn(row, credential);
    if (player) return { player, wasGivenUp: isBearer && row?.kind === "results" };
    throw new Problem(401, "this player's secret has been changed or erased", CHALLENGE, SHUT_OUT);
  };
  // A refusal leaves the transaction as a value. Thrown through the store, it would cost a connection.
  const asValue = (error: unknown): Problem | Promise<never> =>
    error instanceof Problem ? error : Promise.reject(error);
  const unwrap = <Value>(outcome: Value | Problem): Value => {
    if (outcome instanceof Problem) throw outcome;
    return outcome;
  };

  return {
    ...sender,
    read: (work) =>
      store
        .read((db) =>
          identify(db)
            .then(({ player }) => work(db, player))
            .catch(asValue),
        )
        .then(unwrap),
    async write(work, locks = [], locksOf) {
      // Locks are named beforehand, so a try that lacks one only learns which they are. Most players' id is their credential.
      let held = [credential, ...locks];
      const attempt = async (db: Writer) => {
        const { player, wasGivenUp } = await identify(db);
        const needed = [player, ...locks, ...((await locksOf?.(db, player)) ?? [])];
        if (!needed.every((lock) => held.includes(lock))) return { needed };
        // A secret that stores anything is a player again, whose results are their own.
        if (wasGivenUp) await db.deleteFrom("credentials").where("hash", "=", credential).execute();
        return { value: await work(db, player) };
      };
      for (;;) {
        const outcome = unwrap(await store.write((db) => attempt(db).catch(asValue), held));
        if (!outcome.needed) return outcome.value;
        held = outcome.needed;
      }
    },
  };
}
