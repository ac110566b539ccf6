import { cheatleResult, getJson, post } from "../src/testing/api.ts";
import { cheatleOf, DAY, expect, griddleOf, test } from "./player.ts";

const playersAt = async (url, day) => (await getJson(url, `standings/cheatle/${day}`)).players;

test("the ending places the player among few, and later among many", async ({ player, page, baseURL }) => {
  const day = await player.goToDay("2026-04-01");
  const { top } = cheatleOf(day);
  const standings = page.getByLabel("Standings");
  await post(baseURL, { ...cheatleResult([], 5), day });
  await player.start("cheatle/");
  await player.enter(...top.slice(1));
  await player.finish();
  await expect(standings).toContainText("2 players so far, and you are in the lead!");

  for (let others = 0; others < 9; others++)
    await post(baseURL, { ...(others < 5 ? cheatleResult([], 5) : cheatleResult(top)), day });
  await page.reload();
  await player.button("Standings").click();
  await expect(standings).toContainText("11 players so far. You did better than 60% of the others.");
  await expect(standings.locator(".mine")).toContainText("1 you");
  await expect(standings.getByRole("table").last().locator("td")).toHaveText(["4", "5", "5", "5", "5"]);
  await expect(standings).not.toContainText(top[0].toUpperCase());
});

test("Griddle's standings count each goal", async ({ player, page, baseURL }) => {
  const day = await player.goToDay("2026-04-02");
  const { words } = griddleOf(5, day);
  await post(baseURL, { ...cheatleResult([words[0].word], 5), game: "griddle", size: 5, day });
  await player.start("griddle/");
  await player.enter(words[0].word, words.at(-1).word);
  await player.button("Standings").click();
  await expect(page.getByLabel("Standings").getByRole("table").last().locator("tr")).toHaveText([
    "The highest2",
    "The lowest1",
  ]);
});

test("a result waits while offline, and goes from a later page", async ({ player, page, baseURL }) => {
  const day = await player.goToDay("2026-04-03");
  await page.route("**/results", (route) => route.abort());
  await player.start("cheatle/");
  await player.finish();
  await expect(page.getByLabel("Standings")).toContainText("will be sent later");
  expect(await playersAt(baseURL, day)).toBe(0);
  await page.unrouteAll();
  await page.goto("./");
  await expect.poll(() => playersAt(baseURL, day)).toBe(1);
});

test("a result refused for load goes when the server said that it may", async ({ player, page }) => {
  await player.goToDay("2026-04-04");
  let posts = 0;
  await page.route("**/results", (route) =>
    ++posts === 1 ? route.fulfill({ status: 429, headers: { "Retry-After": "200" } }) : route.continue(),
  );
  await player.start("cheatle/");
  await player.finish();
  const held = () => expect(page.getByLabel("Standings")).toContainText("will be sent later");
  await held();
  await page.clock.fastForward(120_000);
  await page.reload();
  await held();
  expect(posts).toBe(1);
  await page.clock.fastForward(80_000);
  await expect(page.getByLabel("Standings")).toContainText("You are the first player");
});

test("another word list's standings are not shown", async ({ player, page, baseURL }) => {
  const theirs = { ...(await getJson(baseURL, `standings/cheatle/${DAY}`)), players: 3 };
  await page.route("**/results", (route) => route.fulfill({ status: 409 }));
  await page.route("**/standings/**", (route) => route.fulfill({ json: theirs }));
  await player.start("cheatle/");
  await player.finish();
  await expect(page.getByLabel("Standings")).toContainText("3 players");
  // This result is not among them, so no bar is the player's own.
  await expect(page.locator("tr.mine")).toHaveCount(0);
  theirs.lexicon = "00000000";
  await Promise.all([page.waitForResponse("**/standings/**"), page.reload()]);
  await expect(page.getByLabel("Standings")).toContainText("The standings are for another board");
});

test("with posting turned off, nothing is sent", async ({ player, page }) => {
  await player.goToDay("2026-04-05");
  await page.goto("./");
  await player.openPanel("Settings");
  await page.getByLabel("Send my results").uncheck();
  await player.start("cheatle/");
  await player.finish();
  await expect(page.getByLabel("Standings")).toContainText(
    "Nobody has finished yet. Sending your results is turned off.",
  );
});
