/** Tests sync, linking and a player's secret, on each database. */
import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { askAs, cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { asJson, everyDaily } from "../../testing/saves.ts";
import { serverFor, twoServersOn, USUAL_LIMITS } from "../../testing/servers.ts";
import { hashSecret } from "./credentials.ts";

const keyOn = (day) => `wordgrid:cheatle:0123abcd:${day}:abcd/abcd/abcd/abcd`;
const inPlay = (log, begun = DAY) => [1, 1, begun, 0, null, log];
const KEY = keyOn(DAY);

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    const site = twoServersOn(kind);

    const ask = (...request) => site.ask(...request);
    const sync = async (player, saves = {}, since = undefined) =>
      (await ask(player, "POST sync", { saves, since })).body;
    const link = async (joining, player) =>
      ask(joining, `POST pairings/${(await ask(player, "POST pairings")).body.code}`);
    const postOn = (day, player, words) => post(site.urls[0], { ...cheatleResult(words, 9), day, player });

    test("saves are merged, and a cursor gives only what has changed since", async () => {
      const player = randomUUID();
      const first = await sync(player, {
        [KEY]: inPlay("1:cat", "2026-06-12"),
        [keyOn("2026-06-11")]: inPlay("1:dog"),
      });
      expect(await sync(player, { [keyOn("2026-06-11")]: inPlay("") }, first.cursor)).toEqual({
        ...first,
        saves: {},
      });
      const second = await sync(player.toUpperCase(), { [KEY]: inPlay("1:cat 2:hen") }, first.cursor);
      expect(second).toEqual({
        saves: { [KEY]: inPlay("1:cat 2:hen") },
        cursor: expect.any(String),
        more: false,
      });
      expect(Object.keys((await sync(player)).saves)).toHaveLength(2);
      expect((await sync(randomUUID(), {}, first.cursor)).saves).toEqual({});
    });

    test("twenty devices that send at once lose nothing, and a reader misses nothing", async () => {
      const player = randomUUID();
      const words = [..."abcdefghijklmnopqrst"].map((letter) => `ca${letter}`);
      const seen = {};
      let since = null;
      const read = async () => {
        const answer = await sync(player, {}, since);
        since = answer.cursor;
        Object.assign(seen, answer.saves);
      };
      const writes = words.map((word, index) =>
        sync(player, { [KEY]: inPlay(`1:${word}`), [keyOn(`2027-01-${10 + index}`)]: inPlay(`1:${word}`) }),
      );
      for (const write of writes) await write.then(read);
      await read();
      expect([Object.keys(seen).length, seen[KEY].slice(5)]).toEqual([
        21,
        ["1:cat", words.slice(0, -1).join(" ")],
      ]);
    });

    test("a save that is malformed is refused by name, and the rest are stored", async () => {
      const answer = await sync(randomUUID(), {
        [keyOn("2026-01-01")]: inPlay("1:<b>"),
        [keyOn("2026-01-02")]: [2, "from the future"],
        [keyOn("2026-01-03")]: inPlay("1:word ".repeat(5000)),
        [keyOn("2026-02-30")]: inPlay(""),
        "wordgrid:settings\0": {},
        [KEY]: inPlay("1:cat"),
      });
      expect([answer.saves, answer.refused]).toEqual([
        { [KEY]: inPlay("1:cat") },
        {
          [keyOn("2026-01-01")]: "damaged",
          [keyOn("2026-01-02")]: "newer",
          [keyOn("2026-01-03")]: "too-large",
          [keyOn("2026-02-30")]: "not-a-key",
          "wordgrid:settings\0": "not-a-key",
        },
      ]);
      for (const body of [{}, { saves: 1 }, { saves: {}, since: "soon" }, null])
        expect((await ask(randomUUID(), "POST sync", body)).status).toBe(400);
    });

    test("old practice games make way for new ones", async () => {
      const player = randomUUID();
      const board = (index) => String(index + 1000).replace(/\d/g, (digit) => "abcdefghij"[digit]);
      const practice = (from) =>
        Object.fromEntries(
          Array.from({ length: 505 }, (_, index) => [
            `wordgrid:cheatle:0123abcd::${board(from + index)}/abcd/abcd`,
            inPlay(""),
          ]),
        );
      for (const from of [0, 505]) await sync(player, practice(from));
      const page = await sync(player);
      expect([(await ask(player, "GET me")).body.saves, page.more]).toEqual([1000, true]);
      expect(Object.keys(page.saves)).toEqual(Object.keys(practice(10)).slice(0, 500));
    });

    test("a history stops growing at its bound, and cannot then be linked to another", async () => {
      const player = randomUUID();
      await sync(player, { [keyOn("2026-01-03")]: inPlay("") });
      await site.database.execute(
        `update histories set size = 19999700 where player = '${hashSecret(player)}'`,
      );
      const { refused } = await sync(player, {
        [KEY]: inPlay("1:cat"),
        [keyOn("2026-01-01")]: inPlay("1:cat"),
      });
      expect(refused).toEqual({ [keyOn("2026-01-01")]: "history-full" });
      const other = randomUUID();
      await sync(other, { [keyOn("2026-01-02")]: inPlay("1:cat") });
      expect([(await link(other, player)).status, (await ask(other, "GET me")).body.saves]).toEqual([409, 1]);
    });

    test("a code works once, however it is typed, and not after ten minutes", async () => {
      const player = randomUUID();
      const { status, body } = await ask(player, "POST pairings");
      const typed = body.code.toLowerCase().replaceAll("0", "o").replaceAll("1", "l").replace(/^..../, "$&-");
      const look = async (asker) => (await ask(asker, `GET pairings/${body.code}`)).status;
      expect([status, await look(player), await look(randomUUID())]).toEqual([201, 200, 404]);
      const uses = await Promise.all([1, 2, 3, 4].map(() => ask(randomUUID(), `POST pairings/${typed}`)));
      expect(uses.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
      expect(await look(player)).toBe(404);

      const { code } = (await ask(player, "POST pairings")).body;
      await site.database.execute(
        `update pairings set expires = expires - 600000 where code = '${hashSecret(code)}'`,
      );
      expect((await ask(randomUUID(), `POST pairings/${code}`)).status).toBe(404);
    });

    test("linking keeps both devices' games, and a third device that shared a secret comes along", async () => {
      const [phone, laptop] = [randomUUID(), randomUUID()];
      const common = asJson(everyDaily(3, "0123abcd"));
      const { cursor } = await sync(phone, { ...common, [KEY]: inPlay("1:cat") });
      const more = { [KEY]: inPlay("1:cat 2:dog"), [keyOn("2026-06-11")]: inPlay("1:hen") };
      const old = await sync(laptop, { ...common, ...more });
      expect((await link(laptop, phone)).body).toEqual({ player: laptop });
      expect((await sync(phone, {}, cursor)).saves).toEqual(more);
      expect(await sync(laptop, {}, old.cursor)).toEqual({ ...(await sync(phone)), reset: true });
    });

    test("a link whose answer is lost is completed by sending it again, even much later", async () => {
      const [phone, laptop] = [randomUUID(), randomUUID()];
      await ask(phone, "POST groups", { name: "Us", nickname: "Me" });
      const { code } = (await ask(laptop, "POST pairings")).body;
      const use = async (asker) => (await ask(asker, `POST pairings/${code}`)).body;
      const tries = await Promise.all([use(phone), use(phone)]);
      await site.database.execute(`update pairings set expires = 0 where code = '${hashSecret(code)}'`);
      expect([...tries, await use(phone), await use(randomUUID())]).toMatchObject([
        ...new Array(3).fill({ player: phone }),
        { status: 404 },
      ]);
      for (const device of [phone, laptop])
        expect((await ask(device, "GET me")).body).toEqual({
          saves: 0,
          groups: 1,
          known: true,
          linked: true,
        });
      expect((await link(laptop, phone)).body).toEqual({ player: laptop });
    });

    test("a device that has left is not counted, however often it says so, but the last one always is", async () => {
      const [phone, laptop, tablet, watch] = [randomUUID(), randomUUID(), randomUUID(), randomUUID()];
      await sync(phone, { [KEY]: inPlay("1:cat") });
      for (const device of [laptop, tablet]) await link(device, phone);
      const linked = [];
      for (const device of [phone, phone, laptop, tablet]) {
        await ask(device, "DELETE me/device");
        linked.push((await ask(tablet, "GET me")).body.linked);
      }
      expect(linked).toEqual([true, true, false, false]);
      await link(watch, tablet);
      expect((await ask(phone, "GET me")).body).toMatchObject({ saves: 1, linked: true });
    });

    test("showing a code links nothing, and a secret is known from its first sync", async () => {
      const player = randomUUID();
      await ask(player, "POST pairings");
      expect((await ask(player, "GET me")).body).toMatchObject({ known: false, linked: false });
      await sync(player);
      expect((await ask(player, "GET me")).body).toEqual({ saves: 0, groups: 0, known: true, linked: false });
    });

    test.each(["sync", "link"])("four stars in play beat a finished game with none, by %s", async (way) => {
      const { top, words, lexicon, board, maxScore } = await getJson(site.urls[0], `cheatle/${DAY}.json`);
      const [key, { word, score }] = [`wordgrid:cheatle:${lexicon}:${DAY}:${board}`, words.at(-1)];
      const log = top
        .slice(0, 4)
        .map((each, at) => `${at}:${each}`)
        .join(" ");
      const [phone, laptop] = [randomUUID(), randomUUID()];
      await sync(phone, { [key]: inPlay(log) });
      await sync(way === "sync" ? phone : laptop, {
        [key]: [1, 1, DAY, 0, [0, 1, score, maxScore, 0, 9], `1:${word} 9:.`],
      });
      await link(laptop, phone);
      expect((await sync(phone)).saves[key].slice(4)).toEqual([null, log, word, 0, 0, 4]);
    });

    test("a game that two players send counts once", async () => {
      const result = { ...cheatleResult([], 9), day: "2026-06-20", playing: randomUUID() };
      const answers = await Promise.all(
        [1, 2, 3].map(() => ask(undefined, "POST results", { ...result, player: randomUUID() })),
      );
      expect(answers.map(({ body }) => [body.players, body.beaten])).toEqual(new Array(3).fill([1, 0]));
    });

    test("linking keeps both devices' results, and counts nobody twice", async () => {
      const [phone, laptop] = [randomUUID(), randomUUID()];
      const { top } = await getJson(site.urls[0], `cheatle/${DAY}.json`);
      await postOn(DAY, laptop, top.slice(1, 4));
      await Promise.all([postOn(DAY, phone, top.slice(0, 1)), postOn("2026-06-11", laptop, [])]);
      const { id } = (await ask(phone, "POST groups", { name: "Us", nickname: "Me" })).body;
      await link(laptop, phone);
      // These results were on their way under the old id.
      await Promise.all([postOn(DAY, laptop, []), postOn("2026-06-12", laptop, [])]);
      const standings = async (day) => (await ask(phone, `GET standings/cheatle/${day}`)).body;
      const { players, histogram, found } = await standings(DAY);
      expect([players, histogram.length, Object.values(found)]).toEqual([1, 1, [0, 1, 1, 1, 0]]);
      for (const day of ["2026-06-11", "2026-06-12"])
        expect(await standings(day)).toMatchObject({ players: 1, beaten: 0 });
      expect((await ask(phone, `GET groups/${id}/${DAY}`)).body.members[0].results).toMatchObject([
        { stars: 3 },
      ]);
    });

    test("linking keeps both devices' groups, and the older seat where both had one", async () => {
      const [phone, laptop, friend] = [randomUUID(), randomUUID(), randomUUID()];
      const make = async (owner, name) => (await ask(owner, "POST groups", { name, nickname: "Owner" })).body;
      const [both, laptops] = [await make(friend, "Both"), await make(laptop, "Laptop's")];
      await ask(laptop, `POST invites/${both.invite}`, { nickname: "First" });
      await ask(phone, `POST invites/${both.invite}`, { nickname: "Second" });
      await link(laptop, phone);
      expect((await ask(phone, `GET groups/${both.id}/${DAY}`)).body.members).toMatchObject([
        { nickname: "Owner" },
        { nickname: "First", you: true },
      ]);
      expect((await ask(laptop, "GET me")).body.groups).toBe(2);
      expect((await ask(phone, `DELETE groups/${laptops.id}`)).status).toBe(204);
    });

    test("a change of secret keeps everything, and shuts the old one out of every route", async () => {
      const [lost, next, taken] = [randomUUID(), randomUUID(), randomUUID()];
      const { cursor } = await sync(lost, { [KEY]: inPlay("1:cat") });
      await sync(taken, { [KEY]: inPlay("1:dog") });
      await postOn("2026-06-13", lost, []);
      const { code } = (await ask(lost, "POST pairings")).body;
      const group = (await ask(lost, "POST groups", { name: "Us", nickname: "Me" })).body;
      const change = async (player) => (await ask(lost, "POST me/secret", { player })).status;
      expect([await change(taken), await change(lost), await change("short"), await change(next)]).toEqual([
        409, 409, 400, 204,
      ]);

      expect(await sync(next, {}, cursor)).toEqual({ saves: {}, cursor, more: false });
      expect((await ask(next, `GET groups/${group.id}/2026-06-13`)).body.members).toMatchObject([
        { you: true, results: [{}] },
      ]);
      for (const request of [
        "POST sync",
        "POST pairings",
        "GET me",
        "DELETE me",
        "GET groups",
        `GET groups/${group.id}/${DAY}`,
      ])
        expect(
          (await ask(lost, request, request === "POST sync" ? { saves: {} } : undefined)).status,
          request,
        ).toBe(401);
      expect([
        (await postOn("2026-06-13", lost, [])).status,
        (await ask(taken, `POST pairings/${code}`)).status,
      ]).toEqual([401, 404]);
    });

    test("deleting leaves no save, result or membership, and an old cursor is told to start again", async () => {
      const [player, friend] = [randomUUID(), randomUUID()];
      const { cursor } = await sync(player, { [KEY]: inPlay("1:cat") });
      const group = (await ask(player, "POST groups", { name: "Us", nickname: "Me" })).body;
      await ask(friend, `POST invites/${group.invite}`, { nickname: "Friend" });
      const { top } = await getJson(site.urls[0], "cheatle/2026-06-21.json");
      await postOn("2026-06-21", friend, top.slice(0, 1));
      const without = await getJson(site.urls[0], "standings/cheatle/2026-06-21");
      await postOn("2026-06-21", player, top.slice(0, 3));
      expect([(await ask(player, "DELETE me")).status, (await ask(player, "GET me")).body]).toEqual([
        204,
        { saves: 0, groups: 0, known: false, linked: false },
      ]);
      await expect
        .poll(async () => (await ask(player, "GET standings/cheatle/2026-06-21")).body)
        .toEqual(without);
      expect((await ask(friend, `GET groups/${group.id}/${DAY}`)).body.members).toMatchObject([
        { nickname: "Friend", owner: true },
      ]);
      await sync(player, { [keyOn("2026-06-11")]: inPlay("1:dog") });
      expect(await sync(player, {}, cursor)).toMatchObject({
        saves: { [keyOn("2026-06-11")]: inPlay("1:dog") },
        reset: true,
      });
    });

    test("a database put back from a backup resets a cursor, even once its version has been reached again", async () => {
      const player = randomUUID();
      const before = await sync(player, { [KEY]: inPlay("1:cat") });
      const lost = await sync(player, { [keyOn("2030-01-01")]: inPlay("1:dog") }, before.cursor);
      await site.database.execute(
        `delete from saves where "key" = '${keyOn("2030-01-01")}'; update histories set version = 1 where player = '${hashSecret(player)}'`,
      );
      expect(
        (await sync(player, { [keyOn("2030-01-02")]: inPlay("1:hen") }, before.cursor)).reset,
      ).toBeUndefined();
      const { reset, saves } = await sync(player, {}, lost.cursor);
      expect([reset, Object.keys(saves)]).toEqual([true, [KEY, keyOn("2030-01-02")]]);
      expect((await sync(player, {}, lost.cursor.replace(/[^.]+$/, "AAAA"))).reset).toBe(true);
    });

    test("a secret that is changed while a link is under way leaves each daily with one player", async () => {
      const [old, player, next] = [randomUUID(), randomUUID(), randomUUID()];
      const days = Array.from({ length: 20 }, (_, offset) => `2026-05-${10 + offset}`);
      for (const day of days) await Promise.all([old, player].map((id) => postOn(day, id, [])));
      const linking = link(old, player);
      await expect
        .poll(async () => (await ask(player, "GET me")).body.linked, { interval: 1, timeout: 15_000 })
        .toBe(true);
      await Promise.all([ask(player, "POST me/secret", { player: next }), linking]);
      for (const day of days)
        await expect
          .poll(async () => (await ask(next, `GET standings/cheatle/${day}`)).body)
          .toMatchObject({ players: 1, beaten: 0 });
      expect((await ask(old, "GET me")).body.refusal).toBe("shut-out");
    });

    test("a player gets six different wrong codes, and an address thirty, however many servers there are", async (context) => {
      const { location } = await site.newDatabase();
      const limited = await Promise.all([1, 2].map(() => serverFor(context, location, USUAL_LIMITS)));
      const { code } = (await askAs(limited[0].url, randomUUID(), "POST pairings")).body;
      const guess = (index, text = `${20_000_000 + index}`) =>
        askAs(limited[index % 2].url, randomUUID(), `POST pairings/${text}`);
      const [stubborn, own] = [randomUUID(), []];
      for (const wrong of [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7])
        own.push((await askAs(limited[0].url, stubborn, `POST pairings/${10_000_000 + wrong}`)).status);
      expect(own.indexOf(429)).toBe(12);
      const statuses = (await Promise.all(Array.from({ length: 34 }, (_, index) => guess(index)))).map(
        ({ status }) => status,
      );
      expect(statuses.sort()).toEqual([...new Array(24).fill(404), ...new Array(10).fill(429)]);
      const right = await guess(0, code);
      expect([right.status, Number(right.headers["retry-after"]) > 500]).toEqual([429, true]);
    });
  });
}

test("an address is charged for what its saves add, and not for sending them again", async (context) => {
  const { url } = await serverFor(context, ":memory:", { storageLimit: 1 });
  const saves = { [KEY]: inPlay("1:word ".repeat(4300).trim()) };
  const push = async (player) => (await askAs(url, player, "POST sync", { saves })).status;
  const [player, statuses] = [randomUUID(), []];
  for (let again = 0; again < 40; again++) statuses.push(await push(player));
  for (let others = 0; others < 33; others++) statuses.push(await push(randomUUID()));
  expect([statuses.indexOf(429), (await askAs(url, player, "POST sync", { saves: {} })).status]).toEqual([
    71, 200,
  ]);
});
