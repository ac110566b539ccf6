/** Settles on one way to connect, so that a connection never falls back from TLS to plain text. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** Each `sslmode` is given to the driver as one of its own. The modes that psql lets fall back insist on TLS here. */
const MODES: ReadonlyMap<string, string> = new Map([
  ...["disable", "require", "verify-ca", "verify-full"].map((mode) => [mode, mode] as const),
  ...["allow", "prefer", "no-verify"].map((mode) => [mode, "prefer"] as const),
]);
const THIS_MACHINE = /^(\/.*|localhost|127(\.\d+){3}|::1)$/i;

/** Gives the URL for the driver. Unless the host says otherwise, a database on another machine needs verified TLS. */
export function driverUrl(url: string, env: NodeJS.ProcessEnv = process.env): string {
  // A URL for a Unix socket may have no host, and `URL` refuses some of those.
  const [, address, search] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  const query = new URLSearchParams(search);
  const hosts = [/\/\/(?:.*@)?([^/]*)/s.exec(address ?? "")?.[1], ...query.getAll("host")];
  if (hosts.some((host) => host?.includes(",")))
    throw new Error(
      "it names several hosts, and Wordgrid takes one: name the primary, or a pooler in front of them",
    );
  // `ssl` is the driver's own setting, which it reads only if there is no `sslmode`.
  if (query.get("ssl") && !query.get("sslmode")) return url;

  const { host } = new pg.Client(`${address}?host=${encodeURIComponent(query.getAll("host").at(-1) ?? "")}`);
  const isPlain = THIS_MACHINE.test(host) && ![...query.keys()].some((name) => name.startsWith("ssl"));
  const mode = MODES.get(query.get("sslmode") || env.PGSSLMODE || (isPlain ? "disable" : "verify-full"));
  if (!mode) throw new Error("its sslmode must be disable, require, verify-ca or verify-full");

  const usualRoot = join(homedir(), ".postgresql", "root.crt");
  const root = query.get("sslrootcert") || env.PGSSLROOTCERT || (existsSync(usualRoot) ? usualRoot : "");
  if (root && root !== "system") query.set("sslrootcert", root);
  else query.delete("sslrootcert");
  // Anyone can get a certificate from a public authority, so with those the name must match too.
  const isPublic = root === "system" || (mode === "verify-ca" && !root);
  query.set("sslmode", isPublic ? "verify-full" : mode);
  query.set("uselibpqcompat", "true");
  return `${address}?${query}`;
}
