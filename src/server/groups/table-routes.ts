/** What a group's members see of each other's games, and their reactions to them. */
import { type Day, parseDay, utcDay, whyNoPuzzle } from "../../core/day.ts";
import { kindAt } from "../../play/puzzle.ts";
import { GroupDaySchema, type GroupWeek, GroupWeekSchema, ReactingSchema } from "../../protocol/groups.ts";
import { API_PATH } from "../../protocol/site.ts";
import { type Asker, playerRoute, type Services } from "../players/asker.ts";
import { Problem } from "../problem.ts";
import type { Dailies } from "../puzzles/dailies.ts";
import type { Route } from "../route.ts";
import { meritRecorded } from "../standings/queries.ts";
import type { Writer } from "../store/store.ts";
import { changeGroup, type Group, MEMBERSHIP_LOCK, membershipIn } from "./members.ts";
import { dailiesOn, dayTable, postedOn } from "./results.ts";
import { isOverEverywhere, settleWeek, weekTable } from "./weeks.ts";

/** What a reaction or a settled week takes in a database, and what each member adds to such a week. */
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

export function groupTableRoutes({ store, limits }: Services, dailies: Dailies): Route[] {
  /** Once a day, and without keeping the reader waiting: a table can be read while writes cannot be made. */
  const markSeen = ({ id, seen }: Group): void => {
    const today = utcDay(Date.now());
    if (seen < today) store.write((db) => changeGroup(db, id, { seen: today })).catch(() => {});
  };

  const weekOf = (asker: Asker): Promise<GroupWeek> =>
    weekTable(asker, dailies, asker.param("id"), dayWithPuzzles(asker.param("day")));

  return [
    playerRoute(store, {
      method: "get",
      path: `/${API_PATH}groups/{id}/{day}`,
      operationId: "getGroupDay",
      answer: {
        description: "The members, with that day's finished dailies",
        name: "GroupDay",
        schema: GroupDaySchema,
      },
      refusals: REFUSALS,
      async handle({ player, param, read }) {
        const day = dayWithPuzzles(param("day"));
        const named = await dailiesOn(dailies, [day]);
        const { membership, posted, reactions } = await read(async (db) => {
          const mine = await membershipIn(db, param("id"), player);
          const { id } = mine.group;
          return {
            membership: mine,
            posted: await postedOn(db, id, named),
            reactions: await db
              .selectFrom("reactions")
              .selectAll()
              .where("group", "=", id)
              .where("day", "=", day)
              .execute(),
          };
        });
        markSeen(membership.group);
        return dayTable(dailies, membership, posted, reactions);
      },
    }),

    playerRoute(store, {
      method: "get",
      path: `/${API_PATH}groups/{id}/weeks/{day}`,
      operationId: "getGroupWeek",
      answer: {
        description: "The points of the week that has that day",
        name: "GroupWeek",
        schema: GroupWeekSchema,
      },
      refusals: REFUSALS,
      handle: async (asker) => weekOf(asker),
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}groups/{id}/weeks/{day}`,
      operationId: "settleGroupWeek",
      description:
        "Settles a week that has ended everywhere and has a winner, so that no later game changes it. Pages do this before they name a winner.",
      answer: {
        description: "The week's points, settled or not",
        name: "GroupWeek",
        schema: GroupWeekSchema,
      },
      refusals: REFUSALS,
      async handle(asker) {
        const week = await weekOf(asker);
        if (week.settled || week.winners.length === 0 || !isOverEverywhere(week.monday, Date.now()))
          return week;
        const settle = async (db: Writer): Promise<void> =>
          settleWeek(db, (await membershipIn(db, asker.param("id"), asker.player)).group.id, week);
        const bytes = ROW_BYTES + MEMBER_BYTES * week.members.length;
        await limits.countStorage(asker.request, bytes, () => asker.write(settle, [MEMBERSHIP_LOCK]));
        return weekOf(asker);
      },
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}groups/{id}/reactions`,
      operationId: "react",
      description: "A member has one reaction to each result of another's. A new one replaces it.",
      body: { name: "Reacting", schema: ReactingSchema },
      answer: { status: 204, description: "The reaction is left, or taken back" },
      refusals: {
        403: "The asker has not finished that daily, or the result is their own",
        404: "There is no such group, member or result",
      },
      async handle({ player, request, param, write }, { member, game, size, language, day, reaction }) {
        const puzzle = (await dailies.resultsName({ ...kindAt(game, size), day, language })) ?? "";
        const react = async (db: Writer): Promise<void> => {
          const { group, members, me } = await membershipIn(db, param("id"), player);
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
        await limits.countStorage(request, ROW_BYTES, () => write(react, [MEMBERSHIP_LOCK]));
      },
    }),
  ];
}
