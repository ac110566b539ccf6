/** Describes groups of friends, with their limits, their tables and their points. */
import * as v from "valibot";
import { GAMES } from "../play/game.ts";
import { LONGEST_GROUP_NAME, LONGEST_NICKNAME } from "./names.ts";
import { DaySchema, described, WholeSchema } from "./puzzles.ts";
import { SizeSchema } from "./results.ts";

export const MOST_MEMBERS = 200;
export const MOST_GROUPS = 20;
/** Only this many of a week's days count, so that missing one or two costs nothing. */
export const DAYS_THAT_COUNT = 5;

export const REACTIONS = ["applause", "wow", "fire", "laugh", "hug"] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A page tells these `refusal`s apart. Those for a name come from `nameFault`. */
export type GroupRefusal = "nickname-taken" | "group-full" | "too-many-groups";

const nickname = described(v.string(), `Up to ${LONGEST_NICKNAME} characters, in any script`);
const name = described(v.string(), `Up to ${LONGEST_GROUP_NAME} characters, in any script`);
const invite = described(v.string(), "Whoever has it can join, at `/friends/#INVITE`");

export const NewGroupSchema = v.object({ name, nickname });
export const JoiningSchema = v.object({ nickname });
export const RenamingSchema = v.object({ name });

export const GroupNameSchema = v.object({ id: v.string(), name });
export const GroupSchema = v.object({ id: v.string(), name, invite });
export const GroupListSchema = v.object({ groups: v.array(GroupNameSchema) });
export type GroupName = v.InferOutput<typeof GroupNameSchema>;

export const InvitationSchema = v.object({
  name,
  members: WholeSchema,
  id: v.optional(described(v.string(), "Only for a player who is a member already")),
});
export type Invitation = v.InferOutput<typeof InvitationSchema>;

const kind = {
  game: v.picklist(GAMES),
  size: v.optional(SizeSchema),
  language: v.optional(v.string()),
};

const shown = {
  size: kind.size,
  language: kind.language,
  stars: WholeSchema,
  words: WholeSchema,
  found: v.optional(described(v.array(v.string()), "Only if the asker has finished the same daily")),
  reactions: v.optional(v.array(v.object({ from: v.string(), reaction: v.picklist(REACTIONS) }))),
};

const MemberResultSchema = v.variant("game", [
  v.object({
    game: v.literal("cheatle"),
    ...shown,
    score: WholeSchema,
    maxScore: WholeSchema,
    hints: WholeSchema,
    time: WholeSchema,
    relaxed: v.boolean(),
  }),
  v.object({ game: v.literal("griddle"), ...shown, tries: WholeSchema }),
]);
export type MemberResult = v.InferOutput<typeof MemberResultSchema>;

const member = {
  id: described(v.string(), "It names the member in this group alone, and opens nothing"),
  nickname,
  you: v.boolean(),
};

export const GroupDaySchema = v.object({
  id: v.string(),
  name,
  invite,
  members: described(
    v.array(v.object({ ...member, owner: v.boolean(), results: v.array(MemberResultSchema) })),
    "In the order in which they joined",
  ),
});
export type GroupDay = v.InferOutput<typeof GroupDaySchema>;
export type Member = GroupDay["members"][number];

export const GroupWeekSchema = v.object({
  monday: DaySchema,
  settled: described(v.boolean(), "Whether it has ended everywhere, and so will never change"),
  members: described(
    v.array(
      v.object({
        ...member,
        former: v.optional(
          described(v.literal(true), "The member has left since, and has no nickname of their own"),
        ),
        days: described(
          v.array(v.nullable(WholeSchema)),
          "Each day's points from Monday, or null with no result",
        ),
        points: described(WholeSchema, `The best ${DAYS_THAT_COUNT} days together`),
      }),
    ),
    "Most points first",
  ),
  winners: described(v.array(v.string()), "The members with the most points, if anyone has any"),
});
export type GroupWeek = v.InferOutput<typeof GroupWeekSchema>;

export const ReactingSchema = v.object({
  member: v.string(),
  ...kind,
  day: DaySchema,
  reaction: described(v.nullable(v.picklist(REACTIONS)), "Null takes one back"),
});
