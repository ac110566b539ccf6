import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { lexiconOf } from "../../src/languages/almanac.ts";
import { listWords } from "../../src/lexicon/lexicon.ts";
import { scratchFolder } from "../../src/testing/wordgrid.ts";
import { LanguageFolder } from "./language-folder.ts";
import { writeLists } from "./write-lists.ts";

const RECIPE = {
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  folding: {},
  lists: [],
  dictionary: "none",
  capitalNouns: false,
  formZipf: 1,
  familyZipf: 1,
  everydayFormZipf: 1,
  everydayFamilyZipf: 1,
};

test("mending a word makes a new edition, and every earlier one keeps its words", async () => {
  const scratch = scratchFolder();
  onTestFinished(scratch.remove);
  mkdirSync(join(scratch.path, "xx"));
  writeFileSync(join(scratch.path, "xx/recipe.json"), JSON.stringify(RECIPE));
  const folder = new LanguageFolder("xx", pathToFileURL(`${scratch.path}/`));
  const write = async (familiar, everyday, change) => {
    const spellings = new Map(familiar.map((word) => [word, word]));
    const none = { inflected: [], doubtful: [], coarse: [], obscene: [], slurs: [] };
    await writeLists(folder, { ...none, spellings, familiar, everyday, usesOf: () => 0 }, change);
    const almanac = await folder.almanac();
    return almanac.editions.map((edition) =>
      [edition.firstDay, ...listWords(lexiconOf(almanac, edition)).map(({ word }) => word)].join(" "),
    );
  };
  const first = "2026-01-01 cat dog hen";
  expect(await write(["cat", "dog", "hen"], ["cat"], { from: "2030-01-01" })).toEqual([first]);
  expect(await write(["cat", "dog", "hen"], ["dog"], { from: "2030-01-01" })).toEqual([first]);
  await expect(write(["cat"], ["cat"], { from: "2030-01-01" })).rejects.toThrow("plan -- xx --to 2029-12-31");
  folder.writeCalendar("2030-12-31 griddle cdh/aoe/tgn\n");
  expect(await write(["cat", "hen"], ["cat"], { from: "2030-01-01" })).toEqual([first, "2030-01-01 cat hen"]);
  expect(await write(["cat", "cow"], ["cat"], { from: "2031-01-01", amend: true })).toEqual([
    first,
    "2030-01-01 cat cow",
  ]);
  expect(await write(["pig"], ["pig"], { from: "2031-01-01" })).toEqual([
    first,
    "2030-01-01 cat cow",
    "2031-01-01 pig",
  ]);
});
