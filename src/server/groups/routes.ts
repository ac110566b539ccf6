/** These routes make, join and run a group. */

import { Hono } from "hono";
import {
  GroupListSchema,
  GroupNameSchema,
  GroupSchema,
  InvitationSchema,
  JoiningSchema,
  MOST_GROUPS,
  MOST_MEMBERS,
  NewGroupSchema,
  RenamingSchema,
} from "../../protocol/groups.ts";
import { LONGEST_GROUP_NAME } from "../../protocol/names.ts";
import type { Services } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import { type Env, json, jsonBody, operation, type Routes } from "../http/route.ts";
import { type Asker, type AsPlayer, playerGuard } from "../players/asker.ts";
import { checkName, checkNickname } from "../players/names.ts";
import type { Writer } from "../store/store.ts";
import {
  changeGroup,
  createGroup,
  deleteGroup,
  type Group,
  groupInvitedTo,
  groupsOf,
  joinGroup,
  membershipIn,
  membersOf,
  removeMember,
  replaceInvite,
} from "./members.ts";
import { MEMBERSHIP_LOCK } from "./points.ts";

/** A group or a member takes at most this much in a database. */
const ROW_BYTES = 1000;
const NO_INVITATION = "The invitation is wrong, or has been replaced";
const FOR_THE_OWNER = { 403: "The asker is not the owner", 404: "The asker is in no such group" };

function asOwner<Value>(
  asker: Asker,
  id: string,
  work: (db: Writer, group: Group) => Promise<Value>,
): Promise<Value> {
  return asker.write(
    async (db, player) => {
      const { group, me } = await membershipIn(db, id, player);
      if (me.id !== group.owner) throw new Problem(403, "only the group's owner may do that");
      return work(db, group);
    },
    [MEMBERSHIP_LOCK],
  );
}

export function groupRoutes(services: Services): Routes {
  const { limits } = services;
  const asPlayer = playerGuard(services, limits.groupChanges);
  const routes = new Hono<Env>();

  const addMember = async <Value>(
    asker: Asker,
    limit: "groups" | "joins",
    work: AsPlayer<Writer, Value>,
  ): Promise<Value> => {
    await limits[limit].spend(asker);
    return limits.groupBytes.spendOn(asker, ROW_BYTES, () => asker.write(work, [MEMBERSHIP_LOCK]));
  };

  routes.get(
    "/groups",
    operation("getGroups", { 200: json("Groups", GroupListSchema, "The asker's groups") }),
    asPlayer,
    async (c) => c.json({ groups: await c.var.asker.read(groupsOf) }),
  );

  routes.post(
    "/groups",
    operation("makeGroup", {
      201: json("Group", GroupSchema, "The group, which the asker owns"),
      409: `The asker is in ${MOST_GROUPS} groups`,
    }),
    asPlayer,
    jsonBody("NewGroup", NewGroupSchema),
    async (c) => {
      const { asker } = c.var;
      const name = checkName("name", c.req.valid("json").name, LONGEST_GROUP_NAME);
      const nickname = await checkNickname(c.req.valid("json").nickname);
      const { id, invite } = await addMember(asker, "groups", (db, player) =>
        createGroup(db, name, player, nickname),
      );
      return c.json({ id, name, invite }, 201);
    },
  );

  routes.get(
    "/invites/:invite",
    operation("getInvitation", {
      200: json("Invitation", InvitationSchema, "What the invitation is to"),
      404: NO_INVITATION,
    }),
    asPlayer,
    (c) =>
      c.var.asker.read(async (db, player) => {
        const { id, name } = await groupInvitedTo(db, c.req.param("invite"));
        const members = await membersOf(db, id);
        const isMember = members.some((member) => member.player === player);
        return c.json({ name, members: members.length, id: isMember ? id : undefined });
      }),
  );

  routes.post(
    "/invites/:invite",
    operation(
      "joinGroup",
      {
        200: json("GroupName", GroupNameSchema, "The group"),
        404: NO_INVITATION,
        409: `The nickname looks like another member's, the group has ${MOST_MEMBERS} members, or the asker is in ${MOST_GROUPS} groups`,
      },
      { description: "Joining again only changes the nickname." },
    ),
    asPlayer,
    jsonBody("Joining", JoiningSchema),
    async (c) => {
      const nickname = await checkNickname(c.req.valid("json").nickname);
      return addMember(c.var.asker, "joins", async (db, player) => {
        const { id, name } = await groupInvitedTo(db, c.req.param("invite"));
        await joinGroup(db, id, player, nickname);
        return c.json({ id, name });
      });
    },
  );

  routes.post(
    "/groups/:id",
    operation("renameGroup", { 200: json("Group", GroupSchema, "The group"), ...FOR_THE_OWNER }),
    asPlayer,
    jsonBody("Renaming", RenamingSchema),
    (c) =>
      asOwner(c.var.asker, c.req.param("id"), async (db, { id, invite }) => {
        const name = checkName("name", c.req.valid("json").name, LONGEST_GROUP_NAME);
        await changeGroup(db, id, { name });
        return c.json({ id, name, invite });
      }),
  );

  routes.post(
    "/groups/:id/invite",
    operation("replaceInvitation", {
      200: json("Group", GroupSchema, "The group, with a new invitation. The old one no longer works"),
      ...FOR_THE_OWNER,
    }),
    asPlayer,
    (c) =>
      asOwner(c.var.asker, c.req.param("id"), async (db, { id, name }) =>
        c.json({ id, name, invite: await replaceInvite(db, id) }),
      ),
  );

  routes.delete(
    "/groups/:id",
    operation("deleteGroup", { 204: "The group is gone", ...FOR_THE_OWNER }),
    asPlayer,
    async (c) => {
      await asOwner(c.var.asker, c.req.param("id"), (db, { id }) => deleteGroup(db, id));
      return c.body(null, 204);
    },
  );

  routes.delete(
    "/groups/:id/members/:member",
    operation(
      "removeMember",
      {
        204: "The member is gone",
        403: "The asker is neither that member nor the owner",
        404: "There is no such group or member",
      },
      {
        description: "A member leaves, or the owner removes one. Removing one also replaces the invitation.",
      },
    ),
    asPlayer,
    async (c) => {
      const remove = async (db: Writer, player: string): Promise<void> => {
        const { group, members, me } = await membershipIn(db, c.req.param("id"), player);
        const member = members.find(({ id }) => id === c.req.param("member"));
        if (!member) throw new Problem(404, "the group has no such member");
        if (member !== me && me.id !== group.owner)
          throw new Problem(403, "only the group's owner may remove a member");
        // With no accounts, anyone can come back as somebody new. So it is the link that has to go.
        if (member !== me) await replaceInvite(db, group.id);
        await removeMember(db, member);
      };
      await c.var.asker.write(remove, [MEMBERSHIP_LOCK]);
      return c.body(null, 204);
    },
  );
  return routes;
}
