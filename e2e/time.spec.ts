import { addDays } from "../src/core/day.ts";
import { cheatleOf, expect, griddleOf, Player, test } from "./player.ts";

const heading = (page) => page.getByRole("heading", { level: 1 });

async function playOn(player, day) {
  await player.start("cheatle/");
  await player.enter(cheatleOf(day).top[0]);
  await player.finish();
}

async function streaks(player) {
  await player.openPanel("Statistics");
  return (await player.dialog.locator("dd").allTextContents()).slice(2, 4).map(Number);
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });
  for (const [moment, day] of [
    ["2026-03-09T04:30Z", "2026-03-09"],
    ["2026-11-02T04:30Z", "2026-11-01"],
  ]) {
    test(`${moment} is the puzzle of ${day}`, async ({ player, page }) => {
      await page.clock.setSystemTime(moment);
      await player.start("griddle/");
      await player.expectBoard(griddleOf(5, day).board);
    });
  }
});

for (const timezoneId of ["America/New_York", "Europe/Rome"]) {
  test(`each noon of a year in ${timezoneId} is the next puzzle`, async ({ browser, baseURL }) => {
    const page = await (await browser.newContext({ timezoneId, baseURL })).newPage();
    await page.goto("./");
    await heading(page).waitFor();
    const numbers = await page.evaluate(async () => {
      const RealDate = Date;
      const seen = [];
      for (let date = 1; date <= 365; date++) {
        window.Date = new Proxy(RealDate, {
          construct: (_, args) => new RealDate(...(args.length ? args : [2026, 0, date, 12])),
        });
        dispatchEvent(new Event("focus"));
        // The page renders in a microtask.
        await Promise.resolve();
        seen.push(Number(document.querySelector(".eyebrow").textContent.split("No. ")[1]));
      }
      return seen;
    });
    expect(numbers).toEqual(Array.from({ length: 365 }, (_, index) => index + 1));
    await page.context().close();
  });
}

test.describe("in Los Angeles on 9 June", () => {
  test.use({ timezoneId: "America/Los_Angeles", now: "2026-06-09T22:00:00Z" });

  test("a link from Auckland opens 10 June, and 11 June is refused", async ({ player, page }) => {
    await player.start("griddle/?day=2026-06-10&size=5&edition=1");
    await player.expectBoard(griddleOf(5, "2026-06-10").board);
    await page.goto("griddle/?day=2026-06-11");
    await expect(page.getByRole("alert")).toContainText("has not begun anywhere on Earth");
  });

  test("someone who flew in from Auckland loses nothing", async ({ player, page, browser, baseURL }) => {
    const auckland = await browser.newContext({ timezoneId: "Pacific/Auckland", baseURL });
    await auckland.clock.install({ time: "2026-06-09T13:00:00Z" });
    const earlier = new Player(await auckland.newPage());
    await playOn(earlier, "2026-06-10");
    await player.store(Object.entries(await earlier.stored()));
    await auckland.close();
    await page.goto("./");
    expect(await streaks(player)).toEqual([1, 1]);
    await page.clock.setSystemTime("2026-06-11T20:00:00Z");
    await playOn(player, "2026-06-11");
    expect(await streaks(player)).toEqual([2, 2]);
  });
});

test.describe("at 23:55", () => {
  test.use({ now: "2026-06-10T23:55:00Z" });

  test("a game that runs past midnight, even through a reload, belongs to the day it began", async ({
    player,
    page,
  }) => {
    const { top } = cheatleOf("2026-06-10");
    await player.start("cheatle/");
    await player.enter(top[0]);
    await page.clock.fastForward("07:00");
    await expect(heading(page)).toContainText("#161");
    await page.reload();
    await expect(page.getByText("A new puzzle is ready")).toBeVisible();
    await player.begin();
    await player.enter(...top.slice(1));
    await player.result.waitFor();
    await page.reload();
    await expect(heading(page)).toContainText("#162");
    await expect(player.button("Play")).toBeVisible();
    await page.goto("cheatle/?day=2026-06-10");
    await expect(player.result).toContainText("Perfect");
  });

  test("a tab left overnight offers the new day, and keeps a game in progress", async ({
    player,
    page,
    context,
  }) => {
    const [home, unplayed] = [await context.newPage(), await context.newPage()];
    await home.goto("./");
    await unplayed.goto("cheatle/");
    await expect(heading(unplayed)).toContainText("#161");
    await player.start("griddle/");
    await player.enter(griddleOf().words[0].word);
    await page.clock.fastForward("08:00:00");
    await expect(home.getByText("No. 162")).toBeVisible();
    await expect(home.getByRole("link", { name: "Finish yesterday's" })).toBeVisible();
    await expect(heading(unplayed)).toContainText("#162");
    await player.expectFound(griddleOf().words[0].word);
    await player.button("Open today's").click();
    await player.expectBoard(griddleOf(5, "2026-06-11").board);
  });
});

test("streaks count dates, not hours, and an archive game leaves them alone", async ({ player, page }) => {
  for (const [moment, expected] of [
    ["2026-06-01T00:05Z", [1, 1]],
    ["2026-06-02T23:55Z", [2, 2]],
    ["2026-06-04T12:00Z", [1, 2]],
  ]) {
    await page.clock.setSystemTime(moment);
    await playOn(player, moment.slice(0, 10));
    expect(await streaks(player)).toEqual(expected);
  }
  await page.goto("./");
  await player.openPanel("Archive");
  await expect(player.dialog.getByRole("link")).toHaveCount(4);
  await expect(page.getByRole("link", { name: "June 2," })).toHaveAccessibleName(/puzzle 153: 1 star/);
  await page.getByRole("link", { name: "June 3," }).click();
  await player.begin();
  await player.enter(cheatleOf(addDays("2026-06-02", 1)).top[0]);
  await player.finish();
  expect(await streaks(player)).toEqual([1, 2]);
});
