import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { boardOf, rollDice } from "../cheatle/dice.ts";
import { seededRandom } from "../core/random.ts";
import { ENGLISH } from "../languages/en/tiles.ts";
import { findProgram } from "../testing/programs.ts";
import { asOf, CLI, ROOT, scratchFolder, wordgrid } from "../testing/wordgrid.ts";
import { runInOrder } from "./threads.ts";

// Workers run the build, so the class of their refusals is the built one.
const INPUT_ERROR = pathToFileURL(join(ROOT, "dist/core/input-error.js")).href;

const folder = scratchFolder();
afterAll(folder.remove);

/** Names the thread that did each job. In a worker, "refuse" is refused, and with the setup "broken" nothing starts. */
const taskFile = join(folder.path, "dist-task.mjs");
writeFileSync(
  taskFile,
  `import { setTimeout as sleep } from "node:timers/promises";
  import { threadId } from "node:worker_threads";
  import { InputError } from ${JSON.stringify(INPUT_ERROR)};
  export default {
    module: ${JSON.stringify(pathToFileURL(taskFile).href)},
    prepare({ home, fault }) {
      if (threadId !== home && fault === "broken") throw new Error("no room");
      return async (job) => {
        await sleep(job % 3);
        if (threadId !== home && fault === "refuse") throw new InputError(String(job));
        return { job, threadId };
      };
    },
  };`,
);
const { default: task } = await import(taskFile);
const { threadId: home } = await import("node:worker_threads");

function* endless(onTake = () => {}) {
  for (let job = 0; ; job++) {
    onTake();
    yield job;
  }
}

test("three workers all work, results keep their order, and an endless input is read only a little ahead", async () => {
  const threads = new Set();
  let [taken, given, furthestAhead] = [0, 0, 0];
  const jobs = endless(() => taken++);
  for await (const { job, threadId } of runInOrder(task, { home }, jobs, 3)) {
    expect(job).toBe(given++);
    furthestAhead = Math.max(furthestAhead, taken - given);
    if (threads.add(threadId).size === 3 && given > 300) break;
  }
  expect(furthestAhead).toBeLessThan(100);
});

test("a worker's refusal comes as an InputError, after every earlier result", async () => {
  let given = 0;
  const run = async () => {
    for await (const _ of runInOrder(task, { home, fault: "refuse" }, endless(), 2)) given++;
  };
  const error = await run().catch((thrown) => thrown);
  expect([error.name, error.message]).toEqual(["InputError", String(given)]);
});

test("work goes on without a thread that cannot start", async () => {
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  let givenSince = 0;
  for await (const { threadId } of runInOrder(task, { home, fault: "broken" }, endless(), 2)) {
    expect(threadId).toBe(home);
    if (stderr.mock.calls.length > 0 && ++givenSince === 20) break;
  }
  expect(stderr.mock.calls).toEqual([[expect.stringMatching(/another failed: no room\n$/)]]);
  stderr.mockRestore();
});

test("a short run starts few threads, however many it may have", async () => {
  let started = 0;
  const count = () => started++;
  process.on("worker", count);
  for (const jobs of [[1], [1, 2]]) for await (const _ of runInOrder(task, { home }, jobs, 256));
  process.off("worker", count);
  expect([1, 2]).toContain(started);
});

test("jobs that each wait for the last result are all answered, and start no thread", async () => {
  let answered = () => {};
  async function* oneAtATime() {
    for (let job = 0; job < 200; job++) {
      const answer = new Promise((resolve) => (answered = resolve));
      yield job;
      await answer;
    }
  }
  const threads = [];
  for await (const { threadId } of runInOrder(task, { home }, oneAtATime(), 2)) {
    threads.push(threadId);
    answered();
  }
  expect(threads).toEqual(Array(200).fill(home));
});

const random = seededRandom("threads");
const rolls = (count) => Array.from({ length: count }, () => boardOf(rollDice(ENGLISH, random)).letters);

async function expectSameWithThreads(args, input = "", read = (_threads) => "") {
  const run = async (threads) => {
    const flags = [...args.map((arg) => arg.replace("THREADS", threads)), "--threads", threads];
    const { code, stdout, stderr } = await wordgrid(flags, input, asOf("2026-01-05"));
    return { code, stdout, mistakes: stderr.match(/line \d+/g), files: read(threads) };
  };
  const [one, two] = await Promise.all(["1", "2"].map(run));
  expect(two).toEqual(one);
  return one;
}

test("solve gives the same answers and mistakes with threads", async () => {
  const lines = rolls(10_000).map((board, index) => (index % 1000 === 999 ? "cats/qite" : board));
  const { code, stdout, mistakes } = await expectSameWithThreads(
    ["solve", "cheatle", "-", "--totals"],
    lines.join("\n"),
  );
  expect([code, stdout.split("\n").length, mistakes.length]).toEqual([2, 9991, 10]);
});

test("export writes the same files with threads", async () => {
  const read = (threads) => {
    const inSite = (path) => readFileSync(join(folder.path, threads, path), "utf8");
    const paths = inSite(".wordgrid-files").split("\n");
    return paths.map((path) => (path.startsWith("api/") ? inSite(path) : path));
  };
  const args = ["export", join(folder.path, "THREADS"), "--days", "0", "--language", "de,en"];
  const { code, files } = await expectSameWithThreads(args, "", read);
  expect([code, files.filter((file) => file.startsWith('{"game"')).length]).toEqual([0, 2 * 5 * 6]);
});

test.skipIf(process.platform !== "linux" || !findProgram(["script"]))(
  "daily shows a terminal the same boards, in colour, with threads",
  () => {
    const shown = (threads) => {
      const command = `"${process.execPath}" "${CLI}" daily cheatle --day 2026-01-01 --days 10 --threads ${threads}`;
      const env = { TERM: "xterm-256color" };
      return execFileSync(findProgram(["script"]), ["-qec", command, "/dev/null"], { encoding: "utf8", env });
    };
    const one = shown(1);
    expect(one).toContain("\x1b[1mCheatle #10");
    expect(shown(2)).toBe(one);
  },
);

test("a program that sends boards and waits gets every answer, before and after threads start", async () => {
  const child = spawn(process.execPath, [CLI, "solve", "cheatle", "-", "--totals", "--threads", "2"]);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const count of [1, 1, 6000, 1, 1500, 1]) {
    const boards = rolls(count);
    child.stdin.write(`${boards.join("\n")}\n`);
    const answered = [];
    for (const _ of boards) answered.push((await answers.next()).value.split(" ")[0].replaceAll("/", ""));
    expect(answered).toEqual(boards);
  }
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});
