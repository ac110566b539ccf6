import { replay, resultOf, review, startGame } from "../src/index.ts";
import { encodeSave, saveKey } from "../src/saves/save.ts";
import { cheatleResult, post } from "../src/testing/api.ts";
import { fontsIn } from "../src/testing/fonts.ts";
import { english } from "../src/testing/translations.ts";
import { axeFaults } from "./axe.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { BOARD_A, cheatleOf, columnPath, DAY, expect, griddleOf, test } from "./player.ts";

const stateAfter = (puzzle, words) =>
  replay(
    startGame(puzzle),
    words.map((word) => ({ at: 0, word })),
  ).state;

/** In any text or attribute, shown or hidden. */
async function expectUnnamed(page, words) {
  const written = await page
    .locator("main *")
    .evaluateAll((all) =>
      all.flatMap((part) => [...part.attributes, ...part.childNodes].map(({ nodeValue }) => nodeValue)),
    );
  expect(written.join(" ")).not.toMatch(new RegExp(`\\b(${words.join("|")})\\b`, "i"));
}

async function expectFitAndAccess(page) {
  await fontsIn(page);
  expect(await textThatDoesNotFit(page)).toEqual([]);
  expect(await axeFaults(page)).toEqual([]);
}

test("Cheatle's review teases its near misses, and names and draws them only with the answers", async ({
  player,
  page,
}) => {
  const found = ["quit", "bee", "cat", "fee"];
  const { nearMisses } = review(stateAfter(BOARD_A, found));
  const [best] = nearMisses;
  await player.start(`cheatle/?board=${BOARD_A.board}`);
  await player.enter(...found);
  await page.clock.fastForward("01:00");
  await player.finish();
  await player.button("Review").click();

  const card = page.locator(".near-misses li").first();
  await expect(card).toContainText(
    new RegExp(`You had ${best.from.toUpperCase()}\\. A (top )?word worth \\d+ more`),
  );
  await expect(card.locator(".had, .missed")).toHaveCount(best.fromPath.length);
  await expect(page.getByText("Your longest dry spell ran from")).toBeVisible();
  const ringed = await page.locator(".tile-maps figure:first-child .blind").count();
  await expect(page.getByText(english.coach.cheatle.blindSpots(ringed))).toContainText("ringed here");
  const secrets = [...BOARD_A.top, ...nearMisses.map(({ word }) => word)];
  await expectUnnamed(page, secrets);
  await expectFitAndAccess(page);

  // A tap on the tab beside it gives nothing away, and Back steps to the result.
  await player.button("Show answers").click();
  await player.button("Not yet").click();
  await player.leftDialogs();
  await expectUnnamed(page, secrets);
  await page.goBack();
  await expect(player.button("Keep looking")).toBeVisible();

  await player.showAnswers();
  await player.button("Review").click();
  await expect(card).toContainText(best.word.toUpperCase());
  await expect(card.locator(".missed")).toHaveCount(best.before + best.after);
});

test("a review counts the other players, and is whole without them", async ({ player, page, baseURL }) => {
  const day = await player.goToDay("2026-04-06");
  const { top } = cheatleOf(day);
  for (const words of [top.slice(0, 1), top.slice(0, 2), []])
    await post(baseURL, { ...cheatleResult(words, 9), day });
  await player.start("cheatle/");
  await player.enter(...top.slice(0, 3));
  const posted = page.waitForResponse("**/results");
  await player.finish();
  await posted;
  await player.button("Review").click();
  const chart = page.getByRole("table", { name: "How many others found each, out of 3" });
  await expect(chart.getByRole("row")).toHaveText(
    [2, 1, 0].map((place, others) => `${top[place].toUpperCase()}${others}`),
  );

  await page.route("**/words", (route) => route.abort());
  await page.reload();
  await Promise.all([page.waitForEvent("requestfailed"), player.button("Review").click()]);
  await expect(page.getByRole("img", { name: /^Your score reached/ })).toBeVisible();
  await expect(chart).toHaveCount(0);
});

test("marks follow the goal, give their reason by touch and by key, and can be switched off", async ({
  player,
  page,
}) => {
  const { board, words, high, low } = griddleOf(7);
  const { word, counts } = words.find(({ score }) => score < high);
  const path = columnPath(board, word);
  await page.setViewportSize({ width: 320, height: 640 });
  await player.start("griddle/?size=7");
  const before = await player.tile(48).boundingBox();
  await player.enter(word);
  await expect(page.locator(".ruled-out").first()).toBeVisible();
  await expect(player.message).toContainText("below the highest. Try");
  await expect(page.locator(".marks-key")).toHaveText("ruled out for the highest");
  await fontsIn(page);
  expect(await textThatDoesNotFit(page)).toEqual([]);
  await expect(player.tile(path[0])).not.toHaveAccessibleName(/ruled out/);

  // A mark never stands in the way of a pick. The deepest have the longest reasons.
  const marked = await page
    .locator(".ruled-out")
    .evaluateAll((all) => all.map((tile) => Number(tile.dataset.tile)));
  for (const cell of marked.toReversed().slice(0, 4)) {
    await player.tap(cell);
    await expect(player.tile(cell)).toHaveAttribute("aria-pressed", "true");
    await expect(player.message).toContainText(/accounted for|short of|scores \d+/);
    expect(await textThatDoesNotFit(page)).toEqual([]);
  }
  expect([await player.tile(48).boundingBox(), await player.overflow()]).toEqual([
    before,
    { across: 0, down: 0 },
  ]);

  await page.getByRole("button", { name: /Aim for.*lowest/ }).click();
  await expect(player.tile(path[0])).toHaveAccessibleName(/ruled out for the lowest/);
  await player.tile(path[0]).press("Space");
  await expect(player.message).toHaveText(
    `${counts[0]} words begin with ${word[0].toUpperCase()}, so each scores at least ${counts[0] + 6}, and the lowest is ${low}.`,
  );
  await expectFitAndAccess(page);
  await player.tap(columnPath(board, words.at(-1).word)[0]);
  await expect(player.message).toHaveText("");

  await player.openPanel("Settings");
  await page.getByLabel("Mark what is ruled out").uncheck();
  await expect(page.locator(".ruled-out")).toHaveCount(0);
});

test("Griddle's review judges each try, and nudges lead to the goal after the end", async ({
  player,
  page,
}) => {
  const { words, high, low } = griddleOf();
  const highest = words[0].word;
  const crowded = words.find(({ word, score }) => score < high && word[0] === highest[0]).word;
  await player.start("griddle/");
  await player.enter(highest, crowded);
  await expect(page.locator(".ruled-out")).toHaveCount(1);
  await expect(player.button("Nudge")).toHaveCount(0);
  await player.finish();
  await player.button("Review").click();
  await expect(page.locator(".verdict")).toHaveText(["Lucky find", "Ruled out"]);
  const opener = page.locator(".reviewed-tries > li").first();
  const count = await opener.locator("[data-count]").first().getAttribute("data-count");
  await expect(opener).toContainText(`It showed that ${count} words begin with ${highest[0].toUpperCase()}.`);
  const [drawn, said] = await opener
    .locator(".running dd")
    .evaluate((bar) => [Number(bar.style.getPropertyValue("--after")), Number.parseInt(bar.textContent, 10)]);
  expect(drawn * words.length).toBeCloseTo(said);
  const unfound = words.map(({ word }) => word).filter((word) => word !== highest && word !== crowded);
  await expectUnnamed(page, unfound);
  await expectFitAndAccess(page);

  await player.button("Result").click();
  await player.button("Keep trying").click();
  const lowest = words.find(({ score }) => score === low).word;
  for (const letters of [1, 2, 3, 4, 4]) {
    await player.button("Nudge").press("Enter");
    await expect(player.hand).toHaveValue(lowest.slice(0, letters));
  }
  await expect(player.message).toContainText("The last letter is yours");
  await player.type(lowest.slice(-1));
  await expect(player.message).toContainText("has the lowest score, found after the end");
  await expect(player.button("Nudge")).toHaveCount(0);
});

test("a game whose log was shed, and one with no moves, each say so", async ({ player, page }) => {
  const shed = [cheatleOf(), griddleOf()].map((puzzle) => {
    const result = resultOf(stateAfter(puzzle, [puzzle.words[0].word]));
    return [
      saveKey(puzzle),
      encodeSave({ edition: 1, begun: DAY, result, moves: [], extra: [], savedAt: 0 }),
    ];
  });
  await player.store(shed);
  for (const game of ["cheatle", "griddle"]) {
    await page.goto(`${game}/`);
    await player.button("Review").click();
    await expect(page.locator(".coach").first()).toContainText("moves were cleared");
    await player.start(`${game}/?day=2026-01-01`);
    await player.finish();
    await player.button("Review").click();
    await expect(page.locator(".coach").first()).toContainText("nothing to go over");
  }
});
