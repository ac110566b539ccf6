/** Levels, themes and par in the pages. */
import { randomUUID } from "node:crypto";
import { solve } from "../src/index.ts";
import { askAs } from "../src/testing/api.ts";
import { CLI, stoppedAt } from "../src/testing/wordgrid.ts";
import { axeFaults } from "./axe.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { cheatleOf, expect, lexicon, test } from "./player.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"], viewport: { width: 320, height: 568 } });

const SUNDAY = "2027-01-24";
const paramOf = (page, name) => new URL(page.url()).searchParams.get(name);

test("a theme's title shows before and during play, and its words are marked only at the end", async ({
  player,
  page,
  ownServer,
}) => {
  const { theme, level, top } = cheatleOf(SUNDAY);
  const { url } = await ownServer([], CLI, stoppedAt(`${SUNDAY}T12:00Z`));
  const expectSound = async () => {
    expect(await axeFaults(page)).toEqual([]);
    expect(await textThatDoesNotFit(page)).toEqual([]);
  };
  const marked = page.getByRole("button", { name: /on the theme/ });
  await page.clock.setSystemTime(`${SUNDAY}T12:00Z`);
  await page.goto(`${url}cheatle/`);
  await expect(page.getByRole("heading", { name: theme.title })).toBeVisible();
  await expect(page.locator(".cover")).toContainText(`Level ${level} of 5`);
  await expectSound();
  await player.begin();
  await expect(page.getByText(theme.title)).toBeVisible();
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
  await player.enter(...top.slice(0, 4));
  await expect(marked).toHaveCount(0);
  await player.enter(top[4]);
  await player.result.waitFor();
  await expect(marked).toHaveText(theme.words.map((word) => new RegExp(word, "i")));
  await expectSound();
});

test("practice is dealt to the level that was chosen, or that a link names", async ({ player, page }) => {
  await page.goto("./");
  await player.openPanel("Practice");
  await page.getByRole("radio", { name: "5" }).check();
  await page.getByRole("link", { name: /New Cheatle/ }).click();
  await expect(page.locator(".cover")).toContainText("Level 5 of 5");
  await page.reload();
  await expect(page.locator(".cover")).toContainText("Level 5 of 5");
  await page.goto("cheatle/?practice&level=1");
  await expect(page.locator(".cover")).toContainText("Level 1 of 5");
  await page.goto("cheatle/?practice&level=9");
  await expect(page.getByRole("alert")).toContainText("is not a level");
});

test("a practice Griddle keeps its tries through a reload, the list of recent games and a challenge", async ({
  player,
  page,
  anotherPlayer,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await player.start("griddle/?practice&size=3");
  const [board, tries] = [paramOf(page, "board"), Number(paramOf(page, "par")) + 1];
  const { words } = solve(lexicon, "griddle", board);
  await page.reload();
  await expect(page.getByText(`${tries} tries left`)).toBeVisible();
  await player.enter(words[0].word);
  await player.openPanel("Practice");
  await page.getByRole("link", { name: /Griddle 3×3/ }).click();
  await expect(page).not.toHaveURL(/par=/);
  await expect(page.getByText(`${tries - 1} tries left`)).toBeVisible();
  await player.enter(words.at(-1).word);
  await player.button("Copy to share").click();
  await expect(page.getByRole("main")).toContainText("Copied");
  const friend = await anotherPlayer();
  await friend.start((await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1));
  await expect(friend.page.getByRole("complementary", { name: "Challenge" })).toBeVisible();
  await expect(friend.page.getByText(`${tries} tries left`)).toBeVisible();
});

test("a room is dealt to its level, and its Griddle has the same tries on the phone as on the server", async ({
  player,
  page,
  server,
}) => {
  await page.goto("room/");
  await page.getByRole("radiogroup", { name: "Cheatle's level" }).getByRole("radio", { name: "2" }).check();
  await player.button("Open the room").click();
  await expect(page.getByRole("main")).toContainText("Level 2 of 5");

  const host = randomUUID();
  const { code } = (await askAs(server.url, host, "POST rooms", { game: "griddle", size: 3 })).body;
  await page.clock.setSystemTime(Date.now());
  await page.goto(`room/?code=${code}`);
  await page.getByLabel("Your nickname").fill("Bo");
  await player.button("Join").click();
  await expect(page.locator(".coming")).toBeVisible();
  await askAs(server.url, host, `POST rooms/${code}/rounds`, {});
  const { tries } = (await askAs(server.url, host, `GET rooms/${code}`)).body.round;
  expect(tries).toBeLessThan(6);
  await expect(page.getByText(`${tries} tries left`)).toBeVisible();
});
