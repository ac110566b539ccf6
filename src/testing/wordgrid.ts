/** Runs the built command line as its users do. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../", import.meta.url));
export const CLI: string = join(ROOT, "dist/cli/main.js");

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export async function wordgrid(
  args: readonly string[],
  input: string | Buffer = "",
  nodeFlags: readonly string[] = [],
): Promise<Finished> {
  const child = spawn(process.execPath, [...nodeFlags, CLI, ...args]);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr };
}

/** Node's flags for a command that takes this for today, so that an export deals only so many days. */
export function asOf(day: string): string[] {
  const [year, month, date] = day.split("-").map(Number) as [number, number, number];
  const clock = `Object.assign(Date.prototype,{getFullYear:()=>${year},getMonth:()=>${month - 1},getDate:()=>${date}})`;
  return ["--import", `data:text/javascript,${clock}`];
}

/** Node's flags for a server whose clock stands still, so that a fixture's rooms and codes never run out. */
export function stoppedAt(time: string): string[] {
  return ["--import", `data:text/javascript,Date.now=()=>${Date.parse(time)}`];
}

/** Node's flags for a server whose clock is out by the first of these milliseconds, and by the next at each SIGUSR2. */
export function steppingBy(...offsets: number[]): string[] {
  const clock = `const [now, offsets] = [Date.now, [${offsets}]];
    Date.now = () => now() + offsets[0];
    process.on("SIGUSR2", () => offsets.push(offsets.shift()));`;
  return ["--import", `data:text/javascript,${encodeURIComponent(clock)}`];
}

/** Node's flags for a server whose clock runs on from noon of this day, so that the day's week is open to its groups. */
export function startingOn(day: string): string[] {
  return steppingBy(Date.parse(`${day}T12:00Z`) - Date.now());
}

export interface Served {
  readonly url: string;
  readonly child: ChildProcess;
  stderr(): string;
  /** Gives the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a server on a free port, with a database in memory unless `args` names another. */
export async function serve(
  args: readonly string[] = [],
  cli: string = CLI,
  nodeFlags: readonly string[] = [],
): Promise<Served> {
  const defaults = ["--host", "127.0.0.1", "--port", "0", "--database", ":memory:"];
  const child = spawn(process.execPath, [...nodeFlags, cli, "serve", ...defaults, ...args]);
  const closed = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-100_000);
  });
  const [first] = await Promise.race([once(child.stdout, "data"), closed]);
  const url = /http:\S+/.exec(String(first))?.[0];
  if (!url) throw new Error(`The server did not start: ${stderr}`);
  return {
    url,
    child,
    stderr: () => stderr,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}

/** A server with no limits and no request log, which ends with the test. */
export async function serveOn(
  test: { onTestFinished(cleanUp: () => Promise<void>): void },
  database: string,
  ...args: string[]
): Promise<Served> {
  const server = await serve(["--database", database, "--rate-limit", "0", "--no-log", ...args]);
  test.onTestFinished(async () => void (await server.stop("SIGKILL")));
  return server;
}

/** Tries until an attempt works, or the patience runs out. Only errors of the kind given are tried again. */
export async function eventually<Value>(
  attempt: () => Promise<Value>,
  passing: new () => Error = Error,
  patienceMs: number = 30_000,
): Promise<Value> {
  for (const deadline = performance.now() + patienceMs; ; await sleep(10)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof passing) || performance.now() > deadline) throw error;
    }
  }
}

export interface Scratch {
  readonly path: string;
  remove(): void;
}

export function scratchFolder(): Scratch {
  const path = mkdtempSync(join(tmpdir(), "wordgrid-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

const NOBODY = 65_534;

/** Options for a child process that must not run as root. */
export const NOT_ROOT: { readonly uid?: number; readonly gid?: number } =
  process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
