/** What release 2 left on a site with its own list, opened with and without the changelog's step. */
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getJson } from "../src/testing/api.ts";
import { built, firstEnglishLexicon } from "../src/testing/built.ts";
import { fixturePath, readFixture } from "../src/testing/released.ts";
import { CLI, stoppedAt } from "../src/testing/wordgrid.ts";
import { test as base, expect } from "./player.ts";

/** The kept boards end on this day, so the next must not have begun anywhere. */
const NOW = "2026-01-02T09:00Z";
const KEPT = fixturePath("own-list-2/kept.jsonl");
const kept = readFileSync(KEPT, "utf8").trim().split("\n").map(JSON.parse);
const [first, second] = kept;
const stored = readFixture("own-list-2/local-storage.json");
const [challenge] = readFixture("own-list-2/links.json");

const test = base.extend({
  serveOwn: async ({ ownServer, folder }, use) => {
    const [list, database] = [join(folder, "list.txt"), join(folder, "results.db")];
    const words = built.familiarWords(await firstEnglishLexicon());
    writeFileSync(list, words.filter((word) => !word.includes("z")).join("\n"));
    copyFileSync(fixturePath("own-list-2/results.db"), database);
    await use((...flags) =>
      ownServer(["--words", list, "--database", database, ...flags], CLI, stoppedAt(NOW)),
    );
  },
});
test.use({ now: NOW });

test("with its boards kept, a site has its dailies, standings, challenges and backups", async ({
  player,
  page,
  serveOwn,
}) => {
  const { url } = await serveOwn("--keep-dailies", KEPT);
  for (const puzzle of kept) {
    const size = puzzle.game === "griddle" ? `/${puzzle.board.indexOf("/")}` : "";
    expect(await getJson(url, `${puzzle.game}${size}/${puzzle.day}.json`)).toEqual(puzzle);
  }
  expect((await getJson(url, "standings/griddle/5/2026-01-02")).players).toBe(1);
  await page.goto(url + challenge.path);
  await expect(page.getByRole("complementary", { name: "Challenge" })).toContainText(`${first.maxScore}`);

  await player.openPanel("Settings");
  await page.getByLabel("Restore").setInputFiles(fixturePath("own-list-2/backup.json"));
  await expect(player.dialog).toContainText("Restored 3 games.");
  await player.start(`${url}cheatle/`);
  await player.enter(...second.top.slice(2));
  await expect(player.result).toHaveAttribute("data-result", "won");
  await expect.poll(async () => (await getJson(url, "standings/cheatle/2026-01-02")).players).toBe(1);
});

test("without that step the start is refused, and with new boards every save opens on its own", async ({
  player,
  page,
  serveOwn,
}) => {
  await expect(serveOwn()).rejects.toThrow("from 2026-01-01 on");
  const server = await serveOwn("--new-boards");
  expect((await getJson(server.url, "cheatle/2026-01-02.json")).board).not.toBe(second.board);
  await page.goto(`${server.url}healthz`);
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.goto(server.url);
  await expect(page.getByText("Streak: 2 days")).toBeVisible();
  await player.start(`${server.url}cheatle/`);
  await player.expectBoard(second.board);
  await player.expectFound(...second.top.slice(0, 2));
  await page.goto(`${server.url}griddle/?size=5`);
  await player.expectFound("stare", "elite");
  await page.goto(server.url + challenge.path);
  await player.expectFound(...first.top);
});
