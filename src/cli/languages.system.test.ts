import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY, getJson } from "../testing/api.ts";
import { built } from "../testing/built.ts";
import { scratchFiles } from "../testing/command.ts";
import { asOf, serveOn, wordgrid } from "../testing/wordgrid.ts";

const { daily, loadLexicon } = built;
const { folder } = scratchFiles();

const german = await loadLexicon("de");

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
  const site = join(folder, "site");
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
