/** The pages, with a language and an edition that do not exist. */
import { lexiconOf } from "../src/languages/editions.ts";
import { dailyOf } from "../src/play/deal.ts";
import { getJson } from "../src/testing/api.ts";
import { madeUpLanguage, serveEditions, twoEditions } from "../src/testing/made-up.ts";
import { cheatleOf, DAY, expect, pathOf, test } from "./player.ts";

test("a language of 32 tiles is dealt in the page, played, reloaded and posted", async ({ player, page }) => {
  const edition = await madeUpLanguage();
  const { board, top } = dailyOf(edition, lexiconOf(edition), { game: "cheatle", day: DAY });
  const server = await serveEditions([edition]);
  try {
    await page.route("**/api/v1/xx/cheatle/*", (route) => route.abort(), { times: 1 });
    await player.start(`${server.url}cheatle/`);
    await player.expectBoard(board);
    await player.drag(pathOf(board, top[0]));
    await page.reload();
    await player.begin();
    await player.expectFound(top[0]);
    for (const word of top.slice(1)) {
      await player.hand.fill(word.toUpperCase());
      await page.keyboard.press("Enter");
    }
    await expect(player.result).toHaveAttribute("data-result", "won");
    await expect.poll(async () => (await getJson(server.url, `xx/standings/cheatle/${DAY}`)).players).toBe(1);
  } finally {
    await server.stop();
  }
});

test("across a new edition, a queued result arrives, the streak runs on, and an old link opens its own board", async ({
  player,
  page,
}) => {
  const NEXT = "2026-06-11";
  const [first, second] = await twoEditions(NEXT);
  const before = await serveEditions([first]);
  const { url } = before;
  await page.route("**/results", (route) => route.abort());
  await player.start(`${url}cheatle/`);
  await player.enter(...cheatleOf().top);
  await player.result.waitFor();
  await page.goto("about:blank");
  await before.stop();

  const after = await serveEditions([first, second], Number(new URL(url).port));
  try {
    await page.unrouteAll();
    await page.clock.setSystemTime(`${NEXT}T12:00Z`);
    const { board, top } = dailyOf(second, lexiconOf(second), { game: "cheatle", day: NEXT });
    await player.start(`${url}cheatle/`);
    await player.expectBoard(board);
    await player.enter(top[0]);
    await expect.poll(async () => (await getJson(url, `standings/cheatle/${DAY}`)).players).toBe(1);
    await page.goto(url);
    await expect(page.getByText("Streak: 2 days")).toBeVisible();
    await player.start(`${url}cheatle/?day=${NEXT}&edition=1`);
    await player.expectBoard(cheatleOf(NEXT).board);
  } finally {
    await after.stop();
  }
});
