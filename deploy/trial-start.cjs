// Starts one server as the ecosystem file would, but on a spare port, and has it try its database and stop.
// It exits 0 if that worked. Its one optional argument is the port that a proxy expects the server on.
const { spawnSync } = require("node:child_process");
const { join } = require("node:path");

try {
  const [{ args, cwd, env }] = require("./ecosystem.config.cjs").apps;
  const port = [...args.join(" ").matchAll(/ --port[ =](\S+)/g)].at(-1)?.[1];
  const expected = process.argv[2] ?? port;
  if (port && port !== expected)
    throw new Error(`the proxy expects port ${expected}, so take --port out of serve-flags`);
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
