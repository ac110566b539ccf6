/** What a host does with PostgreSQL: its URL, its rights, its TLS and its backups. */
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { POSTGRES } from "../../testing/databases.ts";
import { type Postgres, runSql, startPostgres } from "../../testing/postgres.ts";
import { findPostgres } from "../../testing/programs.ts";
import { freePort, ROOT, scratchFolder, serveOn, wordgrid } from "../../testing/wordgrid.ts";
import { connectionAttempts } from "./postgres-url.ts";

const folder = scratchFolder();
afterAll(folder.remove);
const check = (url) => wordgrid(["serve", "--port", "0", "--check", "--database", url]);
const shell = (script, env) =>
  promisify(execFile)("sh", ["-ec", script], {
    cwd: folder.path,
    env: { ...env, HOME: folder.path, PATH: dirname(findPostgres("initdb")) + delimiter + process.env.PATH },
  });

describe.skipIf(!POSTGRES.installed)("PostgreSQL", () => {
  let plain: Postgres;
  let secure: Postgres;
  beforeAll(async () => {
    [plain, secure] = await Promise.all([startPostgres(), startPostgres({ tls: true })]);
    await runSql(await plain.createDatabase(), "create user guest");
    await runSql(await secure.createDatabase(), "create user secure superuser");
    return () => Promise.all([plain.remove(), secure.remove()]);
  });

  // Only TLS lets the user `secure` in. The certificate names localhost, and not 127.0.0.1.
  test.each([
    ["secure@127.0.0.1", "", true],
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
    ["wordgrid@127.0.0.1", "sslmode=prefer", true],
    ["wordgrid@127.0.0.1", "sslmode=require", false],
  ])("%s with %j connects: %s, as for psql", async (login, query, connects) => {
    const direct = await (login.startsWith("secure") ? secure : plain).createDatabase();
    const url = `${direct.replace("wordgrid@127.0.0.1", login)}?${query.replace("OWN", secure.certificate)}`;
    const [ours, psql] = await Promise.all([
      check(url),
      shell('psql "$URL" -c "select 1"', { URL: url }).then(Boolean, () => false),
    ]);
    expect([ours.code === 0, psql]).toEqual([connects, connects]);
    expect(ours.stderr).toMatch(connects ? /^$/ : /^wordgrid: [^\n]*ssl[^\n]*\n$/);
  });

  test("--check names the cause and the cure of a wrong URL or missing rights, but no password", async () => {
    const [empty, made, readOnly] = [
      await plain.createDatabase(),
      await plain.createDatabase(),
      await plain.createDatabase(),
    ];
    await runSql(empty, "revoke create on schema public from public");
    await Promise.all([check(made), check(readOnly)]);
    await runSql(made, "grant select on all tables in schema public to guest");
    await runSql(
      readOnly,
      `alter database ${readOnly.split("/").at(-1)} set default_transaction_read_only = on`,
    );
    for (const [url, line] of [
      [`${empty}x`, /does not exist: .*createdb/],
      [empty.replace("wordgrid@", "guest@"), /permission denied for schema.*: make .* the owner/],
      [made.replace("wordgrid@", "guest@"), /permission denied for table.*: make .* the owner/],
      [empty.replace("wordgrid@", "nobody@"), /"nobody" does not exist: check the URL's user/],
      [readOnly, /read-only.*: name the primary/],
      [empty.replace(`${plain.port}`, `${await freePort()}`), /ECONNREFUSED.*: check that it is running/],
    ]) {
      const { code, stderr } = await check(url.replace("@", ":hunter2@"));
      expect([code, stderr.split("\n")]).toEqual([2, [expect.stringMatching(line), ""]]);
      expect(stderr).not.toContain("hunter2");
    }
  });

  test("a server whose database is made later says why it has no standings, and then has them", async (context) => {
    const existing = await plain.createDatabase();
    const server = await serveOn(context, existing.replace(/\w+$/, "later"));
    expect((await post(server.url, cheatleResult([], 1))).status).toBe(503);
    await expect.poll(server.stderr).toMatch(/^[^\n]*"later" does not exist[^\n]*\n$/);
    await runSql(existing, "create database later");
    expect((await post(server.url, cheatleResult([], 1))).status).toBe(200);
  });

  test("the manual's backup restores over later results while serving, and into a new database", async (context) => {
    const manual = readFileSync(join(ROOT, "docs/vps.md"), "utf8");
    const [backUp, restore] = [/^pg_dump .*/m, /^pg_restore .*/m].map((step) => step.exec(manual)[0]);
    const [first, second] = [await plain.createDatabase(), await plain.createDatabase()];
    const server = await serveOn(context, first);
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
    for (const restored of [server, await serveOn(context, second)]) {
      expect(await standingsAt(restored)).toEqual(backedUp);
      expect(await (await post(restored.url, winner)).json()).toEqual({ ...backedUp, beaten: 1 });
      expect((await (await post(restored.url, cheatleResult([], 3))).json()).players).toBe(3);
    }
  });
});

test.each([
  ["postgres://db/x", { PGSSLMODE: "require" }, ["require"]],
  ["postgres://db/x?sslmode=disable", { PGSSLMODE: "require" }, ["disable"]],
  ["postgres://db/x?sslrootcert=system", {}, ["verify-full"]],
  ["postgres://db/x?sslmode=no-verify", {}, ["prefer"]],
  ["postgres://db/x?ssl=true", {}, [null]],
  ["postgres://me@/x?host=/run/postgresql", {}, ["prefer", "disable"]],
])("%s with %j tries %j", (url, env, modes) => {
  const modeOf = (attempt) => new URLSearchParams(attempt.split("?")[1]).get("sslmode");
  expect(connectionAttempts(url, env).map(modeOf)).toEqual(modes);
});
