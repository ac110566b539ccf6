/** Sync in Chromium, with ten years of history and with none, and a large group's week among many other results. */
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { addDays } from "../src/core/day.ts";
import { type Daily, dailyName, KINDS, resultsName } from "../src/play/puzzle.ts";
import { MOST_MEMBERS } from "../src/protocol/groups.ts";
import { shedLogs } from "../src/saves/collection.ts";
import { memoryStore } from "../src/saves/store.ts";
import { askAs, getJson, post } from "../src/testing/api.ts";
import { DATABASE_KINDS, type TestDatabase } from "../src/testing/databases.ts";
import { CHROME_FLAGS, findChrome } from "../src/testing/programs.ts";
import { everyDaily } from "../src/testing/saves.ts";
import { CLI, type Served, serve, stoppedAt } from "../src/testing/wordgrid.ts";
import { alternate, figure, millisecondsOf, type Row } from "./measure.ts";

const MONDAY = "2026-06-08";

export async function benchTogether(folder: string): Promise<Row[]> {
  const rows = await syncing(join(folder, "sync.db"));
  for (const kind of DATABASE_KINDS.slice(0, 2).filter(({ installed }) => installed)) {
    const host = await kind.start();
    rows.push(await weekAtScale(kind.name, await host.create(), await host.create()).finally(host.remove));
  }
  return rows;
}

async function syncing(database: string): Promise<Row[]> {
  // With the usual limits, which a first sync must fit within.
  const server = await serve(["--database", database, "--no-log"]);
  const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
  try {
    const history = everyDaily(3653, "0123abcd");
    shedLogs(memoryStore(history));
    const player = randomUUID();
    const long = await deviceOf(browser, server.url, player, history);
    const up = await millisecondsOf(() => long.sync(true));
    const empty = await deviceOf(browser, server.url, player, new Map());
    const down = await millisecondsOf(() => empty.sync(true));
    if ((await empty.page.evaluate<number>("localStorage.length")) < history.size)
      throw new Error("saves are missing");

    const short = await deviceOf(browser, server.url, randomUUID(), new Map());
    await short.sync(true);
    const [none, tenYears] = await alternate([() => short.sync(false), () => long.sync(false)], 41);
    return [
      [
        "A first sync of ten years of every daily",
        `${figure(up / 1000)} s up, ${figure(down / 1000)} s down`,
        "10 s",
      ],
      [
        "A later sync of one game, with ten years of history",
        `${figure(tenYears / none)} times as long as with none: ${figure(tenYears)} ms`,
        "The same",
      ],
    ];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

/** Changes a save, or asks for all to be sent, and times the sync that follows, up to when the page records it. */
const TIME_A_SYNC = `async (first) => {
  const state = () => JSON.parse(localStorage["wordgrid:sync"]);
  const key = "wordgrid:cheatle:0123abcd:2040-01-01:abc/abc/abc";
  localStorage[key] = JSON.stringify([1, 1, "2040-01-01", 0, null, Date.now() + ":-"]);
  localStorage["wordgrid:unsynced"] = key + " ";
  localStorage["wordgrid:sync"] = JSON.stringify(first ? { run: "", sentUpTo: "" } : { ...state(), syncedAt: undefined });
  const start = performance.now();
  dispatchEvent(new Event("focus"));
  const { port1, port2 } = new MessageChannel();
  await new Promise((synced) => {
    port1.onmessage = () => (state().syncedAt ? synced() : first ? setTimeout(() => port2.postMessage(0), 20) : port2.postMessage(0));
    port2.postMessage(0);
  });
  return performance.now() - start;
}`;

interface Device {
  readonly page: Page;
  sync(first: boolean): Promise<number>;
}

async function deviceOf(
  browser: Browser,
  url: string,
  player: string,
  saves: Map<string, string>,
): Promise<Device> {
  const page = await browser.newPage({ baseURL: url, serviceWorkers: "block" });
  await page.goto("healthz");
  const entries = JSON.stringify([...saves, ["wordgrid:player", player]]);
  await page.evaluate(`for (const [key, value] of ${entries}) localStorage.setItem(key, value)`);
  await page.goto("cheatle/", { waitUntil: "networkidle" });
  await page.waitForTimeout(1000);
  return { page, sync: (first) => page.evaluate<number>(`(${TIME_A_SYNC})(${first})`) };
}

async function weekAtScale(name: string, few: TestDatabase, many: TestDatabase): Promise<Row> {
  const servers: Served[] = [];
  const prepare = async (database: TestDatabase, others: number): Promise<() => Promise<number>> => {
    const server = await serve(
      ["--database", database.location, "--rate-limit", "0", "--no-log"],
      CLI,
      stoppedAt(addDays(MONDAY, 6)),
    );
    servers.push(server);
    const { id, owner, dailies } = await busyGroup(server.url);
    const puzzles = dailies.map((daily) => `('${resultsName(daily)}')`);
    // Straight into the table, for the same dailies. The week's table does not read the tallies.
    await database.execute(`
      with recursive counting(n) as (select 1 union all select n + 1 from counting where n < ${Math.ceil(others / puzzles.length)}),
        puzzles(name) as (values ${puzzles})
      insert into results select name, cast(cast(n as bigint) * 2654435761 % 4294967296 as text) || '-stranger', 0, '[]',
        '${MONDAY}', 0, 0, 0, null
      from puzzles, counting`);
    return () =>
      millisecondsOf(async () => {
        const { status } = await askAs(server.url, owner, `GET groups/${id}/weeks/${MONDAY}`);
        if (status !== 200) throw new Error(`the week's table got ${status}`);
      });
  };
  try {
    const [small, large] = await alternate([await prepare(few, 1000), await prepare(many, 1_000_000)], 21);
    return [
      `A week's table of ${MOST_MEMBERS} members among a million other results, in ${name}`,
      `${figure(large / small)} times as long as among 1,000: ${figure(large)} ms`,
      "2 times",
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** A full group, in which everyone has played Cheatle and one Griddle on each day of a week. */
async function busyGroup(url: string): Promise<{ id: string; owner: string; dailies: Daily[] }> {
  const ids = [0, 1, 2, 3, 4, 5, 6].flatMap((offset) =>
    KINDS.slice(0, 2).map((kind) => ({ ...kind, day: addDays(MONDAY, offset) })),
  );
  const dailies = await Promise.all(ids.map((id) => getJson<Daily>(url, `${dailyName(id)}.json`)));
  const players = Array.from({ length: MOST_MEMBERS }, () => randomUUID());
  const owner = players[0] as string;
  const made = await askAs(url, owner, "POST groups", { name: "Bench", nickname: "Owner" });
  const { id, invite } = made.body as { id: string; invite: string };
  for (const [place, player] of players.entries()) {
    await askAs(url, player, `POST invites/${invite}`, { nickname: `No. ${place}` });
    const posts = dailies.map(async ({ words }, index) => {
      const moves = [...words.slice(2, 6).map(({ word }) => ({ at: 0, word })), { at: place, finish: true }];
      if (!(await post(url, { ...ids[index], player, moves })).ok) throw new Error("a result was refused");
    });
    await Promise.all(posts);
  }
  return { id, owner, dailies };
}
