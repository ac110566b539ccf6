/** Tests a group's weeks, with a clock that the tests move. */
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { addDays, utcDay } from "../../core/day.ts";
import { cheatleResult, getJson } from "../../testing/api.ts";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { twoServersOn } from "../../testing/servers.ts";

const MONDAY = "2026-06-08";
const [THURSDAY, SUNDAY, NEXT_MONDAY] = [3, 6, 7].map((days) => addDays(MONDAY, days));
const HOUR = 3_600_000;

let now = 0;
vi.spyOn(Date, "now").mockImplementation(() => now++);
const at = (day, time = "12:00") => {
  now = Date.parse(`${day}T${time}Z`);
};
beforeEach(() => at(SUNDAY));

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    const site = twoServersOn(kind);
    const ask = async (...request) => (await site.ask(...request)).body;

    async function earn(player, day, stars, size) {
      const { top, words } = await getJson(
        site.urls[0],
        `${size ? `griddle/${size}` : "cheatle"}/${day}.json`,
      );
      const found = (top ?? [words[0].word, words.at(-1).word]).slice(0, stars);
      const result = cheatleResult(found, stars < (size ? 2 : 5) ? 9 : undefined);
      const kind = size && { game: "griddle", size };
      expect((await site.ask(undefined, "POST results", { ...result, ...kind, player, day })).status).toBe(
        200,
      );
    }
    const link = async (joining, player) =>
      ask(joining, `POST pairings/${(await ask(player, "POST pairings")).code}`);

    async function groupOf(players) {
      const [[owner, founder], ...others] = Object.entries(players);
      const { id } = await ask(founder, "POST groups", { name: "Family", nickname: owner });
      const table = (player) => ask(player, `GET groups/${id}/${MONDAY}`);
      const join = async (player, nickname, member = founder) =>
        ask(player, `POST invites/${(await table(member)).invite}`, { nickname });
      for (const [nickname, player] of others) await join(player, nickname);
      const remove = async (player, by = player) =>
        ask(by, `DELETE groups/${id}/members/${(await table(player)).members?.find(({ you }) => you).id}`);
      const week = (player = founder, day = MONDAY, method = "GET") =>
        ask(player, `${method} groups/${id}/weeks/${day}`);
      const winners = async (...asking) => {
        const { members, winners } = await week(...asking);
        return members.filter(({ id }) => winners.includes(id)).map(({ nickname }) => nickname);
      };
      return { id, table, join, remove, week, winners };
    }
    const someone = () => [randomUUID(), randomUUID(), randomUUID()];

    test("a star is a point, a day's best Griddle counts, and so do a week's best five days", async () => {
      const [Daily, Away, Idle] = someone();
      await Promise.all([4, 4].map((stars, offset) => earn(Away, addDays(MONDAY, offset), stars)));
      const { week, winners } = await groupOf({ Daily, Away, Idle });
      await Promise.all([
        ...[1, 2, 2, 2, 2, 2, 0, 4].map((stars, offset) => earn(Daily, addDays(MONDAY, offset), stars)),
        ...[1, 2, 2].map((stars, place) => earn(Away, addDays(MONDAY, 2), stars, 3 + place)),
      ]);
      expect(await week(Away, SUNDAY)).toMatchObject({
        monday: MONDAY,
        settled: false,
        members: [
          { nickname: "Daily", you: false, days: [1, 2, 2, 2, 2, 2, 0], points: 10 },
          { nickname: "Away", you: true, days: [4, 4, 2, null, null, null, null], points: 10 },
          { nickname: "Idle", you: false, days: new Array(7).fill(null), points: 0 },
        ],
      });
      expect(await Promise.all([MONDAY, NEXT_MONDAY, "2026-01-01"].map((day) => winners(Away, day)))).toEqual(
        [["Daily", "Away"], ["Daily"], []],
      );
    });

    test.each([
      [addDays(MONDAY, 8), "12:00"],
      [NEXT_MONDAY, "08:00"],
    ])("a group that begins on %s at %s has no winner of the week before", async (day, time) => {
      const [A, B] = someone();
      await Promise.all([earn(A, THURSDAY, 1), earn(B, THURSDAY, 5)]);
      at(day, time);
      const { winners, join } = await groupOf({ A });
      expect(await winners(A, MONDAY, "POST")).toEqual([]);
      await join(B, "B");
      expect(await winners(B)).toEqual([]);
    });

    test("a result counts until its week has ended everywhere, whether or not anyone has looked", async () => {
      const [A, B] = someone();
      const { week, winners } = await groupOf({ A, B });
      at(NEXT_MONDAY, "11:59");
      await earn(A, THURSDAY, 1);
      at(NEXT_MONDAY, "12:00");
      await earn(B, THURSDAY, 5);
      expect([await winners(), (await week()).settled]).toEqual([["A"], true]);
    });

    test.each([
      ["leaves", ({ remove }, winner) => remove(winner)],
      ["is removed", ({ remove }, winner, owner) => remove(winner, owner)],
      ["leaves and comes back", ({ remove, join }, winner) => remove(winner).then(() => join(winner, "B"))],
      ["deletes everything", (_group, winner) => ask(winner, "DELETE me")],
    ])("a winner who %s is a former member", async (_, go) => {
      const [A, B] = someone();
      const group = await groupOf({ A, B });
      await Promise.all([earn(A, THURSDAY, 1), earn(B, THURSDAY, 5)]);
      at(NEXT_MONDAY);
      await go(group, B, A);
      expect([await group.winners(), (await group.week()).members]).toMatchObject([
        ["a former member"],
        [{ former: true, points: 5 }, { nickname: "A" }],
      ]);
    });

    test("a member who leaves during a week takes their points with them, and brings them back", async () => {
      const [A, B] = someone();
      const { remove, join, winners } = await groupOf({ A, B });
      await Promise.all([earn(A, THURSDAY, 1), earn(B, THURSDAY, 5)]);
      await remove(B);
      expect(await winners()).toEqual(["A"]);
      await join(B, "B again");
      expect(await winners()).toEqual(["B again"]);
    });

    test.each(["first", "second"])(
      "the first result to arrive stands, when the %s browser uses the code",
      async (joining) => {
        const [A, B, second] = someone();
        const { week, winners } = await groupOf({ A, B });
        await earn(A, THURSDAY, 1);
        await Promise.all([earn(B, THURSDAY, 3), earn(second, THURSDAY, 5), earn(second, MONDAY, 1)]);
        await (joining === "first" ? link(A, second) : link(second, A));
        expect([await winners(), (await week(second)).members[1]]).toMatchObject([
          ["B"],
          { you: true, points: 2 },
        ]);
      },
    );

    test("two seats that are linked keep their points of an ended week apart, under the nickname that stays", async () => {
      const [Laptop, Phone, Bo] = someone();
      const { week } = await groupOf({ Laptop, Phone, Bo });
      await Promise.all([earn(Laptop, MONDAY, 2), earn(Phone, THURSDAY, 3), earn(Bo, THURSDAY, 4)]);
      at(NEXT_MONDAY);
      await link(Phone, Laptop);
      expect((await week(Phone)).members).toMatchObject([
        { nickname: "Bo", points: 4 },
        { nickname: "Laptop", you: true, points: 3 },
        { nickname: "Laptop", you: true, points: 2 },
      ]);
    });

    test("no sequence of joining, leaving, linking, late posting and looking changes an ended week", async () => {
      const ACTS = [
        "post",
        "post",
        "post",
        "join",
        "join",
        "leave",
        "remove",
        "link",
        "erase",
        "look",
        "wait",
      ];
      const step = fc.tuple(fc.constantFrom(...ACTS), fc.nat(3), fc.nat(3), fc.nat(8), fc.nat(5));
      const steps = fc.array(step, { minLength: 12, maxLength: 12 });
      let withWinners = 0;
      const property = fc.asyncProperty(steps, steps, async (during, after) => {
        at(SUNDAY);
        const [owner, ...players] = [...someone(), ...someone()];
        const { join, remove, week } = await groupOf({ Owner: owner, P0: players[0], P1: players[1] });
        const take = ([act, one, other, offset, stars]) =>
          ({
            post: () => earn(players[one], [addDays(MONDAY, offset), utcDay(now)].sort()[0], stars),
            join: () => join(players[one], `P${one}`),
            leave: () => remove(players[one]),
            remove: () => remove(players[one], owner),
            link: () => link(players[one], players[other]),
            erase: () => ask(players[one], "DELETE me"),
            look: () => week(players[one], MONDAY, "POST"),
            wait: () => (now += HOUR),
          })[act]();
        const outcome = async () => {
          const { members, winners } = await week();
          const played = members.filter(({ days }) => days.some((day) => day !== null));
          return { winners, played: played.map(({ id, days, points }) => ({ id, days, points })) };
        };

        for (const each of during) await take(each);
        at(NEXT_MONDAY, "11:59");
        const last = await outcome();
        withWinners += Math.sign(last.winners.length);
        at(NEXT_MONDAY);
        for (const each of after) {
          await take(each);
          expect(await outcome()).toEqual(last);
        }
      });
      await fc.assert(property, { numRuns: 15 });
      expect(withWinners).toBeGreaterThan(4);
    });
  });
}
