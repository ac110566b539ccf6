import { solve } from "../src/index.ts";
import { cheatleOf, DAY, expect, lexicon, pathOf, test } from "./player.ts";

const { board, top, words, maxScore } = cheatleOf();
/** Enough letters for one hint, and none of them a top word. */
const EARNERS = words
  .filter(({ word }) => word.length === 5 && !top.includes(word))
  .slice(0, 4)
  .map(({ word }) => word);

test("a game is won by dragging, from the home page", async ({ player, page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Cheatle" }).click();
  await player.begin();
  await player.expectBoard(board);
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
  for (const word of top) await player.drag(pathOf(board, word));
  await expect(player.result).toContainText(`Perfect${maxScore} of ${maxScore}`);
  await expect(player.result.getByRole("img")).toHaveAccessibleName("5 of 5 stars");
  await player.expectBoard(board);
  await expect(page.locator(".slot.is-found")).toHaveCount(5);
  await player.expectFound(...top);
});

test("a game is won by tapping", async ({ player }) => {
  await player.start("cheatle/");
  for (const word of top) {
    await player.tap(...pathOf(board, word));
    await player.button("Enter").tap();
  }
  await expect(player.result).toHaveAttribute("data-result", "won");
});

test("a game is won by keyboard alone, with arrows, typing and a hint", async ({ player, page }) => {
  const { keyboard } = page;
  await page.goto("cheatle/");
  await expect(player.button("Play")).toBeFocused();
  await keyboard.press("Enter");
  await expect(page.getByRole("group", { name: "Board" })).toBeFocused();
  await keyboard.press("ArrowUp");
  let at = 0;
  for (const cell of pathOf(board, top[0])) {
    for (; at >> 2 < cell >> 2; at += 4) await keyboard.press("ArrowDown");
    for (; at >> 2 > cell >> 2; at -= 4) await keyboard.press("ArrowUp");
    for (; at < cell; at++) await keyboard.press("ArrowRight");
    for (; at > cell; at--) await keyboard.press("ArrowLeft");
    await keyboard.press("Space");
  }
  await keyboard.press("Enter");
  await player.type(...EARNERS);
  await keyboard.press("Shift+Tab");
  await keyboard.press("Enter");
  await expect(player.message).toContainText(`begins ${top[4][0].toUpperCase()}`);
  await player.type(...top.slice(1));
  await expect(player.result).toContainText("Perfect");
  await expect(player.result.getByRole("heading")).toBeFocused();
});

test("a hint uncovers a tile, and a reload keeps words, hints and clock", async ({ player, page }) => {
  const slot = page.locator(".slot").nth(1);
  await page.clock.pauseAt(`${DAY}T13:00:00Z`);
  await player.start("cheatle/");
  await slot.click();
  await expect(player.message).toContainText("20 more letters");
  await player.enter(...EARNERS);
  await expect(page.locator(".hint-meter")).toHaveText("1 hint");
  await slot.click();
  await page.clock.fastForward(62_000);
  await page.reload();
  await expect(player.timer).toHaveText("8:58");
  await expect(player.tile(0)).toHaveCount(0);
  await player.button("Resume").click();
  await player.expectFound(...EARNERS);
  await expect(page.locator(".hint-meter")).toHaveText("0 hints");
  await expect(slot).toHaveAccessibleName(new RegExp(`begins ${top[1][0].toUpperCase()}`));
  await expect(page.locator(".tile.hinted")).toHaveAttribute("data-tile", `${pathOf(board, top[1])[0]}`);
});

test("the clock stops on Pause, under the help and while hidden, warns twice, and ends the game", async ({
  player,
  page,
}) => {
  await page.clock.pauseAt(`${DAY}T13:00:00Z`);
  await player.start("cheatle/");
  await page.clock.fastForward("02:00");
  const interruptions = [
    [() => player.button("Pause").click(), () => page.keyboard.type(top[0])],
    [() => player.button("Help").click(), () => player.closeDialog()],
    [() => player.setHidden(true), () => player.setHidden(false)],
  ];
  for (const [leave, comeBack] of interruptions) {
    await leave();
    await expect(player.tile(0)).toHaveCount(0);
    await page.clock.fastForward("03:00");
    await comeBack();
    await expect(player.timer).toHaveText("8:00");
    await player.button("Resume").click();
    await expect(player.hand).toHaveValue("");
  }
  await page.clock.fastForward("05:00");
  await page.clock.runFor(200);
  await expect(player.message).toHaveText("3 minutes left");
  await page.clock.fastForward("02:00");
  await page.clock.runFor(200);
  await expect(player.message).toHaveText("1 minute left");
  await page.clock.fastForward("01:30");
  await expect(player.result).toContainText(/Time ran out.*10:00/);
});

test("a relaxed game has no limit, says so, and is not posted", async ({ player, page }) => {
  const posts = [];
  page.on("request", (request) => request.url().endsWith("/results") && posts.push(request));
  await page.goto("cheatle/");
  await page.getByLabel("Relaxed").check();
  await player.begin();
  await page.clock.fastForward("25:00");
  await player.enter(...top);
  await expect(player.result).toContainText(/relaxed25:/);
  await expect(page.getByLabel("Standings")).toContainText("A relaxed game is not among them");
  expect(posts).toEqual([]);
  await page.goto("./");
  await expect(page.locator(".standing").first()).toContainText("relaxed");
});

test("the ending spoils nothing until asked, lets the player look on, and then teaches", async ({
  player,
  page,
}) => {
  await player.start("cheatle/");
  await player.enter(top[4]);
  await player.button("Finish").click();
  await player.button("Keep going").click();
  await player.finish();
  const fixed = await player.result.textContent();
  await expect(page.getByLabel("Standings")).toContainText("player");
  expect((await page.content()).toLowerCase()).not.toContain(top[0]);

  await player.button("Keep looking").click();
  await player.enter(top[0]);
  await expect(page.locator(".score")).toHaveText(
    `${words[4].score} of ${maxScore} · 1 word · 1 after the end`,
  );
  await expect(player.message).toContainText("found after the end");
  await page.reload();
  await expect(player.result).toHaveText(fixed);
  await player.expectFound(top[4], top[0]);
  await expect(page.locator(".slot").first()).toHaveAccessibleName(/found after the end$/);

  await player.showAnswers();
  const answers = page.getByLabel("Answers");
  await expect(answers.getByRole("button")).toHaveCount(words.filter(({ familiar }) => familiar).length);
  await expect(answers.getByRole("button", { name: /found$/ })).toContainText(top[4]);
  await expect(answers.getByRole("button", { name: /found after the end$/ })).toContainText(top[0]);
  await answers
    .getByRole("button", { name: `${top[2]} ` })
    .first()
    .click();
  await player.expectChosen(...pathOf(board, top[2]));
  await expect(page.locator(".word-card")).toContainText(/(noun|verb|adjective|adverb): \w/);
  await expect(player.button("Keep looking")).toHaveCount(0);
});

test("the five words that make the score are shown, and the rank goes with the stars", async ({
  player,
  page,
}) => {
  const middling = words.slice(5, 12).map(({ word }) => word);
  await player.start("cheatle/");
  await player.enter(...middling.toReversed());
  await expect(page.locator(".best-five li")).toHaveText(
    words.slice(5, 10).map(({ word, score }) => `${word} ${score}`),
  );
  await player.finish();
  await expect(player.result).toContainText("Warming up0 of 5 top words");
});

test("a board with many tied top words fits a small phone", async ({ player, page }) => {
  const tied = solve(lexicon, "cheatle", "tea/sat/eon");
  const many = solve(lexicon, "cheatle", "tetet/asasa/tetet");
  const { board: crowded, top: all } = many.top.length > tied.top.length ? many : tied;
  expect(all.length).toBeGreaterThan(6);
  await player.start(`cheatle/?board=${crowded}`);
  await expect(page.locator(".slot")).toHaveCount(all.length);
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
});

test("the how-to-play is offered to a newcomer, and is played", async ({ player, page }) => {
  await page.goto("cheatle/");
  await page.getByRole("button", { name: "New here?" }).click();
  await expect(player.dialog).toContainText("Step 1");
  await player.type("cat");
  await expect(player.dialog).toContainText("only your best five count");
  await player.enter("brag");
  await expect(player.dialog.getByRole("status")).toHaveText("BRAG, 11 points");
  await player.enter("cigar");
  await expect(player.dialog.getByRole("status")).toContainText("Top word!");
  await player.dialog.locator(".slot").first().click();
  await expect(player.dialog).toContainText("That word begins B");
  await player.button("Got it").click();
  await expect(page.getByRole("button", { name: "New here?" })).toHaveCount(0);
  await expect(player.timer).toHaveText("10:00");
});
