import { readFileSync, writeFileSync } from "node:fs";

const DATA_DIRECTORY = new URL("../../data/", import.meta.url);

export type ListName = "accepted" | "familiar";

export const EDIT_NAMES = [
  "additions",
  "enable",
  "blocked",
  "coarse",
  "innocent",
  "familiar-additions",
  "familiar-removals",
] as const;
export type EditName = (typeof EDIT_NAMES)[number];
export type Edits = Readonly<Record<EditName, readonly string[]>>;

export function readDataFile(path: string): string {
  return readFileSync(new URL(path, DATA_DIRECTORY), "utf8");
}

/** The lines of a data file, without blanks and `#` comments. */
export function readDataLines(path: string): string[] {
  return readDataFile(path)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}

export function readList(name: ListName): string[] {
  return readDataLines(`${name}.txt`);
}

export function writeList(name: ListName, words: readonly string[]): void {
  writeFileSync(new URL(`${name}.txt`, DATA_DIRECTORY), `${words.join("\n")}\n`);
}

export function readEdit(name: EditName): string[] {
  return readDataLines(`edits/${name}.txt`).flatMap((line) => line.split(/\s+/));
}

export function readEdits(): Edits {
  return Object.fromEntries(EDIT_NAMES.map((name) => [name, readEdit(name)])) as Record<EditName, string[]>;
}
