import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { daily, listWords, loadLexicon } from "../index.ts";
import { DAY, getJson } from "../testing/api.ts";
import { asOf, scratchFolder, serveOn, wordgrid } from "../testing/wordgrid.ts";

const folder = scratchFolder();
afterAll(folder.remove);

function file(name: string, content: string | Buffer) {
  writeFileSync(join(folder.path, name), content);
  return join(folder.path, name);
}

const small = file("small.txt", "año\nano\nárbol\n");
const german = await loadLexicon("de");
const familiar = listWords(german).filter((entry) => entry.familiar);
const ownList = file("own.txt", familiar.map(({ word }) => word).join("\n"));

test.concurrent.each([
  [["words", "--language", "nl"], "nl is not built in: give its list with --words"],
  [["serve", "--language", "es,nl"], "nl is not built in"],
  [["words", "--language", "spanish"], "a code of two or three letters"],
  [["words", "--language", "es", "--language", "fr"], "takes one language"],
  [["serve", "--language", "es,fr", "--words", small], "a word list is in one language"],
  [["export", join(folder.path, "a.html"), "--single-file", "--language", "es,fr"], "holds one language"],
  [["words", "--language", "hi", "--words", file("hindi.txt", "किताब\nपानी\n")], "will not fit"],
  [
    ["words", "--language", "pl", "--words", file("old.txt", Buffer.from("ma³y\nkot\n", "latin1"))],
    "save it as UTF-8",
  ],
])("%j exits 2 with one line", async (args, cause) => {
  const { code, stderr } = await wordgrid(args);
  expect([code, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});

test.concurrent("a list is read in its language, and in English if it names none", async () => {
  expect((await wordgrid(["words", "--words", small])).stdout).toBe("ano\narbol\n");
  expect((await wordgrid(["words", "--words", small, "--language", "es_MX"])).stdout).toBe(
    "ano\narbol\naño\n",
  );
});

test.concurrent.each([
  ["nl", "boom huis kat roos"],
  ["de", "boom huis kat roos tilweg"],
  ["en", "boom huis kat roos tilweg"],
])("in %s, a list with capitals has the goals %s", async (code, goals) => {
  const list = file(`${code}.txt`, "Roos\nTilweg\nboom\nhuis\nkat\nroos\n");
  const { stdout } = await wordgrid(["words", "--words", list, "--language", code, "--only", "familiar"]);
  expect(stdout.trim().split("\n")).toEqual(goals.split(" "));
});

test.concurrent("a second --words takes the place of the first, and says so", async () => {
  const { code, stdout, stderr } = await wordgrid(["words", "--words", ownList, "--words", small]);
  expect([code, stdout, stderr]).toEqual([0, "ano\narbol\n", expect.stringContaining("own.txt is not read")]);
});

test.concurrent("the command and the server deal the library's daily, and only the languages offered", async (context) => {
  const expected = daily(german, { game: "griddle", size: 3, day: DAY });
  const { stdout } = await wordgrid([
    "daily",
    "griddle",
    "--size",
    "3",
    "--day",
    DAY,
    "--json",
    "--language",
    "de",
  ]);
  const { url } = await serveOn(context, ":memory:", "--language", "de,es");
  expect([JSON.parse(stdout), await getJson(url, `de/griddle/3/${DAY}.json`)]).toEqual([expected, expected]);
  for (const prefix of ["", "fr/"])
    expect((await fetch(`${url}api/v1/${prefix}griddle/3/${DAY}.json`)).status).toBe(404);
  for (const page of ["", "friends/", "404.html"]) {
    const html = await (await fetch(url + page)).text();
    expect([html.includes('<html lang="de">'), html.match(/\{\w+\}|needs JavaScript/)]).toEqual([true, null]);
  }
});

test.concurrent("an export has its own language's files and no other's", async () => {
  const site = join(folder.path, "site");
  const { code } = await wordgrid(
    ["export", site, "--days", "0", "--language", "de"],
    "",
    asOf("2026-01-01"),
  );
  expect([code, readdirSync(join(site, "api/v1")), readdirSync(join(site, "spellings"))]).toEqual([
    0,
    ["de"],
    ["de"],
  ]);
  expect(readdirSync(join(site, "languages")).filter((name) => !name.startsWith("de-"))).toEqual([]);
  expect(readdirSync(site).filter((name) => name.startsWith("lexicon"))).toEqual([
    expect.stringMatching(/^lexicon-\w{8}\.json$/),
  ]);
  expect(existsSync(join(site, "definitions"))).toBe(false);
  expect(JSON.parse(readFileSync(join(site, "api/v1/de/cheatle/2026-01-01.json"), "utf8"))).toEqual(
    daily(german, { game: "cheatle", day: "2026-01-01" }),
  );
});
