// Runs Wordgrid under pm2, as one process for each core, sharing one port and one database.
const { existsSync, readFileSync } = require("node:fs");
const { availableParallelism, homedir } = require("node:os");
const { join } = require("node:path");

// The host's own flags for `wordgrid serve`, as they would be typed. They outlast updates.
const flagsFile = join(homedir(), "serve-flags");
const flags = existsSync(flagsFile) ? readFileSync(flagsFile, "utf8").replace(/^\s*#.*/gm, "") : "";

module.exports = {
  apps: [
    {
      name: "wordgrid",
      // Through a link that each update moves, if there is one. pm2 keeps this path across reloads.
      script: join(process.env.WORDGRID_PACKAGE ?? join(__dirname, ".."), "dist/cli/main.js"),
      cwd: homedir(),
      args: `serve --trust-proxy --no-log ${flags.trim().replace(/\s*[\r\n]\s*/g, " ")}`.trim(),
      env: { DATABASE_URL: process.env.DATABASE_URL ?? join(homedir(), "results.db") },
      exec_mode: "cluster",
      // Two at least, so that one always serves while another restarts.
      instances: Math.min(Math.max(2, availableParallelism()), 4),
      // A host's own word list is tried out before the server listens.
      listen_timeout: 30_000,
      // The server takes up to eight seconds to answer the requests under way.
      kill_timeout: 10_000,
      exp_backoff_restart_delay: 100,
    },
  ],
};
