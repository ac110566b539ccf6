import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { addDays, localDay } from "../src/core/day.ts";
import { buildLexicon, daily, listWords } from "../src/index.ts";
import { getJson } from "../src/testing/api.ts";
import { everyDaily } from "../src/testing/saves.ts";
import { asOf, CLI, scratchFolder, serve, startingOn, wordgrid } from "../src/testing/wordgrid.ts";
import { cheatleOf, DAY, expect, griddleOf, lexicon, test } from "./player.ts";
import { serveFiles } from "./servers.ts";

/** Writes a host's own list: the familiar words, less those with a Z. */
function ownList(folder: string) {
  const words = listWords(lexicon).flatMap(({ word, familiar }) =>
    familiar && !word.includes("z") ? [word] : [],
  );
  const file = join(folder, "words.txt");
  writeFileSync(file, words.join("\r\n").toUpperCase());
  return { file, own: buildLexicon(words) };
}

test.describe("an export with its own words, under a sub-path, whose server is at another origin", () => {
  // The tests share the export and its server, which take seconds to make.
  test.describe.configure({ mode: "default" });
  let [folder, files, api, site, own] = [];
  test.afterAll(async () => {
    files?.stop();
    await api?.stop("SIGKILL");
    folder.remove();
  });
  test.beforeAll(async () => {
    folder = scratchFolder();
    const list = ownList(folder.path);
    [own, files] = [list.own, await serveFiles(folder.path)];
    api = await serve(["--origin", files.url, "--words", list.file], CLI, startingOn(DAY));
    site = join(folder.path, "my/games");
    const exported = await wordgrid(
      ["export", site, "--base", "/my/games/", "--days", "0", "--api", api.url, "--words", list.file],
      "",
      asOf("2026-01-02"),
    );
    expect(exported).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("wrote") });
  });

  test("has the server's puzzles, and a page for a wrong address", async () => {
    const first = "griddle/7/2026-01-01.json";
    expect(JSON.parse(readFileSync(join(site, "api/v1", first), "utf8"))).toEqual(
      await getJson(api.url, first),
    );
    expect(readFileSync(join(site, "404.html"), "utf8")).toContain('<base href="/my/games/">');
  });

  test("plays and posts a game, and then runs a group", async ({ player, page }) => {
    await page.goto(`${files.url}my/games/`);
    await page.getByRole("link", { name: "Cheatle" }).click();
    await player.begin();
    await player.enter(...daily(own, { game: "cheatle", day: DAY }).top);
    await expect(page.getByLabel("Standings")).toContainText("You are the first player");
    expect(Object.keys(await player.stored()).join(" ")).toContain(`wordgrid:cheatle:${own.id}:`);

    await page.goto(`${files.url}my/games/friends/`);
    await page.getByLabel("Group name").fill("Us");
    await page.getByLabel("Your nickname").fill("Me");
    await player.button("Start a group").click();
    await expect(page.locator(".leader")).toHaveText("In the lead: you");
    await expect(page.getByRole("textbox", { name: "Invitation" })).toHaveValue(
      /\/my\/games\/friends\/#\w+$/,
    );
    await player.button("Group settings").click();
    await player.button("Delete the group").click();
    await player.button("Delete").click();
    await player.button("Start a group").waitFor();
    await player.leftDialogs();
  });

  test("gets a file that it lacks from the server, with no need for the lexicon", async ({
    player,
    page,
  }) => {
    await page.route(`${files.url}**/{lexicon-*,2026-01-02.json}`, (route) => route.fulfill({ status: 404 }));
    await player.start(`${files.url}my/games/griddle/?day=2026-01-02&size=5`);
    await player.expectBoard((await getJson(api.url, "griddle/5/2026-01-02.json")).board);
  });

  test("plays past its last file", async ({ player, page }) => {
    const day = addDays(localDay(new Date()), 30);
    expect(existsSync(join(site, `api/v1/cheatle/${day}.json`))).toBe(false);
    await page.clock.setSystemTime(`${day}T12:00Z`);
    await player.start(`${files.url}my/games/cheatle/`);
    await player.expectBoard(daily(own, { game: "cheatle", day }).board);
  });
});

test("an export with no server has no groups or sync, and offers a backup for a streak", async ({
  player,
  page,
  staticSite: folder,
  serveFiles,
}) => {
  expect(readFileSync(join(folder, "sw.js"), "utf8")).not.toContain("friends/");
  expect(existsSync(join(folder, "friends"))).toBe(false);
  const files = await serveFiles(folder);
  await page.goto(`${files.url}404.html`);
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    Object.fromEntries([...everyDaily(161, "0123abcd")].slice(-18)),
  );
  await player.start(`${files.url}griddle/`);
  await player.finish();
  await expect(page.locator(".backup-offer")).toContainText("3-day streak");
  await Promise.all([page.waitForEvent("download"), player.button("Back up").click()]);
  await player.button("Menu").click();
  await player.button("Settings").waitFor();
  await expect(player.dialog).not.toContainText("Friends");
  await player.button("Settings").click();
  await player.button("Erase all").waitFor();
  await expect(player.dialog).not.toContainText(/device|standings|group/);
});

test("the single file plays from a disk with no network: dailies, saves and practice", async ({
  player,
  page,
  context,
  singleFile,
}) => {
  const file = new URL(singleFile);
  expect(statSync(file).size).toBeLessThan(1_900_000);
  expect(readFileSync(file, "utf8")).toMatch(/\n\s*function dealCheatle\(lexicon, seed, wishes\) \{\n/);
  await context.setOffline(true);
  await page.addInitScript(() => delete Navigator.prototype.clipboard);

  const { top } = cheatleOf();
  await page.goto(singleFile);
  await page.getByRole("link", { name: "Cheatle" }).click();
  await player.begin();
  await player.enter(top[0]);
  await page.reload();
  await player.begin();
  await player.enter(...top.slice(1));
  await player.button("Copy to share").click();
  await expect(page.getByLabel("Text to share")).toHaveValue(/^Cheatle #161\n[^/]*$/);
  await expect(page.getByLabel("Standings")).toHaveCount(0);

  await player.closeDialog();
  await page.getByRole("link", { name: "Play Griddle" }).click();
  await player.button("Skip").click();
  await player.expectBoard(griddleOf().board);
  await player.openPanel("Practice");
  await page.getByRole("link", { name: "New Griddle" }).click();
  await expect(page).toHaveURL(/#\/griddle\/\?board=/);
  await player.expectBoard(/board=([^&]+)/.exec(page.url())[1]);
  await page.goBack();
  await player.expectBoard(griddleOf().board);
});

test("the single file deals from a host's own words", async ({ player, folder }) => {
  const { file, own } = ownList(folder);
  await wordgrid(["export", join(folder, "own.html"), "--single-file", "--words", file]);
  await player.start(`${pathToFileURL(join(folder, "own.html"))}#/griddle/`);
  await player.expectBoard(daily(own, { game: "griddle", day: DAY }).board);
});

test("a server's game plays and posts inside a page at an origin that it names, and at no other", async ({
  page,
  folder,
  ownServer,
  serveFiles,
}) => {
  const [blog, stranger] = [await serveFiles(folder), await serveFiles(folder)];
  const server = await ownServer(["--embed-origin", blog.url]);
  const [frame] = /<iframe.*<\/iframe>/s.exec(readFileSync("docs/vps.md", "utf8"));
  writeFileSync(join(folder, "index.html"), frame.replace(/https:[^"]*/, `${server.url}cheatle/?day=${DAY}`));
  const game = page.frameLocator("iframe");
  await page.goto(blog.url);
  await game.getByRole("button", { name: "Play" }).click();
  await game.locator("[data-tile]").first().waitFor();
  await page.keyboard.type(`${cheatleOf().top.join("\n")}\n`);
  await expect(game.getByLabel("Standings")).toContainText("first player");

  const refusal = page.waitForEvent("console", (line) => line.text().includes("frame-ancestors"));
  await page.goto(stranger.url);
  await refusal;
  await expect(game.locator("#app")).toHaveCount(0);
});
