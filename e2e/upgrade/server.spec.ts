/** A release's server and database, updated as deploy/setup.sh updates them. */
import { execFile } from "node:child_process";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { askAs, cheatleResult, DAY, getJson, post } from "../../src/testing/api.ts";
import { POSTGRES, SQLITE } from "../../src/testing/databases.ts";
import { findProgram } from "../../src/testing/programs.ts";
import { freePort, ROOT } from "../../src/testing/wordgrid.ts";
import { test as base, cheatleOf, expect } from "../player.ts";
import { PM2_FOLDER, RELEASES, THIS_BUILD } from "./releases.ts";
import { command } from "./steps.ts";

const execute = promisify(execFile);
const { top } = cheatleOf();
const someResult = (index: number) => cheatleResult(top.slice(0, index % 5), 10 + index);
const standingsAt = (url) => getJson(url, `standings/cheatle/${DAY}`);
const answerTo = async (url, result) => (await post(url, result)).json();
const manual = readFileSync(join(ROOT, "docs/vps.md"), "utf8");

for (const kind of [SQLITE, POSTGRES]) {
  const test = base.extend({
    database: async ({ browserName: _ }, use) => {
      base.skip(!kind.installed, `${kind.name} is not installed`);
      const host = await kind.start();
      await use(await host.create());
      await host.remove();
    },
  });

  for (const release of RELEASES) {
    test(`on ${kind.name}, pm2 replaces ${release.name} while posts flow, and none fails or is lost`, async ({
      database,
      folder,
    }) => {
      const url = `http://127.0.0.1:${await freePort()}/`;
      const flags = `# mine\n--port ${new URL(url).port} --rate-limit 0\n--database "${database.location}"\n`;
      writeFileSync(join(folder, "serve-flags"), `${flags}--site-url https://games.example/\n`);
      const current = join(folder, "current");
      const env = {
        PATH: process.env.PATH,
        HOME: folder,
        PM2_DISABLE_VERSION_CHECK: "true",
        WORDGRID_PACKAGE: join(current, "node_modules/wordgrid"),
      };
      const run = (program, ...args) => execute(program, args, { cwd: folder, env });
      const pm2 = (...args) => run(join(PM2_FOLDER, "node_modules/.bin/pm2"), ...args);
      const deploy = async (version) => {
        await run(process.execPath, join(version.root, "deploy/trial-start.cjs"));
        rmSync(current, { force: true });
        symlinkSync(version.folder, current);
        await pm2("startOrReload", join(version.root, "deploy/ecosystem.config.cjs"), "--update-env");
      };
      const homePage = async () => (await fetch(url, { headers: { Connection: "close" } })).text();

      try {
        await deploy(release);
        await expect(homePage).toPass();
        const oldPage = await homePage();
        const first = someResult(4);
        await post(url, first);

        let [updating, posts] = [true, 1];
        const failures = [];
        const stream = async (headers) => {
          while (updating) {
            await post(url, someResult(posts++), headers)
              .then(async (response) => [
                await response.text(),
                response.ok || failures.push(response.status),
              ])
              .catch((error) => failures.push(error.cause));
          }
        };
        const streams = [stream({}), stream({ Connection: "close" })];
        await deploy(THIS_BUILD).finally(() => {
          updating = false;
        });
        await Promise.all(streams);
        console.log(`${posts} results were posted during the update on ${kind.name}.`);

        expect(failures).toEqual([]);
        expect((await answerTo(url, first)).players).toBe(posts);
        const workers = JSON.parse((await pm2("jlist")).stdout);
        expect(new Set(workers.map(({ pm2_env }) => `${pm2_env.status} ${pm2_env.restart_time}`))).toEqual(
          new Set(["online 1"]),
        );
        for (const _ of workers) {
          const page = await homePage();
          expect([page === oldPage, page.includes("https://games.example/")]).toEqual([false, true]);
        }
      } finally {
        await pm2("kill");
      }
    });

    test(`on ${kind.name}, ${release.name} and this build serve side by side and agree`, async ({
      database,
      ownServer,
    }) => {
      const flags = ["--database", database.location, "--rate-limit", "0", "--no-log"];
      const old = await ownServer(flags, release.cli);
      const results = Array.from({ length: 120 }, (_, index) => someResult(index));
      for (const result of results.slice(0, 20)) await post(old.url, result);
      const fresh = await ownServer(flags, THIS_BUILD.cli);

      // Each result reaches both at once, as a retry might.
      for (const result of results) {
        const answers = await Promise.all([old, fresh].map(({ url }) => answerTo(url, result)));
        expect(answers[1]).toEqual(answers[0]);
      }
      expect((await standingsAt(old.url)).players).toBe(results.length);

      const late = cheatleResult(top);
      const group = await askAs(fresh.url, late.player, "POST groups", { name: "Us", nickname: "Me" });
      await post(old.url, late);
      const { members } = (await askAs(fresh.url, late.player, `GET groups/${group.body.id}/${DAY}`)).body;
      expect(members[0].results).toMatchObject([{ stars: 5 }]);
      const { words } = await getJson(fresh.url, `standings/cheatle/${DAY}/words`);
      expect(words).toContainEqual({ word: top[0], players: 97 });
      expect([old.stderr(), fresh.stderr()]).toEqual(["", ""]);
    });

    test(`on ${kind.name}, ${release.name} refuses the migrated database until the manual's step, and nothing is lost either way`, async ({
      database,
      ownServer,
    }) => {
      const flags = ["--database", database.location, "--no-log"];
      const result = someResult(1);
      const old = await ownServer(flags, release.cli);
      await post(old.url, someResult(0));
      await old.stop();
      const fresh = await ownServer(flags, THIS_BUILD.cli);
      await post(fresh.url, result);
      await askAs(fresh.url, result.player, "POST groups", { name: "Us", nickname: "Me" });
      await fresh.stop();

      const refusal = "a newer Wordgrid has upgraded it";
      if (kind === SQLITE) {
        const { code, stderr } = await command(release, ["serve", "--port", "0", ...flags]);
        expect([code, stderr]).toEqual([2, expect.stringContaining(refusal)]);
      } else {
        const refusing = await ownServer(flags, release.cli);
        expect((await post(refusing.url, result)).status).toBe(503);
        await expect.poll(refusing.stderr).toContain(refusal);
        await refusing.stop();
      }

      await database.execute(/delete from wordgrid_migrations[^;]*/.exec(manual)[0]);
      const back = await ownServer(flags, release.cli);
      expect((await answerTo(back.url, someResult(2))).players).toBe(3);
      const again = await ownServer(flags, THIS_BUILD.cli);
      expect((await answerTo(again.url, result)).players).toBe(3);
      expect((await askAs(again.url, result.player, "GET groups")).body.groups).toHaveLength(1);
    });

    test(`on ${kind.name}, a backup from ${release.name} is restored over this build's database`, async ({
      database,
      ownServer,
      folder,
    }) => {
      test.skip(kind === SQLITE && !findProgram(["sqlite3"]), "sqlite3 is not installed");
      const steps =
        kind === SQLITE
          ? [".backup", ".restore"].map((step) => `sqlite3 "$URL" "${step} backup.db"`)
          : [/^pg_dump .*/m, /^pg_restore .*/m].map((step) => step.exec(manual)[0]);
      const shell = (line) =>
        execute("sh", ["-c", line], { cwd: folder, env: { ...process.env, URL: database.location } });
      const flags = ["--database", database.location, "--no-log"];
      const old = await ownServer(flags, release.cli);
      await post(old.url, someResult(0));
      await shell(steps[0]);
      await old.stop();
      const fresh = await ownServer(flags, THIS_BUILD.cli);
      await post(fresh.url, someResult(1));
      await fresh.stop();

      await shell(steps[1]);
      const restored = await ownServer(flags, THIS_BUILD.cli);
      expect(await answerTo(restored.url, someResult(2))).toMatchObject({ players: 2 });
    });
  }
}
