/** `wordgrid admin` runs here beside real servers, on both databases. */
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { afterEach, describe, expect, test, vi } from "vitest";
import { addDays } from "../../core/day.ts";
import { encodeSave, saveKey } from "../../saves/save.ts";
import { hashSecret } from "../../server/players/credentials.ts";
import { askAs, cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { runHere, scratchFiles } from "../../testing/command.ts";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { runSql } from "../../testing/postgres.ts";
import { findProgram } from "../../testing/programs.ts";
import { fillFrom, fixturePath, readFixture } from "../../testing/released.ts";
import { watchRoom } from "../../testing/rooms.ts";
import { someSave } from "../../testing/saves.ts";
import { serverFor, tidyAt, USUAL_LIMITS } from "../../testing/servers.ts";
import { CLI, serve, stoppedAt } from "../../testing/wordgrid.ts";

const { folder, file } = scratchFiles();
/** The clock runs on, as streams need it to. */
function setClock(day, time = "13:00") {
  const offset = Date.parse(`${day}T${time}Z`) - performance.now();
  vi.spyOn(Date, "now").mockImplementation(() => Math.round(offset + performance.now()));
}
afterEach(() => vi.restoreAllMocks());

/** Gives every table's rows as text, read as another program would. */
async function dump(location) {
  const isPostgres = location.startsWith("postgres:");
  const sqlite = !isPostgres && new Libsql(location);
  const query = (sql) => (isPostgres ? runSql(location, sql) : sqlite.prepare(sql).all());
  const tables = {};
  for (const { name } of await query(
    isPostgres
      ? "select tablename as name from pg_tables where schemaname = 'public'"
      : "select name from sqlite_master where type = 'table'",
  ))
    tables[name] = (await query(`select * from "${name}"`)).map((row) => Object.values(row).join("|")).sort();
  return tables;
}

/** Ann owns a group and leads a room, and Bob is in both. Each has a result and a save. */
async function siteOn(kind, context) {
  setClock(DAY);
  const host = await kind.start();
  const database = await host.create();
  context.onTestFinished(host.remove);
  const { location } = database;
  const { url } = await serverFor(context, location, USUAL_LIMITS);
  const ask = async (...request) => (await askAs(url, ...request)).body;
  const [ann, bob] = [randomUUID(), randomUUID()];
  const daily = await getJson(url, `cheatle/${DAY}.json`);
  const group = await ask(ann, "POST groups", { name: "Crème 100%", nickname: "Zoë_Ørn" });
  await ask(bob, `POST invites/${group.invite}`, { nickname: "Bob" });
  const { code } = await ask(ann, "POST rooms", { game: "cheatle" });
  for (const [player, nickname, stars] of [
    [ann, "Straße", 3],
    [bob, "Bob", 1],
  ]) {
    await ask(player, `POST rooms/${code}/players`, { nickname });
    await post(url, {
      ...cheatleResult([daily.words.at(-1).word, ...daily.top.slice(0, stars)], 9000),
      player,
    });
    await ask(player, "POST sync", { saves: { [saveKey(daily)]: JSON.parse(encodeSave(someSave(DAY))) } });
  }
  const admin = (...args) => runHere(["admin", ...args, "--database", location]);
  const find = async (text) =>
    (await admin("find", text, "--json")).stdout.match(/.+/g)?.map(JSON.parse) ?? [];
  const standings = () => getJson(url, `standings/cheatle/${DAY}`);
  return { ...database, url, ask, ann, bob, daily, group, code, admin, find, standings };
}

describe.each([SQLITE, SHARED_POSTGRES].filter(({ installed }) => installed))("on $name", (kind) => {
  test("names are found, renamed and closed, and a stream shows it", async (context) => {
    const { url, ask, ann, bob, group, code, admin, find, execute } = await siteOn(kind, context);
    const player = hashSecret(ann);
    expect(await find("ZOE_orn")).toEqual([{ nickname: "Zoë_Ørn", player, group: group.id }]);
    expect(await find("STRASSE")).toEqual([{ nickname: "Straße", player, room: code }]);
    expect(await find("%")).toEqual([{ name: "Crème 100%", group: group.id, players: 2 }]);
    expect([(await find("_")).length, (await find("B_b")).length, (await find(player)).length]).toEqual([
      1, 0, 2,
    ]);
    expect((await askAs(url, player, "GET groups")).status).toBe(401);

    const stream = await watchRoom(url, bob, code);
    expect((await admin("rename", player, "BÖB")).stderr).toMatch(/has a nickname like/);
    expect((await admin("rename", player, "a".repeat(21))).stderr).toMatch(/over 20 characters/);
    const [, name] = /to "(\w+ \w+)" in 2/.exec((await admin("rename", player)).stdout);
    expect(
      await stream.until(({ players }) => players.some(({ nickname }) => nickname === name)),
    ).toBeDefined();
    const { players } = await ask(ann, `POST rooms/${code}/players`, { nickname: "Straße" });
    expect(players[0].nickname).toBe(name);
    await admin("rename", group.id, "Quay");
    expect(await ask(bob, `GET groups/${group.id}/${DAY}`)).toMatchObject({
      name: "Quay",
      members: [{ nickname: name }, { nickname: "Bob" }],
    });

    await execute(`update groups set name = 'x\x1b[2J\x9b\u202e\ny'`);
    expect((await admin("find", "[2j")).stdout).toBe(
      `group ${group.id} "x\\u001b[2J\\u009b\\u202e\\ny" with 2 players\n`,
    );
    expect(await admin("close", group.id)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--yes"),
    });
    expect((await ask(bob, "GET groups")).groups).toHaveLength(1);
    for (const id of [group.id, code.toLowerCase()]) expect((await admin("close", id, "--yes")).code).toBe(0);
    await stream.ended;
    expect([await find(""), (await admin("close", code, "--yes")).code]).toEqual([[], 2]);
  });

  test("an erased player is in no row, stays out, and leaves true standings", async (context) => {
    const { url, location, ask, ann, bob, daily, group, code, admin, standings } = await siteOn(
      kind,
      context,
    );
    // Ann also changes her secret, links a phone, keeps a cookie, types a wrong code and is removed from a room.
    const [laptop, phone] = [randomUUID(), randomUUID()];
    await ask(ann, "POST me/secret", { player: laptop });
    await ask(phone, `POST pairings/${(await ask(laptop, "POST pairings")).code}`);
    for (const request of ["POST pairings", "POST me/cookie", "POST pairings/00000000"])
      await ask(phone, request);
    const other = (await ask(bob, "POST rooms", { game: "cheatle" })).code;
    await ask(phone, `POST rooms/${other}/players`, { nickname: "Straße" });
    await ask(bob, `DELETE rooms/${other}/players/${(await ask(bob, `GET rooms/${other}`)).players[0].id}`);
    // She plays a round in a third room and leaves it, which keeps her in its results.
    const played = `rooms/${(await ask(bob, "POST rooms", { game: "cheatle" })).code}`;
    const seat = (await ask(phone, `POST ${played}/players`, { nickname: "Straße" })).players[0].id;
    await ask(bob, `POST ${played}/rounds`);
    setClock(DAY, "13:01");
    await ask(phone, `POST ${played}/moves`, { finish: true });
    await ask(phone, `DELETE ${played}/players/${seat}`);
    const hashes = [ann, laptop, phone, hashSecret(`cookie of ${phone}`)].map(hashSecret);
    const naming = async () =>
      Object.entries(await dump(location)).flatMap(([table, rows]) =>
        [...hashes, seat, "Zoë", "zoe", "Straße", "strasse"].some((sign) => `${rows}`.includes(sign))
          ? [table]
          : [],
      );
    const everywhere = "credentials guesses histories members pairings results room_plays room_seats rooms";
    expect((await naming()).sort().join(" ")).toBe(everywhere);

    const refused = await admin("erase", hashes[0]);
    expect(refused.stderr).toMatch(/"Zoë_Ørn", "Straße"\), with 1 result, 1 saved game.*--yes/);
    expect([refused.code, (await standings()).players]).toEqual([2, 2]);
    const stream = await watchRoom(url, bob, code);
    // The phone's id names the player whom it joined.
    expect((await admin("erase", hashes[2].toUpperCase(), "--yes")).code).toBe(0);
    expect(await stream.until(({ players }) => players.length === 1)).toBeDefined();
    stream.request.destroy();

    for (const player of [ann, laptop, phone]) {
      expect((await ask(player, "POST sync", { saves: {} })).refusal).toBe("shut-out");
      expect((await post(url, { ...cheatleResult([], 1), player })).status).toBe(401);
    }
    expect([await naming(), (await dump(location)).saves.length]).toEqual([[], 1]);
    // Nor is she in the file's free space.
    if (kind === SQLITE) expect(readFileSync(location, "utf8").match(/Zoë|Straße/g)).toBeNull();
    const found = Object.fromEntries(daily.top.map((word, place) => [word, Number(place === 0)]));
    expect(await standings()).toMatchObject({ players: 1, found });
    expect((await ask(bob, `GET groups/${group.id}/${DAY}`)).members).toMatchObject([
      { nickname: "Bob", owner: true },
    ]);
    expect((await admin("erase", hashes[0], "--yes")).stderr).toMatch(/no player has the id/);
  });

  test("pruning keeps every result, and a pruned player can be erased, even with the wrong words", async (context) => {
    const { url, location, ask, ann, bob, daily, group, admin, standings } = await siteOn(kind, context);
    const griddle = await getJson(url, `griddle/5/${DAY}.json`);
    const tries = [2, 0, -1].map((place, at) => ({ at, word: griddle.words.at(place).word }));
    await post(url, { player: ann, game: "griddle", size: 5, day: DAY, moves: tries });
    setClock("2026-12-01");
    // This daily is old, but was played just now.
    await post(url, { ...cheatleResult([], 5), day: "2026-06-11", player: bob });
    const view = async () => {
      const { members } = await ask(bob, `GET groups/${group.id}/${DAY}`);
      const results = members.flatMap((member) => member.results.map(({ found, ...result }) => result));
      return [results, await standings(), await ask(bob, `GET groups/${group.id}/weeks/${DAY}`)];
    };
    const before = await view();
    expect((await admin("prune")).code).toBe(2);
    const wrongWords = await admin("prune", "--yes", "--language", "es", "--days", "30");
    expect(wrongWords.stdout + wrongWords.stderr).toMatch(
      /0 results and 2 saved games.*kept the moves of 3 results/s,
    );
    expect((await admin("prune", "--yes")).stdout).toMatch(
      /3 results and 0 saved games from before 2026-09-02/,
    );
    expect(await view()).toEqual(before);
    const { results, saves, histories } = await dump(location);
    expect(results.filter((row) => row.includes('"at"'))).toEqual([expect.stringContaining("2026-06-11")]);
    expect(await getJson(url, `standings/cheatle/${DAY}/words`)).toMatchObject({ players: 0, words: [] });
    const [key, kept] = [saveKey(daily), encodeSave(someSave(DAY, { moves: [] }))];
    expect((await ask(bob, "POST sync", { saves: {} })).saves).toEqual({ [key]: JSON.parse(kept) });
    expect([saves.length, histories[0].split("|").at(-1)]).toEqual([2, `${100 + key.length + kept.length}`]);

    expect((await admin("erase", hashSecret(ann), "--yes", "--language", "es")).stderr).toMatch(
      /within the hour/,
    );
    await tidyAt(context, location, Date.now());
    expect(Object.values((await standings()).found)).toEqual([1, 0, 0, 0, 0]);
    expect((await getJson(url, `standings/griddle/5/${DAY}`)).found).toEqual({ high: 0, low: 0 });
    expect((await ask(bob, `GET groups/${group.id}/weeks/${DAY}`)).members).toMatchObject([
      { nickname: "a former member", points: 5 },
      { nickname: "Bob", points: 1 },
    ]);
  });

  test("the report counts players, levels, pars and missed words, and spoils no day in play", async (context) => {
    const { url, ann, bob, admin } = await siteOn(kind, context);
    const [monday, today] = ["2027-01-18", "2027-01-26"];
    setClock(today);
    const [cheatle, griddle, spanish] = await Promise.all(
      [`cheatle/${monday}`, `griddle/4/${monday}`, `es/cheatle/${today}`].map((name) =>
        getJson(url, `${name}.json`),
      ),
    );
    const cat = randomUUID();
    await post(url, { ...cheatleResult(cheatle.top), day: monday, player: ann });
    await post(url, { ...cheatleResult(cheatle.top.slice(1), 9), day: monday, player: cat });
    await post(url, { ...cheatleResult([], 9), day: today, language: "es", player: cat });
    for (const [player, misses] of [
      [ann, 0],
      [bob, griddle.par - 1],
    ]) {
      const words = griddle.words
        .filter(({ score }) => score < griddle.high && score > griddle.low)
        .slice(0, misses);
      const moves = [...words, griddle.words[0], griddle.words.at(-1)].map(({ word }) => ({ at: 0, word }));
      await post(url, { player, game: "griddle", size: 4, day: monday, moves });
    }
    setClock("2027-02-01");
    const report = JSON.parse((await admin("report", "--json", "--days", "15")).stdout);
    expect(report.days.filter(({ results }) => results > 0)).toEqual([
      { day: monday, players: 3, results: 4 },
      { day: today, players: 1, results: 1 },
    ]);
    expect(report).toMatchObject({
      players: 3,
      results: 5,
      daysPlayed: [2, 1, 0, 0, 0].map((players) => ({ players })),
      weeks: [{ monday, newcomers: 1, cameBack: 1 }, { newcomers: 0, cameBack: null }, { newcomers: 0 }],
      languages: [
        { language: "en", results: 4 },
        { language: "es", results: 1 },
      ],
      pars: [{ size: 4, par: griddle.par, results: 2, won: 1, tries: (griddle.par + 3) / 2, withinPar: 0.5 }],
    });
    expect(report.levels[0]).toEqual({ level: 1, puzzles: 1, results: 2, won: 0.5, stars: 4.5 });
    expect(report.missed.map(({ word }) => word)).toEqual([...spanish.top, cheatle.top[0]]);
    expect([report.days.length, report.database.bytes > 50_000]).toEqual([15, true]);

    setClock(today);
    const [site, page] = [
      file("site.yaml", 'name: "Quay <b>"\ngames: { cheatle: Hunt }'),
      join(folder, "report.html"),
    ];
    await admin("report", "--html", page, "--site", site);
    const [html, { stdout }] = [readFileSync(page, "utf8"), await admin("report")];
    expect(html).toMatch(/<h1>Quay &lt;b&gt;<.*3 players sent 7 results.*<svg.*Hunt by level/s);
    expect(html).not.toMatch(/<script|https?:|url\(/);
    for (const shown of [html, stdout]) {
      expect(shown).toContain(cheatle.top[0]);
      expect(spanish.top.filter((word) => shown.includes(word))).toEqual([]);
    }
  });

  test("a backup is private, has every row and is served, and replaces nothing unasked", async (context) => {
    const { location, ann, group, admin, standings } = await siteOn(kind, context);
    const backup = file(`${kind.name}'s backup.db`, "an earlier one");
    expect([(await admin("backup", backup)).code, readFileSync(backup, "utf8")]).toEqual([
      2,
      "an earlier one",
    ]);
    expect((await admin("backup", join(folder, "no/such.db"))).stderr).toMatch(/cannot write.*no such file/);
    expect((await admin("backup", backup, "--yes")).code).toBe(0);
    expect(statSync(backup).mode & 0o777).toBe(0o600);
    expect(readdirSync(folder).filter((name) => name.includes("unfinished"))).toEqual([]);
    expect(await dump(backup)).toEqual(await dump(location));
    const { url } = await serverFor(context, backup);
    expect(await getJson(url, `standings/cheatle/${DAY}`)).toEqual(await standings());
    expect((await askAs(url, ann, "GET groups")).body.groups).toMatchObject([{ id: group.id }]);
    await post(url, cheatleResult([], 1));
    expect((await admin("backup", backup, "--yes")).stderr).toMatch(/a server has .* open/);
  });

  test("no database is made or migrated, but an earlier release's can be backed up", async (context) => {
    const host = await kind.start();
    context.onTestFinished(host.remove);
    const database = await host.create();
    const { location } = database;
    const admin = (...args) => runHere(["admin", ...args, "--yes", "--database", location]);
    expect((await admin("report")).stderr).toMatch(/no such file|no Wordgrid server has used it/);
    expect(existsSync(location)).toBe(false);

    await fillFrom("database-2", database);
    const [before, backup] = [await dump(location), join(folder, `${kind.name}-2.db`)];
    expect((await admin("prune")).stderr).toMatch(/an earlier release's/);
    await admin("backup", backup);
    expect([await dump(location), await dump(backup)]).toEqual([before, before]);
    await database.execute("insert into wordgrid_migrations values ('999-later', '')");
    expect((await admin("backup", backup)).stderr).toMatch(/a newer Wordgrid/);
  });
});

test.for(["2026-06-10", "2027-06-12"])(
  "a host's day, %s, is reported apart, and never judged by the usual board",
  async (day, context) => {
    const [site, database] = [fixturePath("plan-1/site.yaml"), join(folder, `${day}.db`)];
    const { url, stop } = await serve(
      ["--site", site, "--database", database],
      CLI,
      stoppedAt(`${day}T13:00Z`),
    );
    context.onTestFinished(() => stop());
    const [ann, bob] = [randomUUID(), randomUUID()];
    const { top } = await getJson(url, `cheatle/${day}.json`);
    const [missed, ...others] = top;
    await post(url, { ...cheatleResult(top), day, player: ann });
    await post(url, { ...cheatleResult(others, 9), day, player: bob });
    setClock(addDays(day, 100));
    const admin = (...args) => runHere(["admin", ...args, "--database", database, "--yes"]);
    const report = async (...args) => JSON.parse((await admin("report", "--json", ...args)).stdout);
    expect(await report("--site", site)).toMatchObject({
      levels: [{ level: "own", results: 2, won: 0.5, stars: 4.5 }],
      missed: [{ word: missed, found: 1 }],
      unknownResults: 0,
    });
    expect(await report()).toMatchObject({ results: 2, levels: [], missed: [], unknownResults: 2 });
    expect((await admin("prune")).stderr).toMatch(/kept the moves of 2 results/);
    expect((await admin("erase", hashSecret(ann))).stderr).toMatch(/within the hour/);
    await admin("erase", hashSecret(bob), "--site", site);
    const { players, found } = await getJson(url, `standings/cheatle/${day}`);
    expect([players, ...Object.values(found)]).toEqual([0, 0, 0, 0, 0, 0]);
  },
);

test("the first formats of a pruned log and an erased secret are read", async (context) => {
  const { url, ask, ann, bob, daily, group, execute } = await siteOn(SQLITE, context);
  const { summary, erased } = readFixture("admin-1/rows.json");
  await execute(`update results set moves = '${summary}' where player = '${hashSecret(bob)}';
    insert into credentials values ('${erased.hash}', null, 'device')`);
  expect((await ask(ann, `GET groups/${group.id}/${DAY}`)).members[1].results).toMatchObject([
    { stars: 3, time: 9000, found: daily.top.slice(0, 3) },
  ]);
  expect((await askAs(url, erased.secret, "GET groups")).body.refusal).toBe("shut-out");
});

test("neither a backup nor a page is written over the database", async (context) => {
  const { location, admin, standings } = await siteOn(SQLITE, context);
  for (const args of [
    ["backup", location],
    ["backup", `${location}-wal`],
    ["report", "--html", location],
  ])
    expect((await admin(...args, "--yes")).stderr).toMatch(/is the database itself/);
  expect((await standings()).players).toBe(2);
});

test.runIf(process.platform === "linux")("a database that no flag chose is named", () => {
  mkdirSync(join(folder, "wordgrid"));
  const usual = file("wordgrid/results.db", "");
  const { stderr } = spawnSync(process.execPath, [CLI, "admin", "find", "x"], {
    env: { XDG_DATA_HOME: folder },
  });
  expect(`${stderr}`).toContain(`using ${usual}`);
});

test.skipIf(!findProgram(["script"]))("at a terminal, only a yes goes on", async (context) => {
  const { location, group, find } = await siteOn(SQLITE, context);
  for (const [answer, left] of [
    ["\n", 1],
    ["y\n", 0],
  ]) {
    const line = `"${process.execPath}" "${CLI}" admin close ${group.id} --database "${location}"`;
    const child = spawn("script", ["-qec", line, "/dev/null"]);
    child.stdout.on("data", (text) => `${text}`.includes("[y/N]") && child.stdin.write(answer));
    await once(child, "close");
    expect([child.exitCode, (await find("creme")).length]).toEqual([left * 2, left]);
  }
});
