import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { findPostgres } from "./programs.ts";
import { freePort, NOT_ROOT, scratchFolder } from "./wordgrid.ts";

export interface Postgres {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  start(): void;
  /** As a crash would. */
  stop(): void;
  remove(): void;
}

/** A throwaway PostgreSQL on loopback. */
export async function startPostgres(): Promise<Postgres> {
  const folder = scratchFolder();
  chmodSync(folder.path, 0o777);
  const data = join(folder.path, "data");
  const port = await freePort();
  const run = (program: "initdb" | "pg_ctl", ...args: string[]): void => {
    const options = { ...NOT_ROOT, cwd: folder.path, env: { ...process.env, LC_ALL: "C" } };
    execFileSync(findPostgres(program) ?? program, ["-D", data, ...args], { ...options, stdio: "pipe" });
  };
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  const start = (): void => run("pg_ctl", "start", "--wait", "-l", join(folder.path, "log"), "-o", settings);
  const stop = (): void => run("pg_ctl", "stop", "--wait", "-m", "immediate");
  run("initdb", "--username=wordgrid", "--auth=trust", "--no-sync");
  start();

  const urlOf = (name: string): string => `postgres://wordgrid@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    start,
    stop,
    async createDatabase() {
      const name = `test${++databases}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return urlOf(name);
    },
    remove() {
      stop();
      folder.remove();
    },
  };
}
