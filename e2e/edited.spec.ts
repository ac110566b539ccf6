/** Levels, themes and par in the pages. */
import { randomUUID } from "node:crypto";
import { solve } from "../src/index.ts";
import { askAs } from "../src/testing/api.ts";
import { CLI, stoppedAt } from "../src/testing/wordgrid.ts";
import { axeFaults } from "./axe.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { cheatleOf, expect, griddleOf, lexicon, test } from "./player.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"], viewport: { width: 320, height: 568 } });

const SUNDAY = "2027-01-24";
const paramOf = (page, name) => new URL(page.url()).searchParams.get(name);

test("a Sunday shows its level, theme and par from the home page to the statistics, and marks the theme's words only at the end", async ({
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
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.goto(url);
  await expect(page.locator(".standing")).toHaveText([
    `Level ${level} of 5Theme:${theme.title}`,
    `7×7 · par ${griddleOf(7, SUNDAY).par}`,
  ]);
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
  await page.getByRole("link", { name: "Cheatle" }).click();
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
  await expect(player.result).toContainText("Theme cracked!");
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
  await expectSound();
  await player.button("Copy to share").click();
  await expect(page.getByRole("main")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`\nTheme: ${theme.title}\n`);

  // The next step is the day's Griddle, whose par is in its result, its review and the statistics.
  const { board, words, par } = griddleOf(7, SUNDAY);
  await page.getByRole("link", { name: "Play Griddle" }).click();
  await player.begin(false);
  await player.expectBoard(board);
  await player.enter(words[0].word, words.at(-1).word);
  await expect(player.result.getByRole("heading")).toHaveText(`${par - 2} under par`);
  await player.button("Review").click();
  await expect(page.locator(".tip")).toContainText(`You won in 2 tries: ${par - 2} under par.`);
  await player.openPanel("Statistics");
  await expect(page.locator(".bests")).toContainText(
    `Par or better1 of 1Under par, in an average win${par - 2}.0`,
  );
});

test("the archive shows levels and themes, and a day caught up from it is late there and at home", async ({
  player,
  page,
}) => {
  const { theme, top, level } = cheatleOf(SUNDAY);
  await player.goToDay("2027-01-26");
  await page.goto("./");
  await player.openPanel("Archive");
  await expect(page.getByRole("link", { name: /January 25.*not played, Level\s1/ })).toBeVisible();
  await expect(page.getByLabel("Themes this month").getByRole("link")).toHaveText([`${theme.title}Jan 24`]);
  expect(await axeFaults(page)).toEqual([]);
  await page.getByLabel("Themes this month").getByRole("link").click();
  await player.begin();
  await player.enter(top[0]);
  await page.goto("./");
  await expect(page.locator(".week")).toContainText("January 24: Cheatle (played late)");
  await player.openPanel("Archive");
  await expect(page.locator(".calendar .late")).toHaveAccessibleName(
    new RegExp(`January 24.*In progress, played late, Level\\s${level}`),
  );
});

test("practice is dealt to the level that was chosen, or that a link names", async ({ player, page }) => {
  await page.goto("./");
  await player.openPanel("Practice");
  await page.getByRole("radiogroup", { name: "Cheatle's level" }).getByLabel("5").check();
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
