/** The store under strain: a mixed load on two processes, and puzzles while the database is locked. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cheatleResult, DAY, getJson, post } from "../src/testing/api.ts";
import { sqliteFile } from "../src/testing/databases.ts";
import { soak } from "../src/testing/soak/soak.ts";
import { serve } from "../src/testing/wordgrid.ts";
import { figure, median, millisecondsOf, type Row } from "./measure.ts";

const WAITING_POSTS = 150;

export async function benchStore(folder: string): Promise<Row[]> {
  return [await mixedLoad(join(folder, "mixed.db")), await underLock(join(folder, "locked.db"))];
}

/** The soak throws at the first 503, stale read or disagreement. */
async function mixedLoad(file: string): Promise<Row> {
  const calm = { processes: 2, rounds: 0, longestFaultMs: 0, calmMs: 60_000 };
  const { steps, refused } = await soak({ ...calm, database: sqliteFile(file), seed: "bench" });
  return [
    "Post, sync, join and read for a minute, through two processes on one file",
    `${figure(steps)} steps, ${refused} refused`,
    "None refused",
  ];
}

async function underLock(file: string): Promise<Row> {
  const server = await serve(["--database", file, "--rate-limit", "0"]);
  const sample = async (): Promise<number[]> => {
    const times: number[] = [];
    for (const end = performance.now() + 3000; performance.now() < end; await sleep(10))
      times.push(await millisecondsOf(() => getJson(server.url, `cheatle/${DAY}.json`)));
    return times;
  };
  try {
    await post(server.url, cheatleResult([], 1));
    const free = await sample();
    const unlock = await sqliteFile(file).lock();
    const posts = Array.from({ length: WAITING_POSTS }, () => post(server.url, cheatleResult([], 1)));
    // This process is busy sending them at first, which would count against the server.
    await sleep(500);
    const locked = await sample();
    await Promise.all(posts).finally(unlock);
    return [
      `Get a cached puzzle with the file locked and ${WAITING_POSTS} posts waiting`,
      `${figure(median(locked) / median(free))} times as long as with no lock; worst of ${locked.length} ${figure(Math.max(...locked))} ms`,
      "100 ms",
    ];
  } finally {
    await server.stop();
  }
}
