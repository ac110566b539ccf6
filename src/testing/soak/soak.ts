/**
 * Runs several server processes on one database, under a mixed load, through one fault after another. After each, every
 * process must recover by itself, and then answer everything. The seed fixes the faults and each user's choices.
 */
import { strictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { type Random, seededRandom, shuffled } from "../../core/random.ts";
import type { Mend, TestDatabase } from "../databases.ts";
import { eventually, type Served, serve, steppingBy } from "../wordgrid.ts";
import { type Activity, anyOf, network, Unavailable } from "./activity.ts";
import { groupsActivity } from "./groups.ts";
import { roomsActivity } from "./rooms.ts";
import { standingsActivity } from "./standings.ts";
import { syncActivity } from "./sync.ts";

/** A feature that stores anything adds its activity here. */
const ACTIVITIES: readonly ((server: string, database: TestDatabase) => Promise<Activity>)[] = [
  standingsActivity,
  syncActivity,
  groupsActivity,
  roomsActivity,
];

export interface SoakOptions {
  readonly database: TestDatabase;
  readonly seed: string;
  readonly processes: number;
  /** Every fault comes up this many times. With 0 there is only the calm load. */
  readonly rounds: number;
  readonly longestFaultMs: number;
  /** The load runs this long with no fault, at the start and after each recovery. */
  readonly calmMs: number;
  /** This command is tested in place of this checkout's. */
  readonly cli?: string | undefined;
  report?(line: string): void;
}

export interface SoakTotals {
  faults: number;
  steps: number;
  /** This many steps met a 503 or no answer, all of them during a fault. */
  refused: number;
}

const USERS = 8;

const TIDY_OFTEN = `const later = setTimeout;
  globalThis.setTimeout = (run, ms, ...rest) => later(run, [300000, 3600000].includes(ms) ? 100 : ms, ...rest);`;
/** These flags make a server tidy ten times a second, by a clock that can be stepped. */
const STEPPING_CLOCK = [
  ...steppingBy(0, 365 * 86_400_000, -3_600_000),
  ...["--import", `data:text/javascript,${encodeURIComponent(TIDY_OFTEN)}`],
];
const CLOCK_FAULT = "a clock steps a year ahead, and then an hour behind";

/** Throws at the first thing that is wrong, and names the fault that came before it. */
export async function soak(options: SoakOptions): Promise<SoakTotals> {
  const { database, seed, calmMs } = options;
  const flags = ["--database", database.location, "--rate-limit", "0", "--no-log"];
  const startServer = (): Promise<Served> => serve(flags, options.cli, STEPPING_CLOCK);
  const servers = await Promise.all(Array.from({ length: options.processes }, startServer));
  const urls = (): string[] => servers.map(({ url }) => url);
  const random = seededRandom(seed);
  const totals: SoakTotals = { faults: 0, steps: 0, refused: 0 };
  let lastFault = "the start";

  try {
    const activities = await Promise.all(ACTIVITIES.map((begin) => begin(urls()[0] as string, database)));

    const underLoad = async (fault: string | undefined, meanwhile: () => Promise<unknown>): Promise<void> => {
      const active = activities.filter(({ needsClock }) => !(needsClock && fault === CLOCK_FAULT));
      let going = true;
      const user = async (choices: Random): Promise<void> => {
        for (; going; totals.steps++) {
          await anyOf(active, choices)
            .act(urls(), choices)
            .catch((error: unknown) => {
              if (!fault || !(error instanceof Unavailable)) throw error;
              totals.refused++;
              return sleep(50);
            });
        }
      };
      const users = Array.from({ length: USERS }, () => user(seededRandom(`${seed}/${random(2 ** 30)}`)));
      const pace = meanwhile().finally(() => {
        going = false;
      });
      // Even after a failure the fault is mended, or the database could not be shut down.
      for (const outcome of await Promise.allSettled([...users, pace])) {
        if (outcome.status === "rejected") throw outcome.reason;
      }
    };

    const calmAndVerify = async (): Promise<void> => {
      await underLoad(undefined, () => sleep(calmMs));
      for (const activity of activities) await activity.verify(urls());
    };

    await calmAndVerify();
    const faults = Object.entries({
      ...processFaults(servers, startServer, random),
      ...databaseFaults(database),
    });
    for (let round = 0; round < options.rounds; round++) {
      for (const [name, cause] of shuffled(faults, random)) {
        const length = random(options.longestFaultMs);
        lastFault = `"${name}" for ${length} ms`;
        await underLoad(name, async () => {
          await sleep(50 + random(100));
          const mend = await cause();
          await sleep(length);
          await mend();
        });
        const choices = seededRandom(`${seed}/recovery/${totals.faults++}`);
        for (const url of urls()) {
          for (const activity of activities)
            await eventually(() => activity.act([url], choices), Unavailable);
        }
        await calmAndVerify();
        options.report?.(`recovered from ${lastFault}, after ${totals.steps} steps in all`);
      }
    }
    for (const server of servers) strictEqual(await server.stop(), 0, "a process did not stop cleanly");
    return totals;
  } catch (error) {
    const logs = servers.map((server) => server.stderr()).join("");
    throw new Error(`seed ${seed}, after ${lastFault}: ${(error as Error).message}\n${logs}`, {
      cause: error,
    });
  } finally {
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  }
}

type Faults = Readonly<Record<string, () => Promise<Mend>>>;

function databaseFaults(database: TestDatabase): Faults {
  return { "another program holds a lock": database.lock, ...database.outages };
}

/** A process that ends is started again, as pm2 would. The others are never touched. */
function processFaults(servers: Served[], startServer: () => Promise<Served>, random: Random): Faults {
  const end = async (signal: NodeJS.Signals, places: readonly number[]): Promise<Mend> => {
    const codes = await Promise.all(places.map((place) => servers[place]?.stop(signal)));
    if (signal === "SIGTERM") strictEqual(codes[0], 0, "a process did not stop cleanly");
    return () => Promise.all(places.map(async (place) => servers.splice(place, 1, await startServer())));
  };
  return {
    "a process is killed": () => end("SIGKILL", [random(servers.length)]),
    "a process is reloaded": () => end("SIGTERM", [random(servers.length)]),
    "every process is killed": () => end("SIGKILL", [...servers.keys()]),
    "a process freezes": async () => {
      const { child } = anyOf(servers, random);
      child.kill("SIGSTOP");
      return () => child.kill("SIGCONT");
    },
    [CLOCK_FAULT]: async () => {
      const { child, url } = anyOf(servers, random);
      // A signal is handled before the next request, and each reading lasts for a few tidyings.
      const step = (): Promise<unknown> => {
        child.kill("SIGUSR2");
        return sleep(300).then(() => fetch(`${url}healthz`));
      };
      await step();
      return () => step().then(step);
    },
    "answers are lost": async () => {
      const losses = seededRandom(`${random(2 ** 30)}`);
      network.losesAnswer = () => losses(4) === 0;
      await sleep(500);
      return () => {
        network.losesAnswer = () => false;
      };
    },
  };
}
