import { randomUUID } from "node:crypto";
import fc from "fast-check";
import * as v from "valibot";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { addDays, newestDay } from "../core/day.ts";
import { A_TO_Z } from "../core/text.ts";
import { dailySchemas } from "../protocol/puzzles.ts";
import { ProblemSchema } from "../protocol/results.ts";
import { askAs, cheatleResult, DAY, getJson, post } from "../testing/api.ts";
import { built } from "../testing/built.ts";
import { watchRoom } from "../testing/rooms.ts";
import { serverFor } from "../testing/servers.ts";
import { serve, wordgrid } from "../testing/wordgrid.ts";

const FRIEND = "https://games.example";
const server = await serve(["--rate-limit", "0", "--origin", `${FRIEND}/`]);
const { url } = server;
afterAll(() => server.stop());

async function expectProblem(response: Response, status: number, detail: string) {
  expect([response.status, response.headers.get("content-type")]).toEqual([
    status,
    "application/problem+json",
  ]);
  expect(response.headers.get("cache-control")).toBe("no-store");
  expect(v.parse(ProblemSchema, await response.json()).detail).toContain(detail);
}

async function serveForTest(args: string[]) {
  const own = await serve(args);
  onTestFinished(() => own.stop("SIGKILL"));
  return own;
}

describe("puzzles", () => {
  test.each([
    [`cheatle/${DAY}.json`, { game: "cheatle" }],
    [`griddle/7/${DAY}.json`, { game: "griddle", size: 7 }],
  ])("%s is the library's daily, as the schema describes it", async (path, kind) => {
    expect(v.parse(dailySchemas(A_TO_Z)[kind.game], await getJson(url, path))).toEqual(
      built.daily(await built.loadLexicon(), { ...kind, day: DAY }),
    );
  });

  test.each([
    ["cheatle/2025-12-31.json", 404, "before puzzle 1"],
    [`cheatle/${addDays(newestDay(Date.now()), 2)}.json`, 404, "has not begun"],
    ["cheatle/2026-02-30.json", 400, "is not a date"],
    ["cheatle/today.json", 400, "is not a date"],
    ["cheatle/%0d%0a%ff.json", 400, "is not a date"],
    [`griddle/8/${DAY}.json`, 400, "not a Griddle size"],
    ["standings/griddle/5/2025-01-01", 404, "before puzzle 1"],
    [`cheatle/${DAY}`, 404, "nothing to GET"],
    [`chess/${DAY}.json`, 404, "nothing to GET"],
  ])("%s is %i", async (path, status, detail) =>
    expectProblem(await fetch(`${url}api/v1/${path}`), status, detail),
  );

  test("are fit for a CDN", async () => {
    const get = (headers) => fetch(`${url}api/v1/cheatle/${DAY}.json`, { headers });
    const { headers } = await get({ "Accept-Encoding": "br, gzip" });
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": expect.stringMatching(/^public, max-age=\d+/),
      vary: "Accept-Encoding, Origin",
    });
    expect((await get({ "If-None-Match": `"other", ${headers.get("etag")}` })).status).toBe(304);
    expect((await get({ "If-None-Match": '"other"' })).status).toBe(200);
    expect((await get({ "Accept-Encoding": "gzip;q=0" })).headers.has("content-encoding")).toBe(false);
  });

  test("a walk through the archive holds up neither other requests nor a newer day", async () => {
    let walked = 0;
    const walk = Array.from({ length: 120 }, (_, offset) =>
      getJson(url, `cheatle/${addDays("2026-01-01", offset)}.json`).then(() => walked++),
    );
    await Promise.race(walk);
    await Promise.all([fetch(`${url}healthz`), getJson(url, "cheatle/2026-07-01.json")]);
    expect(walked).toBeLessThan(100);
    await Promise.all(walk);
  });
});

describe("a result is refused", () => {
  const good = cheatleResult([], 1000);
  test.each([
    ["{", 400, "not JSON"],
    [{ ...good, player: "me" }, 400, "player"],
    [{ ...good, game: "griddle" }, 400, "size"],
    [{ ...good, day: "2026-02-30" }, 400, "not a date"],
    [{ ...good, moves: [{ at: 1, word: "cat", finish: true }] }, 400, "moves.0"],
    [{ ...good, day: "2025-06-10" }, 404, "before puzzle 1"],
    [{ ...good, edition: 2 }, 409, "edition 1"],
    [{ ...good, lexicon: "00000000" }, 409, "lexicon"],
    [cheatleResult([]), 422, "unfinished"],
    [cheatleResult(["zzzz"], 1000), 422, "moves.0 is illegal"],
    [cheatleResult([], 600_001), 422, "time-up"],
    [{ ...good, moves: [{ at: 1, hint: 0 }, ...good.moves] }, 422, "no-hint-points"],
    [{ ...good, moves: [...good.moves, ...good.moves] }, 422, "game-over"],
  ])("%j with %i", async (body, status, detail) => expectProblem(await post(url, body), status, detail));

  test("if it is nested 20,000 deep", async () => {
    const deep = "[".repeat(20_000) + "]".repeat(20_000);
    for (const field of ["game", "moves"])
      await expectProblem(
        await post(url, JSON.stringify({ ...good, [field]: "@" }).replace('"@"', deep)),
        400,
        field,
      );
  });

  test("over 64 KB, with or without a stated length", async () => {
    const padded = (length) => JSON.stringify(good).padEnd(length);
    expect((await post(url, padded(65_536))).status).toBe(200);
    await expectProblem(await post(url, padded(65_537)), 413, "64 KB");
    const body = new Blob([padded(70_000)]).stream();
    await expectProblem(
      await fetch(`${url}api/v1/results`, { method: "POST", body, duplex: "half" }),
      413,
      "64 KB",
    );
  });

  test("or accepted, but never with a 500", async () => {
    const { top } = await getJson(url, `cheatle/${DAY}.json`);
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(-1, 1e300, 2 ** 53, "\0", "__proto__"),
    );
    const mostly = (usual) => fc.oneof({ arbitrary: usual, weight: 12 }, { arbitrary: odd, weight: 1 });
    const at = mostly(fc.constantFrom(0, 0, 0, 600_000));
    const move = fc.oneof(
      fc.record({ at, word: mostly(fc.constantFrom(...top)) }),
      fc.record({ at, hint: mostly(fc.nat(6)) }),
      fc.record({ at, finish: mostly(fc.constant(true)) }),
    );
    const nearlyRight = fc.record({
      player: mostly(fc.uuid()),
      game: mostly(fc.constantFrom("cheatle", "griddle")),
      size: mostly(fc.integer({ min: 3, max: 7 })),
      day: mostly(fc.constant(DAY)),
      moves: mostly(fc.array(move, { maxLength: 3 })),
    });
    const statuses = new Set();
    for (const body of fc.sample(
      fc.oneof(nearlyRight, nearlyRight, odd, fc.string({ unit: "binary" })),
      600,
    )) {
      statuses.add((await post(url, body)).status);
    }
    expect([...statuses].sort()).toEqual([200, 400, 422]);
  });
});

describe("floods", () => {
  const statusesFrom = async (root, addresses) => {
    const statuses = [];
    for (const address of addresses) {
      statuses.push((await post(root, cheatleResult([], 1), { "X-Forwarded-For": address })).status);
    }
    return statuses;
  };

  test("get 429 with Retry-After, whatever address they claim", async () => {
    const limited = await serverFor({ onTestFinished }, ":memory:", { rateLimit: 2 });
    expect(await statusesFrom(limited.url, ["192.0.2.1", "192.0.2.2", "192.0.2.3"])).toEqual([200, 200, 429]);
    const wait = Number((await post(limited.url, {})).headers.get("retry-after"));
    expect(wait >= 1 && wait <= 60).toBe(true);
    expect((await fetch(`${limited.url}api/v1/cheatle/${DAY}.json`)).status).toBe(200);
    expect(limited.log).toEqual([
      expect.stringMatching(/X-Forwarded-For.*--trust-proxy/),
      expect.stringMatching(/2 results in a minute.*--rate-limit/),
    ]);
  });

  test("of one kind hold up no other, and one player's hold up nobody else", async () => {
    const limited = await serverFor({ onTestFinished }, ":memory:", { rateLimit: 302 });
    const statusOf = async (...request) => (await askAs(limited.url, ...request)).status;
    const [flooder, statuses] = [randomUUID(), []];
    for (let sent = 0; sent < 310; sent++) statuses.push(await statusOf(flooder, "POST sync", { saves: {} }));
    for (const _ of [1, 2, 3]) statuses.push(await statusOf(randomUUID(), "POST sync", { saves: {} }));
    expect([statuses.indexOf(429), statuses.slice(-3)]).toEqual([300, [200, 200, 429]]);
    expect([
      await statusOf(flooder, "POST results", { ...cheatleResult([], 1), player: flooder }),
      await statusOf(flooder, "POST groups", { name: "Us", nickname: "Me" }),
      await statusOf(flooder, "POST pairings"),
      await statusOf(flooder, "POST rooms", { game: "cheatle" }),
    ]).toEqual([200, 201, 201, 201]);
  });

  test("of long logs stop at what one address may store in a day, and others can still post", async () => {
    const limited = await serveForTest(["--rate-limit", "0", "--storage-limit", "1", "--trust-proxy"]);
    const { words } = await getJson(url, `cheatle/${DAY}.json`);
    const longLog = () =>
      cheatleResult(
        words.slice(1).map(({ word }) => word),
        9000,
      );
    const postAs = (address, body) => post(limited.url, body, { "X-Forwarded-For": address });
    const first = longLog();
    let response = await postAs("192.0.2.1", first);
    for (let posts = 1; response.ok && posts < 1000; posts++) response = await postAs("192.0.2.1", longLog());
    expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(80_000);
    await expectProblem(response, 429, "1 MB in a day");
    const { players } = await (await postAs("192.0.2.1", first)).json();
    expect((players * JSON.stringify(first.moves).length) / 1e6).toBeCloseTo(0.95, 1);
    expect((await postAs("192.0.2.2", longLog())).status).toBe(200);
  });

  test("are counted by the proxy's own entry if it is trusted", async () => {
    const limited = await serverFor({ onTestFinished }, ":memory:", { rateLimit: 1, trustProxy: true });
    expect(await statusesFrom(limited.url, ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"])).toEqual([
      200, 200, 429,
    ]);
  });
});

test("only the given origins may use the API", async () => {
  const allowed = async (origin, method) =>
    (await fetch(`${url}api/v1/results`, { method, headers: { Origin: origin } })).headers.get(
      "access-control-allow-origin",
    );
  expect([await allowed(FRIEND, "OPTIONS"), await allowed(FRIEND, "POST")]).toEqual([FRIEND, FRIEND]);
  expect([await allowed("https://other.example", "OPTIONS"), await allowed("null", "POST")]).toEqual([
    null,
    null,
  ]);
  await allowed("https://other.example", "OPTIONS");
  await allowed("https://third.example", "OPTIONS");
  await expect
    .poll(() => server.stderr().match(/(?<=refused pages at )\S+(?=: .* --origin)/g))
    .toEqual(['"https://other.example"', '"https://third.example"']);
});

test("an origin that may use the API can read its streams, its refusals and a puzzle that is not modified", async () => {
  const player = randomUUID();
  const { code } = (await askAs(url, player, "POST rooms", { game: "cheatle" })).body;
  const get = (path, more) =>
    fetch(`${url}api/v1/${path}`, {
      headers: { Origin: FRIEND, Authorization: `Bearer ${player}`, ...more },
    });
  const answers = [
    await get(`rooms/${code}/events`),
    await get("rooms/BBBBBBB"),
    await get(`cheatle/${DAY}.json`, { "If-None-Match": "*" }),
  ];
  expect(answers.map(({ status, headers }) => [status, headers.get("access-control-allow-origin")])).toEqual(
    [200, 404, 304].map((status) => [status, FRIEND]),
  );
  expect(answers[1].headers.get("access-control-expose-headers")).toBe("Retry-After");
  expect(answers[0].headers.has("content-encoding")).toBe(false);
  const events = answers[0].body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await events.read()).value).toContain('"locked":false');
  await askAs(url, player, `POST rooms/${code}`, { locked: true });
  expect((await events.read()).value).toContain('"locked":true');
  await events.cancel();
});

test("a page's script goes out with Brotli, and is kept for good", async () => {
  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(`${url}cheatle/`)).text());
  const { headers } = await fetch(url + script, { headers: { "Accept-Encoding": "gzip, deflate, br" } });
  expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
    "br",
    expect.stringContaining("immutable"),
  ]);
});

test.each([
  ["", 200, "text/html"],
  ["cheatle/?day=x", 200, "text/html"],
  ["manifest.webmanifest", 200, "application/manifest+json"],
  ["healthz", 200, "text/plain"],
  ["nowhere/at/all", 404, "text/html"],
  ["..%2fpackage.json", 404, "text/html"],
])("/%s is %i %s, with the security headers", async (path, status, type) => {
  const response = await fetch(url + path, { headers: { Accept: "text/html" } });
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toContain(type);
  expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
});

test("a page without its last slash is redirected with its query", async () => {
  expect((await fetch(`${url}griddle?size=7`)).url).toBe(`${url}griddle/?size=7`);
});

test("links unfurl with a title and, given the site's address, an image", async () => {
  const page = async (root) => (await fetch(`${root}cheatle/`)).text();
  expect(await page(url)).toContain('property="og:title" content="Cheatle');
  expect(await page(url)).not.toContain("og:image");
  const known = await serveForTest(["--site-url", FRIEND]);
  expect(await page(known.url)).toContain(`property="og:image" content="${FRIEND}/preview.png"`);
  expect((await fetch(`${url}preview.png`)).headers.get("content-type")).toBe("image/png");
});

test("no line of the log holds a secret, a code or an invitation", async () => {
  const player = randomUUID();
  const make = async (path, body) => (await askAs(url, player, `POST ${path}`, body)).body;
  const { code } = await make("pairings");
  const { invite } = await make("groups", { name: "Us", nickname: "Me" });
  const room = (await make("rooms", { game: "cheatle" })).code;
  for (const path of [`pairings/${code}`, `invites/${invite}`, `rooms/${room}`])
    await askAs(url, player, `GET ${path}`);
  (await watchRoom(url, player, room)).request.destroy();
  await fetch(`${url}room/?code=${room}`);
  await askAs(url, player, `GET me?player=${player}`);
  await expect.poll(server.stderr).toMatch(/GET \/api\/v1\/me\?player=… 200/);
  expect(server.stderr()).toMatch(/GET \/api\/v1\/invites\/… 200/);
  expect(server.stderr()).not.toMatch(new RegExp(`${code}|${invite}|${room}|[0-9a-f]{8}-[0-9a-f]{4}-`));
});

test.each([
  ["SIGINT", [], /^\S+Z POST \/api\/v1\/pairings 201 \d+ms\n$/],
  ["SIGTERM", ["--no-log"], /^$/],
])("%s stops the server cleanly; with %j the log is %s", async (signal, args, log) => {
  const own = await serve(args);
  await askAs(own.url, randomUUID(), "POST pairings");
  expect(await own.stop(signal)).toBe(0);
  expect(own.stderr()).toMatch(log);
});

test("a port that is in use gets one line", async () => {
  const { code, stderr } = await wordgrid([
    "serve",
    "--host",
    "127.0.0.1",
    "--port",
    new URL(url).port,
    "--database",
    ":memory:",
  ]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^wordgrid: cannot listen .* in use.*\n$/)]);
});
