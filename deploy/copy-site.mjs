// Copies a site file into a folder, with its logo, its lists and its plan, and prints the copy's path.
// Each file keeps its whole path under that folder, so a name such as ../logo.svg still leads to it.
import { cpSync, existsSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { readSiteFile } from "../dist/cli/site-file/read.js";

const [file = "", folder = ""] = process.argv.slice(2);

try {
  const { settings, beside } = await readSiteFile(file);
  const { logo = [], words = [], familiar = [] } = settings;
  const plan = beside(`${parse(file).name}.plan.txt`);
  const files = [file, ...[logo, words, familiar].flat().map(beside), ...(existsSync(plan) ? [plan] : [])];
  for (const each of files) cpSync(each, join(folder, resolve(each)), { dereference: true });
  console.log(join(folder, resolve(file)));
} catch (error) {
  console.error(
    `wordgrid: ${error.code === "ENOENT" ? `${file} names ${error.path}, which is not there` : error.message}`,
  );
  process.exitCode = 2;
}
