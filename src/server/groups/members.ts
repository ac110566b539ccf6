/** Keeps track of who is in which group. Every write here holds `MEMBERSHIP_LOCK`, which keeps the limits and the names true. */
import { utcDay } from "../../core/day.ts";
import { type GroupName, type GroupRefusal, MOST_GROUPS, MOST_MEMBERS } from "../../protocol/groups.ts";
import { Problem } from "../http/problem.ts";
import { areAlike, type Nickname } from "../players/names.ts";
import { inBatches } from "../store/batches.ts";
import type { Tables } from "../store/database.ts";
import { randomId } from "../store/random-keys.ts";
import type { Reader, Writer } from "../store/store.ts";
import { creditResults, firstOpenMonday, releasePoints } from "./points.ts";

export type Group = Tables["groups"];
export type MemberRow = Tables["members"];

const newInvite = (): string => randomId(16);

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
  const today = utcDay(Date.now());
  const group = { id: randomId(), name, invite: newInvite(), owner: randomId(), seen: today, began: today };
  await db.insertInto("groups").values(group).execute();
  await addMember(db, { id: group.owner, group: group.id, player, place: 0, ...nickname });
  return group;
}

async function addMember(db: Writer, member: Omit<MemberRow, "since">): Promise<void> {
  await db
    .insertInto("members")
    .values({ ...member, since: firstOpenMonday() })
    .execute();
  await creditResults(db, member.player);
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
  else
    await addMember(db, {
      id: randomId(),
      group,
      player,
      place: (members.at(-1)?.place ?? 0) + 1,
      ...nickname,
    });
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
  await releasePoints(db, { id, group }, heir ?? null);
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
  for (const table of ["reactions", "points", "members"] as const)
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
  // The open weeks are credited again, from the results that stand.
  for (const seat of await seatsOf(db, to)) await releasePoints(db, seat, seat.id);
  await creditResults(db, to);
}

/** Gives a seat's reactions to another seat of the same person. */
async function handOver(db: Writer, { id, group }: MemberRow, heir: string): Promise<void> {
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
