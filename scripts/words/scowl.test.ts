import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { readScowl } from "./scowl.ts";

function directoryWith(files: Readonly<Record<string, string>>): string {
  const directory = mkdtempSync(join(tmpdir(), "scowl-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  return directory;
}

describe("readScowl", () => {
  it("takes playable words to level 80, with the levels of standard spellings", () => {
    const { words, levels } = readScowl(
      directoryWith({
        "english-words.20": "café\ncat's\nox\n",
        "british-words.50": "cafe\ntyre\n",
        "variant_1-words.10": "gaol\n",
        "english-words.95": "aalii\n",
        "english-abbreviations.10": "etc\n",
      }),
    );
    expect([...words].sort()).toEqual(["cafe", "gaol", "tyre"]);
    expect(Object.fromEntries(levels)).toEqual({ cafe: 20, tyre: 50 });
  });

  it("names a directory that is missing or holds no lists", () => {
    const empty = directoryWith({});
    expect(() => readScowl(empty)).toThrow(empty);
    expect(() => readScowl(join(empty, "missing"))).toThrow("says how to gather the sources");
  });
});
