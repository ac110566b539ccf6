/** These routes show a group's members each other's games, and take their reactions. */

import { Hono } from "hono";
import { type Day, parseDay, utcDay, whyNoPuzzle } from "../../core/day.ts";
import { kindAt } from "../../play/puzzle.ts";
import { GroupDaySchema, GroupWeekSchema, ReactingSchema } from "../../protocol/groups.ts";
import { playerGuard } from "../players/asker.ts";
import { Problem } from "../problem.ts";
import { dailiesOn } from "../puzzles/dailies.ts";
import { type Env, json, jsonBody, operation, type Routes } from "../route.ts";
import type { Services } from "../services.ts";
import { meritRecorded } from "../standings/queries.ts";
import type { Writer } from "../store/store.ts";
import { changeGroup, type Group, MEMBERSHIP_LOCK, membershipIn } from "./members.ts";
import { dayTable, postedOn } from "./results.ts";
import { isOverEverywhere, settleWeek, weekTable } from "./weeks.ts";

/** A reaction or a settled week takes this much in a database, and each member adds a little to such a week. */
const ROW_BYTES = 400;
const MEMBER_BYTES = 60;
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
  const asPlayer = playerGuard(services);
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
      const { membership, posted, reactions } = await c.var.asker.read(async (db) => ({
        membership: await membershipIn(db, id, c.var.asker.player),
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

  routes.get(
    "/groups/:id/weeks/:day",
    operation("getGroupWeek", {
      200: json("GroupWeek", GroupWeekSchema, "The points of the week that has that day"),
      ...REFUSALS,
    }),
    asPlayer,
    async (c) =>
      c.json(await weekTable(c.var.asker, dailies, c.req.param("id"), dayWithPuzzles(c.req.param("day")))),
  );

  routes.post(
    "/groups/:id/weeks/:day",
    operation(
      "settleGroupWeek",
      { 200: json("GroupWeek", GroupWeekSchema, "The week's points, settled or not"), ...REFUSALS },
      {
        description:
          "Settles a week that has ended everywhere and has a winner, so that no later game changes it. Pages do this before they name a winner.",
      },
    ),
    asPlayer,
    async (c) => {
      const [{ asker }, id, day] = [c.var, c.req.param("id"), dayWithPuzzles(c.req.param("day"))];
      const week = await weekTable(asker, dailies, id, day);
      if (week.settled || week.winners.length === 0 || !isOverEverywhere(week.monday, Date.now()))
        return c.json(week);
      const settle = async (db: Writer): Promise<void> =>
        settleWeek(db, (await membershipIn(db, id, asker.player)).group.id, week);
      const bytes = ROW_BYTES + MEMBER_BYTES * week.members.length;
      await limits.bytes.spendOn(asker.address, bytes, () => asker.write(settle, [MEMBERSHIP_LOCK]));
      return c.json(await weekTable(asker, dailies, id, day));
    },
  );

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
      const { player, address, write } = c.var.asker;
      const { member, game, size, language, day, reaction } = c.req.valid("json");
      const puzzle = (await dailies.resultsName({ ...kindAt(game, size), day, language })) ?? "";
      const react = async (db: Writer): Promise<void> => {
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
      await limits.bytes.spendOn(address, ROW_BYTES, () => write(react, [MEMBERSHIP_LOCK]));
      return c.body(null, 204);
    },
  );
  return routes;
}
