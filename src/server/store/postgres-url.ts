/** Makes a URL's `sslmode` mean what it means to psql. Left alone, the driver verifies every certificate. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** The ways to connect that each of psql's modes tries, in order. `no-verify` is the driver's own. */
const ATTEMPTS: Readonly<Record<string, readonly string[]>> = {
  disable: ["disable"],
  allow: ["disable", "prefer"],
  prefer: ["prefer", "disable"],
  require: ["require"],
  "verify-ca": ["verify-ca"],
  "verify-full": ["verify-full"],
  "no-verify": ["prefer"],
};
/** With one of these and no `sslmode`, a URL already tells the driver to use TLS, or not to. */
const DRIVER_SETTINGS = ["ssl", "sslcert", "sslkey", "sslrootcert", "sslnegotiation"];

/** URLs for the driver, to be tried in order. Each means one way to connect. */
export function connectionAttempts(url: string, env: NodeJS.ProcessEnv = process.env): string[] {
  // A URL for a Unix socket may have no host, and `URL` refuses some of those.
  const [, address, search] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  const query = new URLSearchParams(search);
  const usualRoot = join(homedir(), ".postgresql", "root.crt");
  const root = query.get("sslrootcert") || env.PGSSLROOTCERT || (existsSync(usualRoot) ? usualRoot : "");
  const stated = query.get("sslmode") || env.PGSSLMODE;
  if (!query.get("sslmode") && root !== "system" && DRIVER_SETTINGS.some((name) => query.has(name))) {
    if (!stated || query.has("ssl")) return [url];
  }

  const mode = root === "system" ? "verify-full" : stated || "prefer";
  if (!Object.hasOwn(ATTEMPTS, mode)) {
    throw new Error("its sslmode must be disable, allow, prefer, require, verify-ca or verify-full");
  }
  const ownRoot = root !== "system" && root;
  if (ownRoot) query.set("sslrootcert", ownRoot);
  else query.delete("sslrootcert");
  query.set("uselibpqcompat", "true");
  return (ATTEMPTS[mode] ?? []).map((attempt) => {
    // Anyone can get a certificate from a public authority, so with those the name must match too.
    query.set("sslmode", attempt === "verify-ca" && !ownRoot ? "verify-full" : attempt);
    return `${address}?${query}`;
  });
}
