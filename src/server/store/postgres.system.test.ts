/** Tests what a host does with PostgreSQL: its URL, its rights, its TLS and its backups. */
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { SHARED_POSTGRES } from "../../testing/databases.ts";
import { createDatabase, type Postgres, runSql, startPostgres } from "../../testing/postgres.ts";
import { findPostgres } from "../../testing/programs.ts";
import { serverFor, startServerOn } from "../../testing/servers.ts";
import { freePort, ROOT, scratchFolder, wordgrid } from "../../testing/wordgrid.ts";

/** Users belong to the whole of the shared PostgreSQL, which may outlast one run of this file. */
const GUEST = `guest${process.pid}`;
const folder = scratchFolder();
afterAll(folder.remove);
/** Does what `serve --check` does, and gives the cause of a refusal, or "" if there is none. */
const check = (url) =>
  startServerOn(url)
    .then((server) => server.checkDatabase().finally(server.stop))
    .then(
      () => "",
      (error) => (error.name === "InputError" ? error.message : Promise.reject(error)),
    );
const shell = (script, env) =>
  promisify(execFile)("sh", ["-ec", script], {
    cwd: folder.path,
    env: { ...env, HOME: folder.path, PATH: dirname(findPostgres("initdb")) + delimiter + process.env.PATH },
  });

describe.skipIf(!SHARED_POSTGRES.installed)("PostgreSQL", () => {
  const port = Number(process.env.SHARED_POSTGRES_PORT);
  const plain = { port, createDatabase: () => createDatabase(port) };
  let secure: Postgres;
  const urls = {};
  beforeAll(async () => {
    secure = await startPostgres({ tls: true });
    [urls.wordgrid, urls.secure] = await Promise.all([plain.createDatabase(), secure.createDatabase()]);
    await runSql(urls.wordgrid, `create user ${GUEST}`);
    await runSql(urls.secure, "create user secure superuser; create user bound superuser password 'hunter2'");
    return secure.remove;
  });
  const urlFor = (login, query) =>
    `${urls[login.split("@")[0]].replace("wordgrid@127.0.0.1", login)}?${query.replace("OWN", secure.certificate)}`;

  // Only TLS lets the user `secure` in. The certificate names localhost, and not 127.0.0.1.
  test.each([
    ["secure@127.0.0.1", "sslmode=disable", false],
    ["secure@127.0.0.1", "sslmode=allow", true],
    ["secure@127.0.0.1", "sslmode=prefer", true],
    ["secure@127.0.0.1", "sslmode=require", true],
    ["secure@127.0.0.1", "sslmode=verify-ca", false],
    ["secure@127.0.0.1", "sslmode=verify-ca&sslrootcert=OWN", true],
    ["secure@127.0.0.1", "sslmode=verify-full&sslrootcert=OWN", false],
    ["secure@localhost", "sslmode=verify-full&sslrootcert=OWN", true],
    ["secure@localhost", "sslmode=verify-full", false],
    ["secure@localhost", "sslmode=requir", false],
    ["wordgrid@127.0.0.1", "", true],
    ["wordgrid@127.0.0.1", "sslmode=require", false],
  ])("%s with %j connects: %s, as for psql", async (login, query, connects) => {
    const url = urlFor(login, query);
    const psql = await shell('psql "$URL" -c "select 1"', { URL: url }).then(Boolean, () => false);
    expect([await check(url), psql]).toEqual([expect.stringMatching(connects ? /^$/ : /ssl/), connects]);
  });

  test.each([
    ["wordgrid@127.0.0.1", "sslmode=prefer", "sslmode=disable"],
    ["wordgrid@127.0.0.1", "sslmode=allow", "sslmode=disable"],
    ["secure@127.0.0.1", "", "sslmode=require"],
  ])("%s with %j tries no second way to connect, and is told to use %s", async (login, query, cure) => {
    expect(await check(urlFor(login, query))).toContain(cure);
  });

  test.each([
    ["bound:hunter2", "require", true],
    ["bound:hunter2", "disable", false],
    ["secure", "require", false],
  ])(
    "with channel_binding=require, %s and sslmode=%s connects: %s, as for psql",
    async (user, mode, connects) => {
      const url = `${urls.secure.replace("wordgrid@", `${user}@`)}?channel_binding=require&sslmode=${mode}`;
      const psql = await shell('psql "$URL" -c "select 1"', { URL: url }).then(Boolean, () => false);
      expect([await check(url), psql]).toEqual([
        expect.stringMatching(connects ? /^$/ : /channel binding/),
        connects,
      ]);
    },
  );

  test("a LATIN1 database and a URL with several hosts are refused with their causes", async () => {
    await runSql(urls.wordgrid, "create database latin encoding 'LATIN1' template template0");
    expect(await check(urls.wordgrid.replace(/\w+$/, "latin"))).toMatch(/LATIN1.*UTF8/);
    for (const hosts of [`127.0.0.1:${port},127.0.0.1`, "127.0.0.1,127.0.0.1"])
      expect(await check(urls.wordgrid.replace("127.0.0.1", hosts))).toMatch(/several hosts/);
  });

  test("--check exits 0 in silence, or 2 with one line that has no password", async () => {
    const run = (url) => wordgrid(["serve", "--port", "0", "--check", "--database", url]);
    const [good, bad] = await Promise.all(
      [urls.wordgrid, `${urls.wordgrid.replace("@", ":hunter2@")}x`].map(run),
    );
    expect([good.code, good.stderr, bad.code]).toEqual([0, "", 2]);
    expect(bad.stderr).toMatch(/^wordgrid: (?!.*hunter2).*createdb\n$/);
  });

  test("a check names the cause and the cure of a wrong URL or missing rights, but no password", async () => {
    const [empty, made, readOnly] = [
      await plain.createDatabase(),
      await plain.createDatabase(),
      await plain.createDatabase(),
    ];
    await runSql(empty, "revoke create on schema public from public");
    await Promise.all([check(made), check(readOnly)]);
    await runSql(made, `grant select on all tables in schema public to ${GUEST}`);
    await runSql(
      readOnly,
      `alter database ${readOnly.split("/").at(-1)} set default_transaction_read_only = on`,
    );
    for (const [url, line] of [
      [`${empty}x`, /does not exist: .*createdb/],
      [empty.replace("wordgrid@", `${GUEST}@`), /permission denied for schema.*: make .* the owner/],
      [made.replace("wordgrid@", `${GUEST}@`), /permission denied for table.*: make .* the owner/],
      [empty.replace("wordgrid@", "nobody@"), /"nobody" does not exist: check the URL's user/],
      [readOnly, /read-only.*: name the primary/],
      [empty.replace(`${plain.port}`, `${await freePort()}`), /ECONNREFUSED.*: check that it is running/],
    ]) {
      const cause = await check(url.replace("@", ":hunter2@"));
      expect(cause).toMatch(line);
      expect(cause).not.toContain("hunter2");
    }
  });

  test("a server whose database is made later says why it has no standings, and then has them", async (context) => {
    const existing = await plain.createDatabase();
    const server = await serverFor(context, `${existing}later`);
    expect((await post(server.url, cheatleResult([], 1))).status).toBe(503);
    expect(server.log).toEqual([expect.stringContaining('later" does not exist')]);
    await runSql(existing, `create database ${existing.split("/").at(-1)}later`);
    expect((await post(server.url, cheatleResult([], 1))).status).toBe(200);
  });

  test("the manual's backup restores over later results while serving, and into a new database", async (context) => {
    const manual = readFileSync(join(ROOT, "docs/vps.md"), "utf8");
    const [backUp, restore] = [/^pg_dump .*/m, /^pg_restore .*/m].map((step) => step.exec(manual)[0]);
    const [first, second] = [await plain.createDatabase(), await plain.createDatabase()];
    const server = await serverFor(context, first);
    const standingsAt = ({ url }) => getJson(url, `standings/cheatle/${DAY}`);
    const { top } = await getJson(server.url, `cheatle/${DAY}.json`);
    const winner = cheatleResult(top);
    for (const body of [winner, cheatleResult([], 1)]) await post(server.url, body);
    const backedUp = await standingsAt(server);
    await shell(backUp, { URL: first });
    await post(server.url, cheatleResult([], 2));

    await shell("mv backup.dump whole.dump; head -c -200 whole.dump > backup.dump", {});
    await expect(shell(restore, { URL: first })).rejects.toThrow();
    expect((await standingsAt(server)).players).toBe(3);
    await shell("mv whole.dump backup.dump", {});

    for (const URL of [first, second]) await shell(restore, { URL });
    for (const restored of [server, await serverFor(context, second)]) {
      expect(await standingsAt(restored)).toEqual(backedUp);
      expect(await (await post(restored.url, winner)).json()).toEqual({ ...backedUp, beaten: 1 });
      expect((await (await post(restored.url, cheatleResult([], 3))).json()).players).toBe(3);
    }
  });
});
