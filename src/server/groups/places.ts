/** The host finds, renames and closes groups with these. */
import type { Place, Places } from "../feature.ts";
import { changeGroup, deleteGroup } from "./members.ts";
import { MEMBERSHIP_LOCK } from "./points.ts";

export const groupPlaces: Places = {
  noun: "group",
  lockOf: () => MEMBERSHIP_LOCK,
  async list(db, only) {
    const rows = await db
      .selectFrom("groups")
      .innerJoin("members", "members.group", "groups.id")
      .select(["groups.id", "name", "player", "nickname", "likeness"])
      .$if(only !== undefined, (query) => query.where("groups.id", "=", only as string))
      .orderBy("groups.id")
      .orderBy("place")
      .execute();
    const groups = new Map<string, Place>();
    for (const { id, name, ...member } of rows)
      groups.set(id, { id, name, people: [...(groups.get(id)?.people ?? []), member] });
    return [...groups.values()];
  },
  async renamePlayer(db, group, player, nickname) {
    await db
      .updateTable("members")
      .set(nickname)
      .where((where) => where.and({ group, player }))
      .execute();
  },
  rename: (db, id, name) => changeGroup(db, id, { name }),
  close: deleteGroup,
};
