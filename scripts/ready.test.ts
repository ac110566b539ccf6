import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, scratchFolder } from "../src/testing/wordgrid.ts";

/** A checkout that needs one tool and its native binary. Its npm only says how it was called. */
function checkout({ hasBinary }) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const write = (file, content) => {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    writeFileSync(join(path, file), content, { mode: 0o755 });
  };
  const tool = { "node_modules/tool": { version: "1.0.0", optionalDependencies: { binary: "1.0.0" } } };
  const binary = { version: "1.0.0", optional: true, os: [process.platform], cpu: [process.arch] };
  write("package.json", '{ "type": "module" }');
  write("package-lock.json", JSON.stringify({ packages: { ...tool, "node_modules/binary": binary } }));
  write("node_modules/.package-lock.json", JSON.stringify({ packages: tool }));
  if (hasBinary) write("node_modules/binary/package.json", "{}");
  write("bin/npm", '#!/bin/sh\necho "npm $1"; exit 1\n');
  cpSync(join(ROOT, "scripts/ready.js"), join(path, "scripts/ready.js"));
  return (version) => {
    const pose = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
    const env = { PATH: join(path, "bin") + delimiter + process.env.PATH };
    return spawnSync(process.execPath, ["--import", pose, "scripts/ready.js"], {
      cwd: path,
      env,
      encoding: "utf8",
    }).stderr;
  };
}

test.each(["18.20.0", "20.18.3", "21.7.3", "22.11.0"])(
  "Node %s is refused before anything is installed",
  (version) => {
    expect(checkout({ hasBinary: false })(version)).toMatch(
      new RegExp(`^Wordgrid needs Node .* this is ${version}.\n$`),
    );
  },
);

test.each(["20.19.0", "22.12.0", "24.0.0"])(
  "Node %s repairs an install that lacks a native binary",
  (version) => {
    expect(checkout({ hasBinary: false })(version)).toContain("npm ci");
    expect(checkout({ hasBinary: true })(version)).not.toMatch(/npm ci|needs Node/);
  },
);

test("the package asks for the versions of Node that the bundler's binary does", () => {
  const enginesOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")).engines;
  expect(enginesOf(".")).toEqual(enginesOf("node_modules/rolldown"));
});
