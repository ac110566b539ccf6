/** Reports on a million results beside a running server, and weighs what a year of players leaves in the database. */
import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { addDays } from "../src/core/day.ts";
import type { Report } from "../src/server/admin/report.ts";
import { cheatleResult, post } from "../src/testing/api.ts";
import { POSTGRES, SQLITE } from "../src/testing/databases.ts";
import { CLI, serve, stoppedAt, wordgrid } from "../src/testing/wordgrid.ts";
import { DAILY_PLAYERS, FIRST_BUSY_DAY, fillDays } from "./busy-site.ts";
import { figure, median, millisecondsOf, type Row } from "./measure.ts";

const DAYS = 500;
const RUNS = 3;
const CLOCK = stoppedAt(`${addDays(FIRST_BUSY_DAY, DAYS)}T12:00Z`);
const PRINT_CPU = [
  "--import",
  `data:text/javascript,import{isMainThread}from"node:worker_threads";isMainThread&&process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))`,
];

export async function benchReport(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of [SQLITE, POSTGRES].filter(({ installed }) => installed)) {
    const host = await kind.start();
    try {
      const database = await host.create();
      await fillDays(database, DAYS);
      rows.push(...(await measureReport(kind.name, database.location)));
    } finally {
      await host.remove();
    }
  }
  return rows;
}

export async function measureReport(name: string, location: string): Promise<Row[]> {
  const server = await serve(["--database", location, "--rate-limit", "0", "--no-log"], CLI, CLOCK);
  const postWhile = async (work: Promise<unknown>): Promise<number[]> => {
    const times: number[] = [];
    let isOver = false;
    void Promise.allSettled([work]).then(() => (isOver = true));
    for (; !isOver; await sleep(50)) {
      const postOne = async () => deepStrictEqual((await post(server.url, cheatleResult([], 1))).status, 200);
      times.push(await millisecondsOf(postOne));
    }
    return times;
  };
  try {
    await postWhile(sleep(1000));
    const quiet = await postWhile(sleep(3000));
    const running = reportRuns(location);
    const busy = await postWhile(running);
    const { seconds, cpu, report } = await running;
    const aYear = (report.database.bytes * 365) / DAYS;
    return [
      [
        `Report on a million results in ${name}`,
        `${figure(seconds)} s, with ${figure(cpu)} s of the command's CPU. A post meanwhile: median ${figure(median(busy))} ms and worst ${figure(Math.max(...busy))}, against ${figure(median(quiet))} and ${figure(Math.max(...quiet))} with no report`,
        "5 s, and no post held up",
      ],
      [`A year of ${figure(DAILY_PLAYERS)} daily players in ${name}`, `${figure(aYear / 1e9)} GB`, "None"],
    ];
  } finally {
    await server.stop();
  }
}

/** Throws if a report is wrong. */
async function reportRuns(location: string): Promise<{ seconds: number; cpu: number; report: Report }> {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const began = performance.now();
    const args = ["admin", "report", "--json", "--database", location];
    const { stdout, stderr } = await wordgrid(args, "", [...CLOCK, ...PRINT_CPU]);
    const seconds = (performance.now() - began) / 1000;
    const { user, system } = JSON.parse(/\{.*\}/.exec(stderr)?.[0] ?? "") as NodeJS.CpuUsage;
    const report = JSON.parse(stdout) as Report;
    const full = report.days.filter(
      ({ players, results }) => players === DAILY_PLAYERS && results === 2 * players,
    );
    deepStrictEqual([full.length, report.unknownResults], [DAYS, 0]);
    runs.push({ seconds, cpu: (user + system) / 1e6, report });
  }
  return runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1] as (typeof runs)[number];
}
