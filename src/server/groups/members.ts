/** Keeps track of who is in which group. Every write here holds `MEMBERSHIP_LOCK`, which keeps the limits and the names true. */
import { randomBytes } from "node:crypto";
import { addDays, type Day, utcDay } from "../../core/day.ts";
import { type GroupName, type GroupRefusal, MOST_GROUPS, MOST_MEMBERS } from "../../protocol/groups.ts";
import { areAlike } from "../names.ts";
import { Problem } from "../problem.ts";
import { inBatches, type Reader, type Writer } from "../store/store.ts";
import type { GroupTables, Points } from "./tables.ts";

/** All groups share one lock, because these writes are rare, and linking a device touches many groups at once. */
export const MEMBERSHIP_LOCK = "memberships";

/** A group that no member has looked at for this long is deleted. */
const IDLE_DAYS = 180;
const REACTIONS_KEPT_DAYS = 60;

export type Group = GroupTables["groups"];
export type MemberRow = GroupTables["members"];
export type Nickname = Pick<MemberRow, "nickname" | "likeness">;

/** Ids and invitations are in hexadecimal, which no chat app cuts short. */
const newId = (): string => randomBytes(8).toString("hex");
const newInvite = (): string => randomBytes(16).toString("hex");

/** Text that is not an id is not looked up, as PostgreSQL refuses some characters outright. */
const isId = (text: string): boolean => /^[0-9a-f]{16,32}$/.test(text);

function refusal(code: GroupRefusal, detail: string): Problem {
  return new Problem(409, detail, {}, code);
}

export function groupsOf(db: Reader, player: string): Promise<GroupName[]> {
  return db
    .selectFrom("members")
    .innerJoin("groups", "groups.id", "members.group")
    .select(["groups.id", "groups.name"])
    .where("player", "=", player)
    .orderBy("groups.name")
    .orderBy("groups.id")
    .execute();
}

export function membersOf(db: Reader, group: string): Promise<MemberRow[]> {
  return db.selectFrom("members").selectAll().where("group", "=", group).orderBy("place").execute();
}

export interface Membership {
  readonly group: Group;
  readonly members: readonly MemberRow[];
  readonly me: MemberRow;
}

/** To anyone but a member, a group looks as if it did not exist. */
export async function membershipIn(db: Reader, id: string, player: string): Promise<Membership> {
  const members = isId(id) ? await membersOf(db, id) : [];
  const me = members.find((member) => member.player === player);
  const group = me && (await db.selectFrom("groups").selectAll().where("id", "=", id).executeTakeFirst());
  if (!me || !group) throw new Problem(404, "you are in no such group");
  return { group, members, me };
}

export async function groupInvitedTo(db: Reader, invite: string): Promise<Group> {
  const group =
    isId(invite) &&
    (await db.selectFrom("groups").selectAll().where("invite", "=", invite).executeTakeFirst());
  if (!group) throw new Problem(404, "that invitation is wrong, or has been replaced");
  return group;
}

async function checkRoomForGroup(db: Reader, player: string): Promise<void> {
  if ((await groupsOf(db, player)).length >= MOST_GROUPS)
    throw refusal("too-many-groups", `a player can be in ${MOST_GROUPS} groups at most`);
}

export async function createGroup(
  db: Writer,
  name: string,
  player: string,
  nickname: Nickname,
): Promise<Group> {
  await checkRoomForGroup(db, player);
  const group = { id: newId(), name, invite: newInvite(), owner: newId(), seen: utcDay(Date.now()) };
  await db.insertInto("groups").values(group).execute();
  await db
    .insertInto("members")
    .values({ id: group.owner, group: group.id, player, place: 0, ...nickname })
    .execute();
  return group;
}

/** Joining again only changes the nickname. */
export async function joinGroup(
  db: Writer,
  group: string,
  player: string,
  nickname: Nickname,
): Promise<void> {
  const members = await membersOf(db, group);
  const me = members.find((member) => member.player === player);
  if (!me && members.length >= MOST_MEMBERS)
    throw refusal("group-full", `a group has ${MOST_MEMBERS} members at most`);
  if (!me) await checkRoomForGroup(db, player);
  if (members.some((member) => member !== me && areAlike(member.likeness, nickname.likeness)))
    throw refusal("nickname-taken", "another member has that nickname, or one that looks like it");
  if (me) await db.updateTable("members").set(nickname).where("id", "=", me.id).execute();
  else {
    const place = (members.at(-1)?.place ?? 0) + 1;
    await db
      .insertInto("members")
      .values({ id: newId(), group, player, place, ...nickname })
      .execute();
  }
}

export async function changeGroup(db: Writer, id: string, changes: Partial<Group>): Promise<void> {
  await db.updateTable("groups").set(changes).where("id", "=", id).execute();
}

export async function replaceInvite(db: Writer, id: string): Promise<string> {
  const invite = newInvite();
  await changeGroup(db, id, { invite });
  return invite;
}

/** An owner's place goes to `heir`, or else to whoever has been there longest. The last to leave ends the group. */
export async function removeMember(db: Writer, { id, group }: MemberRow, heir?: string): Promise<void> {
  await db.deleteFrom("members").where("id", "=", id).execute();
  await db
    .deleteFrom("reactions")
    .where("group", "=", group)
    .where((where) => where.or({ sender: id, receiver: id }))
    .execute();
  const owner = heir ?? (await membersOf(db, group))[0]?.id;
  if (owner)
    await db.updateTable("groups").set({ owner }).where("id", "=", group).where("owner", "=", id).execute();
  else await deleteGroup(db, group);
}

export async function deleteGroup(db: Writer, id: string): Promise<void> {
  for (const table of ["reactions", "weeks", "members"] as const)
    await db.deleteFrom(table).where("group", "=", id).execute();
  await db.deleteFrom("groups").where("id", "=", id).execute();
}

function seatsOf(db: Reader, player: string): Promise<MemberRow[]> {
  return db.selectFrom("members").selectAll().where("player", "=", player).execute();
}

export async function leaveAllGroups(db: Writer, player: string): Promise<void> {
  for (const seat of await seatsOf(db, player)) await removeMember(db, seat);
}

/** In a group that both are in, the older seat stays, with its nickname. It is the owner's if either was. */
export async function moveMemberships(db: Writer, from: string, to: string): Promise<void> {
  const held = await seatsOf(db, to);
  for (const seat of await seatsOf(db, from)) {
    const twin = held.find(({ group }) => group === seat.group);
    if (!twin) continue;
    const [older, newer] = seat.place < twin.place ? [seat, twin] : [twin, seat];
    await handOver(db, newer, older.id);
    await removeMember(db, newer, older.id);
  }
  await db.updateTable("members").set({ player: to }).where("player", "=", from).execute();
}

/** Gives a seat's settled points and its reactions to another seat of the same person. */
async function handOver(db: Writer, { id, group }: MemberRow, heir: string): Promise<void> {
  for (const { monday, points } of await db
    .selectFrom("weeks")
    .selectAll()
    .where("group", "=", group)
    .execute()) {
    const { [id]: days, ...kept } = JSON.parse(points) as Points;
    if (!days) continue;
    const best = days.map((day, place) => {
      const other = kept[heir]?.[place] ?? null;
      return (day ?? -1) > (other ?? -1) ? day : other;
    });
    await db
      .updateTable("weeks")
      .set({ points: JSON.stringify({ ...kept, [heir]: best }) })
      .where((where) => where.and({ group, monday }))
      .execute();
  }
  const reactions = await db
    .selectFrom("reactions")
    .selectAll()
    .where("group", "=", group)
    .where((where) => where.or({ sender: id, receiver: id }))
    .execute();
  const moved = reactions
    .map((row) => (row.sender === id ? { ...row, sender: heir } : { ...row, receiver: heir }))
    .filter(({ sender, receiver }) => sender !== receiver);
  for (const batch of inBatches(moved)) {
    await db
      .insertInto("reactions")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Groups are cleared a few at a time, to keep the lock short. */
const GROUPS_CLEARED_AT_ONCE = 500;

export async function clearIdleGroups(db: Writer, today: Day): Promise<void> {
  const idle = db.selectFrom("groups").select("id").where("seen", "<", addDays(today, -IDLE_DAYS));
  for (const { id } of await idle.limit(GROUPS_CLEARED_AT_ONCE).execute()) await deleteGroup(db, id);
  await db.deleteFrom("reactions").where("day", "<", addDays(today, -REACTIONS_KEPT_DAYS)).execute();
}
