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
import type { Services } from "../feature.ts";
import { type Env, json, jsonBody, operation, type Routes } from "../http/route.ts";
import { playerGuard } from "../players/asker.ts";
import type { Reader } from "../store/store.ts";
import { historyOf, ROW_SIZE, savesAfter, sizeOf, storeSaves, versionOf } from "./queries.ts";
import { type Puzzles, puzzlesFor } from "./weighing.ts";

const SAVES_IN_AN_ANSWER = 500;
const LARGEST_ANSWER = 500_000;
/** This is the cursor of a player who has stored nothing. Any other cursor holds a history's id, and the last save given. */
const START = "0";

export function syncRoutes(services: Services): Routes {
  const { limits, dailies } = services;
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
    playerGuard(services, limits.syncs),
    jsonBody("SyncRequest", SyncRequestSchema),
    async (c) => {
      const { asker } = c.var;
      const body = c.req.valid("json");
      const { saves, refused } = sortOut(body.saves);
      const since = body.since || START;
      const pull = async (db: Reader, player: string): Promise<SyncAnswer | undefined> =>
        (await historyOf(db, player)) && changesAfter(db, player, await bookmarkOf(db, player, since));
      const pushAndPull = async (puzzles?: Puzzles): Promise<{ answer: SyncAnswer; growth: number }> => {
        const outcome = await asker.write(async (db, player) => {
          const bookmark = await bookmarkOf(db, player, since);
          const stored = await storeSaves(db, player, saves, puzzles);
          return { ...stored, answer: await changesAfter(db, player, bookmark) };
        });
        if (outcome.toWeigh.length > 0) return pushAndPull(await puzzlesFor(dailies, outcome.toWeigh));
        for (const [key, why] of outcome.refused) refused.set(key, why);
        return outcome;
      };
      const size = ROW_SIZE + sum(Array.from(saves, ([key, save]) => sizeOf(key, encodeSave(save))));
      // A device that has nothing to send only reads, unless the server has never heard of it.
      const answer =
        (saves.size === 0 && (await asker.read(pull))) ||
        (await limits.saveBytes.spendOn(asker, size, pushAndPull, ({ growth }) => growth)).answer;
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
interface Bookmark {
  readonly version: number;
  readonly cursor: string;
  readonly reset?: true;
}

const BEGINNING: Bookmark = { version: 0, cursor: START };

/**
 * A cursor holds only while its save is there, at its version or a later one. The version alone would not tell that
 * the database has been put back from a backup, since later changes take the same numbers again.
 */
async function bookmarkOf(db: Reader, player: string, cursor: string): Promise<Bookmark> {
  if (cursor === START) return BEGINNING;
  const [id, number, encoded = ""] = cursor.split(".");
  const [version, key] = [Number(number), Buffer.from(encoded, "base64url").toString()];
  const history = await historyOf(db, player);
  if (history && history.id === id && parseSaveKey(key) && (await versionOf(db, id, key)) >= version)
    return { version, cursor };
  return { ...BEGINNING, reset: true };
}

async function changesAfter(
  db: Reader,
  player: string,
  { version, cursor, reset }: Bookmark,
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
