/** Writes files into a folder that may hold other people's, and keeps a list of which are ours. */
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../core/input-error.ts";
import { withFiles } from "./files.ts";
import { startProgress } from "./output.ts";

const LIST_FILE = ".wordgrid-files";
/** Tells GitHub Pages to publish the files as they are. Its content does not matter, so anyone's will do. */
const NO_JEKYLL = ".nojekyll";
/** No part may be `..`, so an edited list cannot point outside the folder. */
const OUR_KIND_OF_PATH = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

export function notOurs(file: string): InputError {
  return new InputError(`${file} was not written by an export: move it, or export elsewhere`);
}

export type FileToWrite = readonly [path: string, content: Buffer | string | undefined];

/** Writes the files as they are made, and gives their number. A file with no content is left out. */
export async function writeFolder(
  folder: string,
  paths: readonly string[],
  files: Iterable<FileToWrite> | AsyncIterable<FileToWrite>,
): Promise<number> {
  const inFolder = <Value>(work: () => Value): Value => withFiles(`cannot write to ${folder}`, work);
  const listFile = join(folder, LIST_FILE);
  const writeList = (list: readonly string[]): void => writeFileSync(listFile, `${list.join("\n")}\n`);
  const stale = inFolder(() => {
    const earlier = new Set(existsSync(listFile) ? readFileSync(listFile, "utf8").split(/\r?\n/) : []);
    for (const path of paths) {
      if (earlier.has(path) || !lstatSync(join(folder, path), { throwIfNoEntry: false })) continue;
      throw notOurs(join(folder, path));
    }
    const wanted = new Set(paths);
    const unwanted = [...earlier].filter((path) => !wanted.has(path) && OUR_KIND_OF_PATH.test(path));
    // The list goes first, so that an export that is cut short can be run again.
    mkdirSync(folder, { recursive: true });
    writeList([...paths, ...unwanted]);
    return unwanted;
  });

  const progress = startProgress("Writing files", paths.length);
  const written: string[] = [];
  for await (const [path, content] of files) {
    if (content) {
      inFolder(() => {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      });
    }
    (content ? written : stale).push(path);
    progress.step();
  }
  progress.end();
  inFolder(() => {
    writeFileSync(join(folder, NO_JEKYLL), "", { flag: "a" });
    for (const path of stale) rmSync(join(folder, path), { force: true });
    writeList(written);
  });
  return written.length;
}
