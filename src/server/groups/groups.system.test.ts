import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { askAs, cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { built } from "../../testing/built.ts";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { storeFor, tidyAt, twoServersOn } from "../../testing/servers.ts";

const { daily, loadLexicon, replay, resultOf, startGame } = built;
const lexicon = await loadLexicon();
const cheatleOn = (day) => daily(lexicon, { game: "cheatle", day });
const { top } = cheatleOn(DAY);

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    const site = twoServersOn(kind);

    /** Each request goes to the other server. No answer may hold a secret. */
    async function ask(...request) {
      const reply = await site.ask(...request);
      expect(JSON.stringify(reply.body ?? "")).not.toMatch(/[0-9a-f]{8}-[0-9a-f]{4}-/);
      return reply;
    }
    const finish = (player, words, more = {}) =>
      post(site.urls[0], { ...cheatleResult(words, 9), player, ...more });

    /** The first nickname is the owner's. */
    async function groupOf(...nicknames) {
      const players = nicknames.map(() => randomUUID());
      const { id, invite } = (
        await ask(players[0], "POST groups", { name: "Family", nickname: nicknames[0] })
      ).body;
      const join = (player, nickname) => ask(player, `POST invites/${invite}`, { nickname });
      for (const [place, nickname] of nicknames.entries())
        if (place > 0) await join(players[place], nickname);
      const table = async (player, day = DAY) => (await ask(player, `GET groups/${id}/${day}`)).body;
      return {
        id,
        invite,
        players,
        join,
        table,
        ids: (await table(players[0])).members.map((member) => member.id),
      };
    }

    const ROUTES = [
      ["GET groups", undefined, [401, 200, 200, 200, 200]],
      ["POST groups", { name: "New", nickname: "Me" }, [401, 201, 201, 201, 201]],
      ["GET invites/{invite}", undefined, [401, 200, 200, 200, 200]],
      ["POST invites/{invite}", { nickname: "New" }, [401, 200, 200, 200, 200]],
      ["GET invites/{old}", undefined, [401, 404, 404, 404, 404]],
      ["POST invites/{old}", { nickname: "New" }, [401, 404, 404, 404, 404]],
      ["GET groups/{id}/{day}", undefined, [401, 404, 404, 200, 200]],
      ["GET groups/{id}/weeks/{day}", undefined, [401, 404, 404, 200, 200]],
      ["POST groups/{id}/weeks/{day}", undefined, [401, 404, 404, 200, 200]],
      [
        "POST groups/{id}/reactions",
        { game: "cheatle", day: DAY, reaction: "wow" },
        [401, 404, 404, 204, 204],
      ],
      ["POST groups/{id}", { name: "New" }, [401, 404, 404, 403, 200]],
      ["POST groups/{id}/invite", undefined, [401, 404, 404, 403, 200]],
      ["DELETE groups/{id}", undefined, [401, 404, 404, 403, 204]],
      ["DELETE groups/{id}/members/{member}", undefined, [401, 404, 404, 403, 204]],
      ["DELETE groups/{id}/members/{self}", undefined, [401, 404, 404, 204, 204]],
      ["DELETE groups/{id}/members/{owner}", undefined, [401, 404, 404, 403, 204]],
      ["POST sync", { saves: {} }, [401, 200, 200, 200, 200]],
      ["POST pairings", undefined, [401, 201, 201, 201, 201]],
      ["GET pairings/{code}", undefined, [401, 404, 404, 404, 404]],
      ["POST pairings/{code}", undefined, [401, 404, 404, 404, 404]],
      ["GET me", undefined, [401, 200, 200, 200, 200]],
      ["GET me/id", undefined, [401, 200, 200, 200, 200]],
      ["POST me/secret", { player: "short" }, [401, 400, 400, 400, 400]],
      ["POST me/cookie", undefined, [401, 200, 200, 200, 200]],
      ["POST me/recall", undefined, [401, 200, 200, 200, 200]],
      ["DELETE me/cookie", undefined, [401, 204, 204, 204, 204]],
      ["DELETE me/device", undefined, [401, 204, 204, 204, 204]],
      ["DELETE me", undefined, [401, 204, 204, 204, 204]],
    ];

    test("the table below has every route that takes a player, but for rooms, which have their own", async () => {
      const { paths } = await getJson(site.urls[0], "openapi.json");
      const guarded = Object.entries(paths).flatMap(([path, methods]) =>
        Object.keys(methods).flatMap((method) =>
          methods[method].security && !path.includes("/rooms")
            ? [`${method.toUpperCase()} ${path.slice(8)}`]
            : [],
        ),
      );
      expect(guarded.sort()).toEqual(
        ROUTES.map(([route]) => route)
          .filter((route) => !/old|self|owner/.test(route))
          .sort(),
      );
    });

    test.each(ROUTES)(
      "%s, by nobody, a stranger, a removed member, a member and the owner",
      async (route, body, expected) => {
        const statuses = [];
        let group = null;
        for (const role of [0, 1, 2, 3, 4]) {
          // A read or a refusal has changed nothing, so the same group serves again.
          if (!group || (statuses.at(-1) < 400 && !route.startsWith("GET"))) {
            group = await groupOf("Owner", "Member", "Other", "Removed");
            await ask(group.players[0], `DELETE groups/${group.id}/members/${group.ids[3]}`);
            if (route.includes("reactions"))
              await Promise.all(group.players.map((player) => finish(player, [])));
          }
          const [owner, member, , removed] = group.players;
          const asker = [undefined, randomUUID(), removed, member, owner][role];
          const values = {
            id: group.id,
            day: DAY,
            code: "ABCDEFGH",
            old: group.invite,
            invite: (await group.table(owner)).invite,
          };
          Object.assign(values, {
            member: group.ids[2],
            owner: group.ids[0],
            self: group.ids[[3, 3, 3, 1, 0][role]],
          });
          const send = (changes) =>
            ask(
              asker,
              route.replace(/\{(\w+)\}/g, (_, name) => ({ ...values, ...changes })[name]),
              body && { member: values.member, ...body },
            );
          const reply = await send();
          statuses.push(reply.status);
          if (reply.status === 404 && route.includes("{id}")) {
            for (const id of ["0123456789abcdef", "%00"])
              expect((await send({ id })).body).toEqual(reply.body);
          }
        }
        expect(statuses).toEqual(expected);
      },
    );

    test("a game from before joining counts, and its words go only to those who have finished the same daily", async () => {
      const { players, join, table } = await groupOf("Ann", "Bo");
      const [ann, bo, late] = [...players, randomUUID()];
      const griddle = daily(lexicon, { game: "griddle", size: 4, day: DAY });
      const tries = [griddle.words[0].word];
      await Promise.all([finish(late, top.slice(0, 2)), finish(late, tries, { game: "griddle", size: 4 })]);
      await join(late, "Cy");
      const { state } = replay(startGame(cheatleOn(DAY)), cheatleResult(top.slice(0, 2), 9).moves);
      const results = [resultOf(state), { game: "griddle", size: 4, stars: 1, tries: 1, words: 1 }];
      expect((await table(ann)).members).toEqual([
        { id: expect.any(String), nickname: "Ann", you: true, owner: true, results: [] },
        { id: expect.any(String), nickname: "Bo", you: false, owner: false, results: [] },
        { id: expect.any(String), nickname: "Cy", you: false, owner: false, results },
      ]);
      await Promise.all([
        finish(ann, []),
        finish(bo, [], { game: "griddle", size: 5 }),
        finish(bo, [], { day: "2026-06-09" }),
      ]);
      const seenBy = async (player) => (await table(player)).members[2].results.map(({ found }) => found);
      expect([await seenBy(ann), await seenBy(bo), await seenBy(late)]).toEqual([
        [top.slice(0, 2), undefined],
        [undefined, undefined],
        [top.slice(0, 2), tries],
      ]);
      expect([(await table(ann, "2026-02-30")).status, (await table(ann, "9999-01-01")).status]).toEqual([
        400, 404,
      ]);
    });

    test("linking two members keeps the reactions of both", async () => {
      const { id, players, ids, table } = await groupOf("Laptop", "Phone", "Bo");
      const [laptop, phone, bo] = players;
      await Promise.all([finish(phone, top.slice(1)), finish(bo, top.slice(3))]);
      const react = (from, member) =>
        ask(from, `POST groups/${id}/reactions`, { member, game: "cheatle", day: DAY, reaction: "wow" });
      await Promise.all([react(bo, ids[1]), react(phone, ids[2])]);
      await askAs(site.urls[0], phone, `POST pairings/${(await ask(laptop, "POST pairings")).body.code}`);
      expect((await table(bo)).members.map(({ results }) => results[0].reactions[0].from)).toEqual([
        ids[2],
        ids[0],
      ]);
    });

    test("a reaction needs both to have finished, replaces the last, and goes with its sender", async () => {
      const { id, players, ids, table } = await groupOf("Ann", "Bo");
      const [ann, bo] = players;
      const react = async (reaction, member = ids[0]) =>
        (await ask(bo, `POST groups/${id}/reactions`, { member, game: "cheatle", day: DAY, reaction }))
          .status;
      const received = async () => (await table(ann)).members[0].results[0].reactions;
      expect(await react("wow")).toBe(404);
      await finish(ann, []);
      expect(await react("wow")).toBe(403);
      await finish(bo, []);
      expect([
        await react("wow", ids[1]),
        await react("hello"),
        await react("wow"),
        await react("fire"),
      ]).toEqual([403, 400, 204, 204]);
      expect(await received()).toEqual([{ from: ids[1], reaction: "fire" }]);
      expect([await react(null), await received(), await react("hug")]).toEqual([204, undefined, 204]);
      await ask(bo, `DELETE groups/${id}/members/${ids[1]}`);
      expect(await received()).toBeUndefined();
    });

    test("if the owner leaves, the longest-standing member takes over, and the last to leave ends the group", async () => {
      const { id, players, ids, table, join } = await groupOf("Ann", "Bo", "Cy");
      const leave = (place) => ask(players[place], `DELETE groups/${id}/members/${ids[place]}`);
      await leave(0);
      expect((await table(players[2])).members.map(({ nickname, owner }) => [nickname, owner])).toEqual([
        ["Bo", true],
        ["Cy", false],
      ]);
      await Promise.all([leave(1), leave(2)]);
      expect((await join(players[0], "Ann")).status).toBe(404);
    });

    test("names are text in any script, and no two members look alike", async () => {
      const { players, join, table } = await groupOf("Ali", "Zoë");
      const refusalOf = async (nickname) => (await join(randomUUID(), nickname)).body.refusal;
      const fine = [
        "<b>Bo</b>'; --",
        "Эмма",
        "まり",
        "まり子",
        "مریم\u200cجان",
        "👨‍👩‍👧‍👦".repeat(20),
        "All",
        "किम",
        "काम",
      ];
      for (const nickname of fine) expect(await refusalOf(nickname), nickname).toBeUndefined();
      const refused = {
        "nickname-taken": [
          "ali",
          "ALI",
          " Ali ",
          "\u0410li",
          "AIi",
          "A1i",
          "Ａｌｉ",
          "A\u200dli",
          "A l i",
          "Zoe",
          "Zoe\u0308",
          "эмма",
          "Ali\u{1d159}",
          "Ali\ufffc",
          "Al\u1dc4i",
        ],
        "hidden-character": ["A\u202eli", "A\0", "A\nB", "A\u200bB", "A\u2066B", "A\ud800"],
        empty: ["", "  ", "\u3164", "\u2800", "\u200d", "\u0301"],
        "too-long": ["x".repeat(21), `x${"\u0301".repeat(40)}`, "x".repeat(50_000)],
      };
      for (const [refusal, names] of Object.entries(refused)) {
        for (const name of names)
          expect(await refusalOf(name), JSON.stringify(name.slice(0, 30))).toBe(refusal);
      }
      expect((await join(players[0], "  ALI  the\u00a0great")).status).toBe(200);
      expect((await table(players[1])).members.map(({ nickname }) => nickname)).toEqual([
        "ALI the great",
        "Zoë",
        ...fine,
      ]);
    });

    const refusalsOf = async (count, request) =>
      (await Promise.all(Array.from({ length: count }, (_, index) => request(index)))).flatMap(
        ({ body }) => body.refusal ?? [],
      );

    test("of four who ask for a nickname at once, one gets it", async () => {
      const { join } = await groupOf("Owner");
      expect(await refusalsOf(4, () => join(randomUUID(), "Sam"))).toEqual(
        new Array(3).fill("nickname-taken"),
      );
    });

    test("with everyone joining at once, a group stops at 200, and its members can still be renamed", async () => {
      const { join, table, players } = await groupOf("Owner", "Sam");
      const full = [];
      for (const batch of [0, 1, 2, 3, 4])
        full.push(...(await refusalsOf(40, (index) => join(randomUUID(), `${batch}/${index}`))));
      expect([full, (await table(players[0])).members.length]).toEqual([["group-full", "group-full"], 200]);
      expect((await join(players[0], "Renamed")).status).toBe(200);
    });

    test("a player who makes many groups at once stops at 20, and can join no more", async () => {
      const { players } = await groupOf("Owner");
      const make = () => ask(players[0], "POST groups", { name: "More", nickname: "Me" });
      expect(await refusalsOf(21, make)).toEqual(["too-many-groups", "too-many-groups"]);
      expect((await (await groupOf("Other")).join(players[0], "Me")).body.refusal).toBe("too-many-groups");
    });

    test("a group that nobody has looked at for 180 days is cleared away, and a look keeps one", async (context) => {
      const [idle, looked] = [await groupOf("Ann"), await groupOf("Bo")];
      await site.database.execute(
        `update "groups" set seen = '2026-01-01' where id in ('${idle.id}', '${looked.id}')`,
      );
      const store = await storeFor(context, site.database.location);
      await looked.table(looked.players[0]);
      const seen = () =>
        store.read((db) =>
          db.selectFrom("groups").select("seen").where("id", "=", looked.id).executeTakeFirst(),
        );
      await expect.poll(seen).not.toEqual({ seen: "2026-01-01" });
      const groupsAfter = async (date) => {
        await tidyAt(context, site.database.location, Date.parse(date));
        return Promise.all(
          [idle, looked].map(async ({ players }) => (await ask(players[0], "GET me")).body.groups),
        );
      };
      expect([await groupsAfter("2026-06-30"), await groupsAfter("2026-07-01")]).toEqual([
        [1, 1],
        [0, 1],
      ]);
    });
  });
}
