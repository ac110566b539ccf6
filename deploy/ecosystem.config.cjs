// Runs Wordgrid under pm2, as one process for each core, sharing one port and one database.
const { existsSync, readFileSync } = require("node:fs");
const { availableParallelism, homedir } = require("node:os");
const { join } = require("node:path");
const { split } = require("shlex");

/** Reads the host's own flags for `wordgrid serve`, as they would be typed. They outlast updates. */
function hostFlags(file) {
  if (!existsSync(file)) return [];
  const text = readFileSync(file, "utf8")
    .replace(/^\uFEFF|\r/g, "")
    .replace(/("(?:\\.|[^"\\])*"|'[^']*'|\\.)|(?<=^|\s)#[^\n]*/gs, (_comment, quoted) => quoted ?? "");
  const words = splitOnce(text, file).map((word) =>
    word.replace(/^(--[\w-]+=)?(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, (_home, flag = "") => flag + homedir()),
  );
  // Taken as it stands, `--database $DATABASE_URL` would make a SQLite file of that name.
  const variable = words.find((word) => /^(--[\w-]+=)?\$[{A-Z]/.test(word));
  if (variable) throw new Error(`${file} has ${variable}, but variables are not expanded: write the value`);
  return words;
}

/** The trial start and pm2 both get the words, because pm2 would split a string by rules of its own. */
function splitOnce(text, file) {
  try {
    return split(text);
  } catch {
    throw new Error(`${file} has a quote that is never closed, or ends in a backslash`);
  }
}

// setup.sh names its copy of the host's site file in this variable.
const site = process.env.WORDGRID_SITE ? ["--site", process.env.WORDGRID_SITE] : [];

module.exports = {
  apps: [
    {
      name: "wordgrid",
      // The path goes through a link that each update moves, if there is one. pm2 keeps this path across reloads.
      script: join(process.env.WORDGRID_PACKAGE ?? join(__dirname, ".."), "dist/cli/main.js"),
      cwd: homedir(),
      args: ["serve", "--trust-proxy", "--no-log", ...site, ...hostFlags(join(homedir(), "serve-flags"))],
      env: { DATABASE_URL: process.env.DATABASE_URL ?? join(homedir(), "results.db") },
      exec_mode: "cluster",
      // There are two at least, so that one always serves while another restarts.
      instances: Math.min(Math.max(2, availableParallelism()), 4),
      // A host's own word list is tried out before the server listens.
      listen_timeout: 30_000,
      // The server takes up to eight seconds to answer the requests under way.
      kill_timeout: 10_000,
      exp_backoff_restart_delay: 100,
    },
  ],
};
