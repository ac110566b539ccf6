/** These try the package as others get it: packed, and installed outside the checkout. */
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { askAs, cheatleResult, getJson, post } from "../src/testing/api.ts";
import { findCaddy } from "../src/testing/programs.ts";
import { ordinaryWords, watchRoom } from "../src/testing/rooms.ts";
import { asOf, freePort, NOT_ROOT, ROOT, scratchFolder } from "../src/testing/wordgrid.ts";
import { BOARD_A, cheatleOf, DAY, expect, test } from "./player.ts";

test.describe.configure({ mode: "default", timeout: 240_000 });

const output = async (program, args, options) => (await promisify(execFile)(program, args, options)).stdout;
let project = { path: "", remove() {} };
const inProject = (path) => join(project.path, path);
const run = (program, ...args) => output(program, args, { cwd: project.path });

test.beforeAll(async () => {
  test.setTimeout(240_000);
  project = scratchFolder();
  chmodSync(project.path, 0o755);
  // The `prepare` script would rebuild dist/ under the other tests if a source had changed. npm 10 runs it in spite
  // of --ignore-scripts, so it is given a shell that does nothing.
  const pack = ["pack", "--json", "--script-shell", "true", "--pack-destination", project.path];
  const [{ filename }] = JSON.parse(await output("npm", pack, { cwd: ROOT }));
  const pm2 = /PM2=(\S+)/.exec(readFileSync(join(ROOT, "deploy/setup.sh"), "utf8"))[1];
  writeFileSync(inProject("package.json"), '{ "type": "module" }');
  await run(
    "npm",
    "install",
    "--prefer-offline",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    `./${filename}`,
    pm2,
  );
});
test.afterAll(() => project.remove());

test("publint finds nothing", async () => {
  const { publint } = await import("publint");
  const { messages } = await publint({
    pkgDir: inProject("node_modules/wordgrid"),
    pack: false,
    strict: true,
  });
  expect(messages).toEqual([]);
});

test("serve serves a game", async ({ player, ownServer }) => {
  const wordgrid = inProject("node_modules/.bin/wordgrid");
  await player.start(`${(await ownServer([], wordgrid)).url}cheatle/`);
  await player.enter(...cheatleOf().top);
  await expect(player.result).toContainText("Perfect");
});

test("solve and export work", async () => {
  const wordgrid = inProject("node_modules/.bin/wordgrid");
  expect(JSON.parse(await run(wordgrid, "solve", "cheatle", BOARD_A.board, "--json"))).toEqual(BOARD_A);
  await run(wordgrid, "export", "games.html", "--single-file");
  await run(process.execPath, ...asOf("2026-01-02"), wordgrid, "export", "site", "--days", "0");
  expect(
    ["games.html", "site/api/v1/de/cheatle/2026-01-02.json"].map((path) => existsSync(inProject(path))),
  ).toEqual([true, true]);
});

test("where SQLite's driver has no binary, the games are served, and one line says why standings are not", async ({
  player,
  page,
  ownServer,
}) => {
  const [binaries, hidden] = [inProject("node_modules/@libsql"), inProject("hidden")];
  renameSync(binaries, hidden);
  try {
    const server = await ownServer(["--no-log"], inProject("node_modules/.bin/wordgrid"));
    await player.start(`${server.url}cheatle/`);
    await player.enter(...cheatleOf().top);
    await expect(player.result).toContainText("Perfect");
    expect((await post(server.url, cheatleResult([], 1))).status).toBe(503);
    await expect(page.getByText(/standings/i)).toHaveCount(0);
    expect([await server.stop(), server.stderr()]).toEqual([
      0,
      expect.stringMatching(/^[^\n]*no standings: SQLite's driver does not load[^\n]*postgres[^\n]*\n$/),
    ]);
  } finally {
    renameSync(hidden, binaries);
  }
});

test.describe("the library's documented examples", () => {
  const manual = readFileSync(join(ROOT, "docs/library.md"), "utf8");
  const examples = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
  test.beforeAll(() => {
    expect(examples.length).toBeGreaterThanOrEqual(3);
    for (const [index, code] of examples.entries()) writeFileSync(inProject(`example${index}.js`), code);
  });

  test("print what they say", async () => {
    for (const [index, code] of examples.entries()) {
      const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
      expect(await output(process.execPath, [`example${index}.js`], { cwd: project.path, env: {} })).toBe(
        promised,
      );
    }
  });

  test("pass the type checker", async () => {
    const flags =
      "--strict --allowJs --checkJs --noEmit --module nodenext --target es2023 --skipDefaultLibCheck";
    const files = examples.map((_, index) => `example${index}.js`);
    expect(await run(join(ROOT, "node_modules/.bin/tsc"), ...flags.split(" "), ...files)).toBe("");
  });

  test("print the same when bundled, with nothing but the engine", async () => {
    const { build } = await import("vite");
    const { output: chunks } = await build({
      root: project.path,
      configFile: false,
      logLevel: "silent",
      build: { target: "esnext", modulePreload: false, rolldownOptions: { input: inProject("example0.js") } },
    });
    const modules = chunks.flatMap((chunk) => chunk.moduleIds);
    expect(modules.filter((id) => /node_modules\/(?!wordgrid\/dist\/(?!server|cli|site))/.test(id))).toEqual(
      [],
    );
    expect(await run(process.execPath, join("dist", chunks[0].fileName))).toBe(
      await run(process.execPath, "example0.js"),
    );
  });
});

test.describe("under pm2", () => {
  // Each test goes on with the processes that the one before it left.
  test.describe.configure({ mode: "serial" });
  let [home, url, ecosystem, env] = [];
  const setFlags = (flags) =>
    writeFileSync(
      join(home, "serve-flags"),
      `# mine\r\n--port ${new URL(url).port}\r\n--rate-limit 0 ${flags}\r\n`,
    );
  const pm2 = (...args) => output(inProject("node_modules/.bin/pm2"), args, { ...NOT_ROOT, cwd: home, env });
  const pids = async () =>
    JSON.parse(await pm2("jlist")).flatMap(({ pid, pm2_env }) => (pm2_env.status === "online" ? [pid] : []));
  const trial = (...args) =>
    output(process.execPath, [join(ecosystem, "../trial-start.cjs"), ...args], { ...NOT_ROOT, env });

  test.beforeAll(async () => {
    [home, url] = [inProject("home"), `http://127.0.0.1:${await freePort()}/`];
    ecosystem = inProject("node_modules/wordgrid/deploy/ecosystem.config.cjs");
    env = { PATH: process.env.PATH, HOME: home, PM2_DISABLE_VERSION_CHECK: "true" };
    mkdirSync(home);
    chmodSync(home, 0o777);
    setFlags("");
    await pm2("start", ecosystem);
    await expect(() => fetch(`${url}healthz`)).toPass();
  });
  test.afterAll(() => pm2("kill"));

  test("several workers run, and not as root", async () => {
    const workers = await pids();
    expect(workers.length).toBeGreaterThanOrEqual(2);
    expect((await output("ps", ["-o", "uid=", "-p", `${workers[0]}`])).trim()).not.toBe("0");
  });

  test("a reload fails no request, and a room loses no word to it or to a killed worker", async () => {
    const before = await pids();
    const pupil = randomUUID();
    const { code } = (await askAs(url, pupil, "POST rooms", { game: "cheatle", seconds: 600 })).body;
    await askAs(url, pupil, `POST rooms/${code}/players`, { nickname: "Ann" });
    await askAs(url, pupil, `POST rooms/${code}/rounds`);
    const watched = await watchRoom(url, pupil, code);
    const words = await ordinaryWords((await watched.until(({ board }) => board)).board);
    const played = [];
    const enterWord = async () => {
      await sleep(200);
      const word = words[played.length];
      const { status } = word ? await askAs(url, pupil, `POST rooms/${code}/moves`, { word }) : {};
      if (status === 200) played.push(word);
      return new Response(null, { status });
    };

    let reloading = true;
    let posts = 0;
    const failures = [];
    const stream = async (request) => {
      while (reloading) {
        await Promise.race([request(), sleep(30_000, { text() {}, status: "no answer" }, { ref: false })])
          .then(async (response) => [await response.text(), response.ok || failures.push(response.status)])
          .catch((error) => failures.push(error.cause));
      }
    };
    const streams = [
      stream(() => fetch(`${url}api/v1/cheatle/${DAY}.json`)),
      stream(() => fetch(`${url}healthz`, { headers: { Connection: "close" } })),
      stream(() => post(url, cheatleResult([], posts++))),
      stream(enterWord),
    ];
    setFlags("--site-url https://games.example");
    await pm2("reload", ecosystem).finally(() => {
      reloading = false;
    });
    await Promise.all(streams);
    expect(failures).toEqual([]);
    expect((await getJson(url, `standings/cheatle/${DAY}`)).players).toBe(posts);
    expect(await (await fetch(url)).text()).toContain("https://games.example/preview.png");
    const after = await pids();
    expect(after.filter((pid) => before.includes(pid))).toEqual([]);

    process.kill(after[0], "SIGKILL");
    await expect.poll(async () => (await pids()).filter((pid) => pid !== after[0]).length).toBe(after.length);
    await expect(() => fetch(`${url}healthz`)).toPass();
    await watched.ended;
    const { you } = await (await watchRoom(url, pupil, code)).until(Boolean);
    expect([played.length > 0, you.moves.map(({ word }) => word)]).toEqual([true, played]);
  });

  test("the trial start and pm2 read the file of flags alike", async () => {
    await trial();
    writeFileSync(
      join(home, "w.txt"),
      await run(inProject("node_modules/.bin/wordgrid"), "words", "--only", "familiar"),
    );
    setFlags(`--words ~/w.txt \\\r\n --database="my #1 results.db" # Ann's choice`);
    await trial();
    await pm2("reload", ecosystem);
    await expect(async () =>
      expect((await (await post(url, cheatleResult([], 1))).json()).players).toBe(1),
    ).toPass();
    expect((await getJson(url, `cheatle/${DAY}.json`)).lexicon).not.toBe(cheatleOf().lexicon);
    expect(readdirSync(home).filter((name) => name.endsWith(".db"))).toEqual([
      "my #1 results.db",
      "results.db",
    ]);
  });

  test("a site file is copied with all that it names, and the copy reaches the workers", async () => {
    mkdirSync(inProject("mine/site"), { recursive: true });
    writeFileSync(inProject("mine/logo.png"), readFileSync("dist/pages/icon-192.png"));
    const site = inProject("mine/site/ours.yaml");
    writeFileSync(site, "name: Harbour Games\nlogo: ../logo.png\ndays: {2099-06-12: {words: regatta}}");
    await run(inProject("node_modules/.bin/wordgrid"), "plan", "--site", site);
    const copy = async (...args) =>
      (await run(process.execPath, join(ecosystem, "../copy-site.mjs"), ...args)).trim();
    // No server starts with a day that has not been planned.
    env.WORDGRID_SITE = await copy(site, inProject("copy"));

    const files = { "list.yaml": "words: a.dic\nfamiliar: b.txt", "a.dic": "", "a.aff": "", "b.txt": "" };
    for (const [name, text] of Object.entries(files)) writeFileSync(inProject(`mine/${name}`), text);
    await expect(copy("mine/list.yaml", "next", env.WORDGRID_SITE)).rejects.toThrow(
      "list.plan.txt is missing",
    );
    const copied = readdirSync(join(await copy("mine/list.yaml", inProject("next")), ".."));
    expect(copied.sort()).toEqual(Object.keys(files).sort());

    rmSync(inProject("mine"), { recursive: true });
    setFlags("");
    await pm2("startOrReload", ecosystem, "--update-env");
    delete env.WORDGRID_SITE;
    await expect(async () =>
      expect(await (await fetch(url)).text()).toContain("<title>Harbour Games"),
    ).toPass();
  });

  test("the trial start says what is wrong with the flags", async () => {
    await expect(trial("8080")).rejects.toThrow("take --port out");
    setFlags("--database $DATABASE_URL");
    await expect(trial()).rejects.toThrow("variables are not expanded");
    setFlags('--database "never closed');
    await expect(trial()).rejects.toThrow("a quote that is never closed");
    setFlags(`--database postgres://wordgrid@127.0.0.1:${await freePort()}/wordgrid`);
    await expect(trial()).rejects.toThrow("check that it is running");
    setFlags("--words missing.txt");
    await expect(trial()).rejects.toThrow("missing.txt: no such file");
  });

  test("a worker that cannot start ends, so that pm2 does not show it as online", async () => {
    setFlags("--words missing.txt");
    await pm2("restart", ecosystem);
    await expect.poll(pids).toEqual([]);
  });
});

test("Caddy accepts the proxy's config and carries a request and a room's events over TLS", async ({
  ownServer,
  playwright,
  folder,
}) => {
  test.skip(!findCaddy(), "Caddy is not installed");
  const server = await ownServer(["--trust-proxy", "--rate-limit", "1"]);
  const domain = `localhost:${await freePort()}`;
  // For localhost, Caddy signs a certificate itself. These options keep it to its folder and to loopback.
  const options = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
  writeFileSync(
    join(folder, "Caddyfile"),
    `{\n${options}\n}\nimport ${inProject("node_modules/wordgrid/deploy/Caddyfile")}\n`,
  );
  const settings = {
    cwd: folder,
    env: { HOME: folder, WORDGRID_DOMAIN: domain, WORDGRID_PORT: new URL(server.url).port },
  };
  await output(findCaddy(), ["validate", "--config", "Caddyfile"], settings);
  const caddy = spawn(findCaddy(), ["run", "--config", "Caddyfile"], { ...settings, stdio: "ignore" });
  const closed = once(caddy, "close");
  try {
    const client = await playwright.request.newContext({
      baseURL: `https://${domain}/`,
      ignoreHTTPSErrors: true,
    });
    await expect(() => client.get("healthz")).toPass();
    const response = await client.get(`api/v1/cheatle/${DAY}.json`);
    expect([await response.json(), response.headers()["strict-transport-security"]]).toEqual([
      cheatleOf(),
      "max-age=31536000",
    ]);
    const postAs = async (address) =>
      (
        await client.post("api/v1/results", {
          data: cheatleResult([], 1),
          headers: { "X-Forwarded-For": address },
        })
      ).status();
    expect([await postAs("192.0.2.1"), await postAs("192.0.2.2")]).toEqual([200, 429]);

    const player = randomUUID();
    const { code } = (await askAs(server.url, player, "POST rooms", { game: "cheatle" })).body;
    const asking = { headers: { Authorization: `Bearer ${player}` }, rejectUnauthorized: false, family: 4 };
    const [events] = await once(get(`https://${domain}/api/v1/rooms/${code}/events`, asking), "response");
    let heard = "";
    events.on("data", (chunk) => (heard += chunk)).on("error", () => {});
    await askAs(server.url, player, `POST rooms/${code}/players`, { nickname: "Ann" });
    await expect.poll(() => heard).toContain('"nickname":"Ann"');
  } finally {
    caddy.kill("SIGKILL");
    await closed;
  }
});
