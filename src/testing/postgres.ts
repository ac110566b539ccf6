/** Starts a throwaway PostgreSQL, and a PgBouncer in front of it, both on loopback. */
import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findPgBouncer, findPostgres } from "./programs.ts";
import { eventually, freePort, NOT_ROOT, scratchFolder } from "./wordgrid.ts";

export interface Service {
  start(): Promise<void>;
  /** Stops the service as a crash would. */
  stop(): Promise<void>;
  remove(): Promise<void>;
}

export interface Postgres extends Service {
  readonly port: number;
  /** This file holds its self-signed certificate, which names `localhost`. */
  readonly certificate: string;
  createDatabase(): Promise<string>;
  /** Stops every one of its processes where it stands, and gives a function that lets them go on. */
  freeze(): Promise<() => void>;
}

const execute = promisify(execFile);

export async function runSql(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** Gives the URL of a new, empty database in the PostgreSQL at this port. */
export async function createDatabase(port: number): Promise<string> {
  const [root, name] = [`postgres://wordgrid@127.0.0.1:${port}/`, `test${randomBytes(6).toString("hex")}`];
  await runSql(`${root}postgres`, `create database ${name}`);
  return root + name;
}

/** With `tls`, it accepts TLS, and the user `secure` may not connect without. The user `bound` needs a password. */
export async function startPostgres({ tls = false } = {}): Promise<Postgres> {
  const folder = scratchFolder();
  chmodSync(folder.path, 0o777);
  const data = join(folder.path, "data");
  const port = await freePort();
  const options = { ...NOT_ROOT, cwd: folder.path, env: { ...process.env, LC_ALL: "C" } };
  const run = async (program: "initdb" | "pg_ctl", ...args: string[]): Promise<void> => {
    await execute(findPostgres(program) ?? program, ["-D", data, ...args], options);
  };
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c ssl=${tls}`;
  const start = (): Promise<void> => run("pg_ctl", "start", "--wait", "-l", "log", "-o", settings);
  const stop = (): Promise<void> => run("pg_ctl", "stop", "--wait", "-m", "immediate");

  await run("initdb", "--username=wordgrid", "--auth=trust", "--no-sync");
  if (tls) {
    const request =
      "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost -keyout server.key -out server.crt";
    await execute("openssl", request.split(" "), { ...options, cwd: data });
    writeFileSync(
      join(data, "pg_hba.conf"),
      "hostnossl all secure all reject\nhost all bound all scram-sha-256\nhost all all all trust\n",
    );
  }
  await start();

  return {
    port,
    certificate: join(data, "server.crt"),
    start,
    stop,
    createDatabase: () => createDatabase(port),
    async freeze() {
      const main = Number.parseInt(readFileSync(join(data, "postmaster.pid"), "utf8"), 10);
      process.kill(main, "SIGSTOP");
      const children = (await execute("pgrep", ["-P", `${main}`])).stdout.trim().split("\n").map(Number);
      for (const child of children) process.kill(child, "SIGSTOP");
      return () => {
        for (const id of [...children, main]) process.kill(id, "SIGCONT");
      };
    },
    async remove() {
      await stop();
      folder.remove();
    },
  };
}

export interface PgBouncer extends Service {
  /** Gives the URL of the same database, reached through PgBouncer. */
  urlFor(direct: string): string;
}

/** Starts PgBouncer in transaction mode, with so few connections that clients must share them. */
export async function startPgBouncer(postgres: Postgres): Promise<PgBouncer> {
  const folder = scratchFolder();
  chmodSync(folder.path, 0o755);
  const port = await freePort();
  writeFileSync(join(folder.path, "users.txt"), '"wordgrid" ""\n');
  writeFileSync(
    join(folder.path, "pgbouncer.ini"),
    `[databases]
* = host=127.0.0.1 port=${postgres.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
default_pool_size = 5
server_round_robin = 1
server_login_retry = 1
`,
  );
  let stop = async (): Promise<void> => {};
  const start = async (): Promise<void> => {
    const options = { ...NOT_ROOT, cwd: folder.path, stdio: "ignore" } as const;
    const child = spawn(findPgBouncer() ?? "pgbouncer", ["pgbouncer.ini"], options);
    const closed = once(child, "close");
    stop = async () => {
      child.kill("SIGKILL");
      await closed;
    };
    await eventually(() => runSql(`postgres://wordgrid@127.0.0.1:${port}/postgres`, "select 1"));
  };
  await start();
  return {
    urlFor: (direct) => direct.replace(`:${postgres.port}/`, `:${port}/`),
    start,
    stop: () => stop(),
    async remove() {
      await stop();
      folder.remove();
    },
  };
}
