// Starts one server as the ecosystem file would, but on a spare port, and has it try its database and stop.
// It exits 0 if that worked.
const { spawnSync } = require("node:child_process");
const { join } = require("node:path");

try {
  const [{ args, cwd, env }] = require("./ecosystem.config.cjs").apps;
  const script = join(__dirname, "../dist/cli/main.js");
  const { status } = spawnSync(process.execPath, [script, ...args, "--port", "0", "--check"], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "inherit"],
  });
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(`wordgrid: ${error.message}`);
  process.exitCode = 2;
}
