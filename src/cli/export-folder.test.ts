import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../testing/wordgrid.ts";
import { writeFolder } from "./export-folder.ts";

const site = (...paths) => [paths, paths.map((path) => [path, "ours"])];

function folderWith(name: string) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  mkdirSync(join(path, "site"));
  writeFileSync(join(path, "site", name), "theirs");
  return join(path, "site");
}

test("a later export removes only what an earlier one wrote", async () => {
  const folder = folderWith("CNAME");
  writeFileSync(join(folder, "../outside"), "theirs");
  await writeFolder(folder, ...site("index.html", "old.js"));
  appendFileSync(join(folder, ".wordgrid-files"), "../outside\n");
  await writeFolder(folder, ...site("index.html", "new.js"));
  expect(readdirSync(folder).sort()).toEqual([
    ".nojekyll",
    ".wordgrid-files",
    "CNAME",
    "index.html",
    "new.js",
  ]);
  expect(readdirSync(join(folder, ".."))).toContain("outside");
});

test("someone else's file in the way stops the export before anything is written", async () => {
  const folder = folderWith("index.html");
  await expect(writeFolder(folder, ...site("a.js", "index.html"))).rejects.toThrow(
    "index.html was not written by an export",
  );
  expect([readdirSync(folder), readFileSync(join(folder, "index.html"), "utf8")]).toEqual([
    ["index.html"],
    "theirs",
  ]);
});
