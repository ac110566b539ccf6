/** Players join groups, finish a daily, read the table, and leave. */
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import type { GroupDay } from "../../protocol/groups.ts";
import { type Activity, anyOf, call } from "./activity.ts";

/** Another activity counts the standings of the day before, so this one keeps off it. */
const DAY = "2026-06-11";
/** This is well under a group's limit, so that no join is refused. */
const JOINS_A_GROUP = 30;

interface Family {
  readonly id: string;
  readonly invite: string;
  readonly owner: string;
  joins: number;
  /** These nicknames are known to be in the group with a result, or known to have left. */
  readonly present: Set<string>;
  readonly gone: Set<string>;
}

export async function groupsActivity(server: string): Promise<Activity> {
  const start = async (at: string): Promise<Family> => {
    const owner = randomUUID();
    const made = await call<Family>(at, "groups", { name: "Soak", nickname: "Owner" }, { player: owner });
    return { ...made, owner, joins: 0, present: new Set(), gone: new Set() };
  };
  const families = [await start(server)];
  const tableOf = (at: string, { id }: Family, player: string): Promise<GroupDay> =>
    call(at, `groups/${id}/${DAY}`, undefined, { player });

  return {
    async act(servers, random) {
      const any = (): string => anyOf(servers, random);
      if ((families.at(-1) as Family).joins >= JOINS_A_GROUP) families.push(await start(any()));
      const family = families.at(-1) as Family;
      const [player, nickname] = [randomUUID(), `No. ${++family.joins}`];
      await call(any(), `invites/${family.invite}`, { nickname }, { player });
      await call(any(), "results", { player, game: "cheatle", day: DAY, moves: [{ at: 1, finish: true }] });
      const me = (await tableOf(any(), family, player)).members.find(({ you }) => you);
      ok(me?.nickname === nickname && me.results.length === 1, `a stale table: ${JSON.stringify(me)}`);
      if (random(3) > 0) return void family.present.add(nickname);
      await call(any(), `groups/${family.id}/members/${me.id}`, undefined, { player, method: "DELETE" });
      family.gone.add(nickname);
      strictEqual(
        await call(any(), `groups/${family.id}/${DAY}`, undefined, { player, allowing: 404 }),
        undefined,
      );
    },

    async verify(servers) {
      for (const family of families) {
        const [table, ...others] = await Promise.all(
          servers.map((each) => tableOf(each, family, family.owner)),
        );
        for (const other of others) deepStrictEqual(other, table);
        const results = new Map(table?.members.map((member) => [member.nickname, member.results.length]));
        for (const nickname of family.present) strictEqual(results.get(nickname), 1, `${nickname} was lost`);
        for (const nickname of family.gone) ok(!results.has(nickname), `${nickname} came back`);
      }
    },
  };
}
