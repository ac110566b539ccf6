// Starts one server as the ecosystem file would, but on a spare port, and stops it. It exits 0 if that worked.
const { spawn } = require("node:child_process");
const { join } = require("node:path");

const [{ args, cwd, env }] = require("./ecosystem.config.cjs").apps;
const script = join(__dirname, "../dist/cli/main.js");

// The flags are one string, which may hold quotes, so a shell splits it.
const server = spawn("sh", ["-c", `exec "$0" "$1" ${args} --port 0`, process.execPath, script], {
  cwd,
  env: { ...process.env, ...env },
  stdio: ["ignore", "pipe", "inherit"],
});
server.stdout.once("data", () => server.kill());
server.on("close", (code) => {
  process.exitCode = code ?? 1;
});
