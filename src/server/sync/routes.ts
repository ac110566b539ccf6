/** Takes a device's changed saves, and gives it those that changed elsewhere. */

import { Hono } from "hono";
import { isDay } from "../../core/day.ts";
import { sum } from "../../core/numbers.ts";
import {
  type SaveRefusal,
  type SyncAnswer,
  SyncAnswerSchema,
  SyncRequestSchema,
} from "../../protocol/sync.ts";
import { encodeSave, parseSaveKey, type Save, saveFromJson } from "../../saves/save.ts";
import { playerGuard, retirementOf, shutOut } from "../players/asker.ts";
import { type Env, json, jsonBody, operation, type Routes } from "../route.ts";
import type { Services } from "../services.ts";
import type { Reader, Writer } from "../store/store.ts";
import { historyOf, savesAfter, sizeOf, storeSaves, versionOf } from "./queries.ts";

const SAVES_IN_AN_ANSWER = 500;
const LARGEST_ANSWER = 500_000;
/** This is the cursor of a player who has stored nothing. Any other cursor holds a history's id, and the last save given. */
const START = "0";

export function syncRoutes(services: Services): Routes {
  return new Hono<Env>().post(
    "/sync",
    operation(
      "sync",
      { 200: json("SyncAnswer", SyncAnswerSchema, "What has changed") },
      {
        description:
          "Merges the saves sent into the player's history. One that is refused does not hold up the rest.",
      },
    ),
    playerGuard(services),
    jsonBody("SyncRequest", SyncRequestSchema),
    async (c) => {
      const { player, address, read, write } = c.var.asker;
      const body = c.req.valid("json");
      const { saves, refused } = sortOut(body.saves);
      const since = body.since || START;
      const pull = async (db: Reader): Promise<SyncAnswer> =>
        changesAfter(db, player, await placeOf(db, player, since));
      const pushAndPull = async (db: Writer): Promise<[SyncAnswer, growth: number]> => {
        const place = await placeOf(db, player, since);
        const stored = await storeSaves(db, player, saves);
        for (const [key, why] of stored.refused) refused.set(key, why);
        return [await changesAfter(db, player, place), stored.growth];
      };
      const size = sum(Array.from(saves, ([key, save]) => sizeOf(key, encodeSave(save))));
      const [answer] =
        saves.size === 0
          ? [await read(pull)]
          : await services.limits.bytes.spendOn(
              address,
              size,
              () => write(pushAndPull),
              ([, growth]) => growth,
            );
      return c.json(refused.size > 0 ? { ...answer, refused: Object.fromEntries(refused) } : answer);
    },
  );
}

function sortOut(sent: Readonly<Record<string, unknown>>): {
  saves: Map<string, Save>;
  refused: Map<string, SaveRefusal>;
} {
  const [saves, refused] = [new Map<string, Save>(), new Map<string, SaveRefusal>()];
  for (const [key, json] of Object.entries(sent)) {
    const id = parseSaveKey(key);
    const save = id && (id.day === undefined || isDay(id.day)) ? saveFromJson(id.game, json) : "not-a-key";
    if (typeof save === "string") refused.set(key, save);
    else saves.set(key, save);
  }
  return { saves, refused };
}

/** Says how far a device has read. */
interface Place {
  readonly version: number;
  readonly cursor: string;
  readonly reset?: true;
}

const BEGINNING: Place = { version: 0, cursor: START };

/**
 * A cursor holds only while its save is there, at its version or a later one. The version alone would not tell that
 * the database has been put back from a backup, since later changes take the same numbers again.
 */
async function placeOf(db: Reader, player: string, cursor: string): Promise<Place> {
  if (cursor === START) return BEGINNING;
  const [id, number, encoded = ""] = cursor.split(".");
  const [version, key] = [Number(number), Buffer.from(encoded, "base64url").toString()];
  const history = await historyOf(db, player);
  if (history && history.id === id && parseSaveKey(key) && (await versionOf(db, id, key)) >= version)
    return { version, cursor };
  // Another of this id's devices has joined someone else. Going on here would quietly make a second history.
  if (await retirementOf(db, player)) throw shutOut();
  return { ...BEGINNING, reset: true };
}

async function changesAfter(
  db: Reader,
  player: string,
  { version, cursor, reset }: Place,
): Promise<SyncAnswer> {
  const history = await historyOf(db, player);
  const rows = history ? await savesAfter(db, history.id, version, SAVES_IN_AN_ANSWER + 1) : [];
  let size = 0;
  const given = rows.slice(0, SAVES_IN_AN_ANSWER).filter(({ save }) => {
    size += save.length;
    return size <= LARGEST_ANSWER;
  });
  const last = given.at(-1);
  return {
    saves: Object.fromEntries(given.map(({ key, save }) => [key, JSON.parse(save)])),
    cursor: last ? `${history?.id}.${last.version}.${Buffer.from(last.key).toString("base64url")}` : cursor,
    more: given.length < rows.length,
    reset,
  };
}
