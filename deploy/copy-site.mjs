// Copies a site file into a folder, with its logo, its lists and its plan, and prints the copy's path.
// Each file keeps its whole path under that folder, so a name such as ../logo.svg still leads to it.
//
//   node copy-site.mjs SITE_FILE FOLDER [THE_COPY_IN_USE]
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { planFileOf } from "../dist/cli/days/plan-file.js";
import { affixFileOf } from "../dist/cli/lists/list-file.js";
import { readSiteFile } from "../dist/cli/site-file/read.js";

const [file = "", folder = "", inUse = ""] = process.argv.slice(2);

try {
  const { settings, beside } = await readSiteFile(file);
  const { logo = [], words = [], familiar = [] } = settings;
  const named = [logo, words, familiar].flat().map(beside);
  const plan = planFileOf(file);
  if (!existsSync(plan) && inUse && existsSync(planFileOf(inUse)))
    throw new Error(`${plan} is missing, so days would lose their boards: copy it from ${planFileOf(inUse)}`);
  const files = [
    file,
    ...named,
    ...named.flatMap((list) => affixFileOf(list) ?? []),
    ...[plan].filter(existsSync),
  ];
  for (const each of files) cpSync(each, join(folder, resolve(each)), { dereference: true });
  console.log(join(folder, resolve(file)));
} catch (error) {
  const cause = error.code === "ENOENT" ? `${file} names ${error.path}, which is not there` : error.message;
  console.error(`wordgrid: ${cause}`);
  process.exitCode = 2;
}
