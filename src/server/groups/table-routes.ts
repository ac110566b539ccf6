/** These routes show a group's members each other's games, and take their reactions. */

import { Hono } from "hono";
import { type Day, parseDay, utcDay, whyNoPuzzle } from "../../core/day.ts";
import { kindAt } from "../../play/puzzle.ts";
import { GroupDaySchema, GroupWeekSchema, ReactingSchema } from "../../protocol/groups.ts";
import type { Services } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import { type Env, json, jsonBody, operation, type Routes } from "../http/route.ts";
import { playerGuard } from "../players/asker.ts";
import { dailiesOn } from "../puzzles/dailies.ts";
import { meritRecorded } from "../standings/queries.ts";
import type { Writer } from "../store/store.ts";
import { changeGroup, type Group, membershipIn } from "./members.ts";
import { MEMBERSHIP_LOCK } from "./points.ts";
import { dayTable, postedOn } from "./results.ts";
import { weekTable } from "./weeks.ts";

/** A reaction takes this much in a database. */
const ROW_BYTES = 400;
const REFUSALS = {
  400: "The date is malformed",
  404: "The asker is in no such group, or the date has no puzzle",
};

function dayWithPuzzles(text: string): Day {
  const reason = whyNoPuzzle(parseDay(text), Date.now());
  if (reason) throw new Problem(404, reason.message);
  return text;
}

export function groupTableRoutes(services: Services): Routes {
  const { store, limits, dailies } = services;
  const asPlayer = playerGuard(services, limits.groupChanges);
  const routes = new Hono<Env>();

  /** A look is noted once a day. Nothing waits for the note, so a table can be read while writes cannot be made. */
  const markSeen = ({ id, seen }: Group): void => {
    const today = utcDay(Date.now());
    if (seen < today) store.write((db) => changeGroup(db, id, { seen: today })).catch(() => {});
  };

  routes.get(
    "/groups/:id/:day",
    operation("getGroupDay", {
      200: json("GroupDay", GroupDaySchema, "The members, with that day's finished dailies"),
      ...REFUSALS,
    }),
    asPlayer,
    async (c) => {
      const [id, day] = [c.req.param("id"), dayWithPuzzles(c.req.param("day"))];
      const named = await dailiesOn(dailies, [day]);
      const { membership, posted, reactions } = await c.var.asker.read(async (db, player) => ({
        membership: await membershipIn(db, id, player),
        posted: await postedOn(db, id, named),
        reactions: await db
          .selectFrom("reactions")
          .selectAll()
          .where("group", "=", id)
          .where("day", "=", day)
          .execute(),
      }));
      markSeen(membership.group);
      return c.json(await dayTable(dailies, membership, posted, reactions));
    },
  );

  const week = {
    200: json("GroupWeek", GroupWeekSchema, "The points of the week that has that day"),
    ...REFUSALS,
  };
  // A week needs no settling, so the documented route that settled one only reads.
  for (const [method, name] of [
    ["GET", "getGroupWeek"],
    ["POST", "settleGroupWeek"],
  ] as const) {
    routes.on(method, "/groups/:id/weeks/:day", operation(name, week), asPlayer, async (c) =>
      c.json(await weekTable(c.var.asker, dailies, c.req.param("id"), dayWithPuzzles(c.req.param("day")))),
    );
  }

  routes.post(
    "/groups/:id/reactions",
    operation(
      "react",
      {
        204: "The reaction is left, or taken back",
        403: "The asker has not finished that daily, or the result is their own",
        404: "There is no such group, member or result",
      },
      { description: "A member has one reaction to each result of another's. A new one replaces it." },
    ),
    asPlayer,
    jsonBody("Reacting", ReactingSchema),
    async (c) => {
      const { asker } = c.var;
      const { member, game, size, language, day, reaction } = c.req.valid("json");
      const puzzle = (await dailies.resultsName({ ...kindAt(game, size), day, language })) ?? "";
      const react = async (db: Writer, player: string): Promise<void> => {
        const { group, members, me } = await membershipIn(db, c.req.param("id"), player);
        const other = members.find(({ id }) => id === member);
        if (!other || (await meritRecorded(db, puzzle, other.player)) === undefined)
          throw new Problem(404, "the group has no such result");
        if (other === me) throw new Problem(403, "reactions are for other members' results");
        if ((await meritRecorded(db, puzzle, player)) === undefined)
          throw new Problem(403, "finish that daily first");
        const key = { group: group.id, day, puzzle, sender: me.id, receiver: other.id };
        await db
          .deleteFrom("reactions")
          .where((where) => where.and(key))
          .execute();
        if (reaction)
          await db
            .insertInto("reactions")
            .values({ ...key, reaction })
            .execute();
      };
      await limits.groupBytes.spendOn(asker, ROW_BYTES, () => asker.write(react, [MEMBERSHIP_LOCK]));
      return c.body(null, 204);
    },
  );
  return routes;
}
