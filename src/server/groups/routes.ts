/** Making, joining and running a group. */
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
import { API_PATH } from "../../protocol/site.ts";
import { checkName, checkNickname } from "../names.ts";
import { type Asker, playerRoute, type Services } from "../players/asker.ts";
import { Problem } from "../problem.ts";
import type { Route } from "../route.ts";
import type { Writer } from "../store/store.ts";
import {
  changeGroup,
  createGroup,
  deleteGroup,
  type Group,
  groupInvitedTo,
  groupsOf,
  joinGroup,
  MEMBERSHIP_LOCK,
  membershipIn,
  membersOf,
  removeMember,
  replaceInvite,
} from "./members.ts";

/** What a group or a member takes in a database, at most. */
const ROW_BYTES = 1000;
const GROUP = { name: "Group", schema: GroupSchema };
const NO_INVITATION = "The invitation is wrong, or has been replaced";
const FOR_THE_OWNER = { 403: "The asker is not the owner", 404: "The asker is in no such group" };

function asOwner<Value>(asker: Asker, work: (db: Writer, group: Group) => Promise<Value>): Promise<Value> {
  return asker.write(
    async (db) => {
      const { group, me } = await membershipIn(db, asker.param("id"), asker.player);
      if (me.id !== group.owner) throw new Problem(403, "only the group's owner may do that");
      return work(db, group);
    },
    [MEMBERSHIP_LOCK],
  );
}

export function groupRoutes({ store, limits }: Services): Route[] {
  const adding = <Value>(
    asker: Asker,
    kind: "groups" | "joins",
    work: (db: Writer) => Promise<Value>,
  ): Promise<Value> => {
    limits.countPost(asker.request, kind);
    const add = async (db: Writer): Promise<Value> => {
      const value = await work(db);
      // An id that was given up by linking is a player again, or its results would go to another and not to this seat.
      await db.deleteFrom("retired").where("player", "=", asker.player).execute();
      return value;
    };
    return limits.countStorage(asker.request, ROW_BYTES, () => asker.write(add, [MEMBERSHIP_LOCK]));
  };

  return [
    playerRoute(store, {
      method: "get",
      path: `/${API_PATH}groups`,
      operationId: "getGroups",
      answer: { description: "The asker's groups", name: "Groups", schema: GroupListSchema },
      handle: async ({ player, read }) => ({ groups: await read((db) => groupsOf(db, player)) }),
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}groups`,
      operationId: "makeGroup",
      body: { name: "NewGroup", schema: NewGroupSchema },
      answer: { status: 201, description: "The group, which the asker owns", ...GROUP },
      refusals: { 409: `The asker is in ${MOST_GROUPS} groups` },
      async handle(asker, body) {
        const name = checkName("name", body.name, LONGEST_GROUP_NAME);
        const nickname = await checkNickname(body.nickname);
        const { id, invite } = await adding(asker, "groups", (db) =>
          createGroup(db, name, asker.player, nickname),
        );
        return { id, name, invite };
      },
    }),

    playerRoute(store, {
      method: "get",
      path: `/${API_PATH}invites/{invite}`,
      operationId: "getInvitation",
      answer: { description: "What the invitation is to", name: "Invitation", schema: InvitationSchema },
      refusals: { 404: NO_INVITATION },
      handle: ({ player, param, read }) =>
        read(async (db) => {
          const { id, name } = await groupInvitedTo(db, param("invite"));
          const members = await membersOf(db, id);
          return {
            name,
            members: members.length,
            id: members.some((one) => one.player === player) ? id : undefined,
          };
        }),
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}invites/{invite}`,
      operationId: "joinGroup",
      description: "Joining again only changes the nickname.",
      body: { name: "Joining", schema: JoiningSchema },
      answer: { description: "The group", name: "GroupName", schema: GroupNameSchema },
      refusals: {
        404: NO_INVITATION,
        409: `The nickname looks like another member's, the group has ${MOST_MEMBERS} members, or the asker is in ${MOST_GROUPS} groups`,
      },
      async handle(asker, body) {
        const nickname = await checkNickname(body.nickname);
        return adding(asker, "joins", async (db) => {
          const { id, name } = await groupInvitedTo(db, asker.param("invite"));
          await joinGroup(db, id, asker.player, nickname);
          return { id, name };
        });
      },
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}groups/{id}`,
      operationId: "renameGroup",
      body: { name: "Renaming", schema: RenamingSchema },
      answer: { description: "The group", ...GROUP },
      refusals: FOR_THE_OWNER,
      handle: (asker, body) =>
        asOwner(asker, async (db, { id, invite }) => {
          const name = checkName("name", body.name, LONGEST_GROUP_NAME);
          await changeGroup(db, id, { name });
          return { id, name, invite };
        }),
    }),

    playerRoute(store, {
      method: "post",
      path: `/${API_PATH}groups/{id}/invite`,
      operationId: "replaceInvitation",
      answer: { description: "The group, with a new invitation. The old one no longer works", ...GROUP },
      refusals: FOR_THE_OWNER,
      handle: (asker) =>
        asOwner(asker, async (db, { id, name }) => ({ id, name, invite: await replaceInvite(db, id) })),
    }),

    playerRoute(store, {
      method: "delete",
      path: `/${API_PATH}groups/{id}`,
      operationId: "deleteGroup",
      answer: { status: 204, description: "The group is gone" },
      refusals: FOR_THE_OWNER,
      handle: (asker) => asOwner(asker, (db, { id }) => deleteGroup(db, id)),
    }),

    playerRoute(store, {
      method: "delete",
      path: `/${API_PATH}groups/{id}/members/{member}`,
      operationId: "removeMember",
      description: "A member leaves, or the owner removes one. Removing one also replaces the invitation.",
      answer: { status: 204, description: "The member is gone" },
      refusals: {
        403: "The asker is neither that member nor the owner",
        404: "There is no such group or member",
      },
      handle: ({ player, param, write }) =>
        write(
          async (db) => {
            const { group, members, me } = await membershipIn(db, param("id"), player);
            const member = members.find(({ id }) => id === param("member"));
            if (!member) throw new Problem(404, "the group has no such member");
            if (member !== me && me.id !== group.owner)
              throw new Problem(403, "only the group's owner may remove a member");
            // With no accounts, anyone can come back as somebody new. So it is the link that has to go.
            if (member !== me) await replaceInvite(db, group.id);
            await removeMember(db, member);
          },
          [MEMBERSHIP_LOCK],
        ),
    }),
  ];
}
