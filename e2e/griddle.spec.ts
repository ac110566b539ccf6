import { columnPath, DAY, expect, griddleOf, test } from "./player.ts";

const puzzle = griddleOf();
const { board, words, rare } = puzzle;
const [highest, lowest] = [words[0].word, words.at(-1).word];
const middling = ({ words, high, low }) =>
  words.filter(({ score }) => score < high && score > low).map(({ word }) => word);

const WAYS = {
  async touch(player, word, turn) {
    const path = columnPath(board, word);
    await (turn % 2 ? player.tap(...path.toReversed()) : player.drag(path));
    await expect(player.hand).toHaveValue(word);
    await player.button("Enter").tap();
  },
  async keyboard(player, word, turn) {
    if (turn % 2) return player.type(word);
    const { keyboard } = player.page;
    await keyboard.press("Escape");
    for (let row = 0; row <= word.length; row++) await keyboard.press("ArrowUp");
    for (const cell of columnPath(board, word)) {
      for (let column = 1; column < word.length; column++) await keyboard.press("ArrowLeft");
      for (let column = 0; column < cell % word.length; column++) await keyboard.press("ArrowRight");
      await keyboard.press("ArrowDown");
    }
    return keyboard.press("Enter");
  },
};

for (const [name, attempt] of Object.entries(WAYS)) {
  test(`a game is won by ${name}`, async ({ player }) => {
    await player.start("griddle/");
    await attempt(player, highest, 0);
    await expect(player.message).toContainText("has the highest score. A star!");
    await attempt(player, lowest, 1);
    await expect(player.result).toContainText("Both ends found");
    await player.expectFound(highest, lowest);
  });

  test(`a game is lost by ${name}, and going on leaves the result alone`, async ({ player, page }) => {
    await player.start("griddle/");
    for (const [turn, word] of middling(puzzle).slice(0, 8).entries()) await attempt(player, word, turn);
    await expect(player.result).toContainText("Out of tries");
    const fixed = await player.result.textContent();
    if (name === "touch") await player.button("Keep trying").tap();
    else
      for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await attempt(player, lowest, 1);
    await expect(player.message).toContainText("has the lowest score, found after the end");
    await player.button("See result").click();
    await expect(player.result).toHaveText(fixed);
    await expect(page.locator(".scale-end").first()).toHaveAccessibleName(/found after the end$/);
  });
}

test("the counts on screen are the solver's, and only revealed beginnings show one", async ({
  player,
  page,
}) => {
  const shown = () =>
    page.locator("[data-count]").evaluateAll((all) => all.map((row) => Number(row.dataset.count)));
  const [{ word, counts, score }] = words;
  await player.start("griddle/");
  await player.tap(...columnPath(board, word));
  expect(await shown()).toEqual([]);
  await expect(page.locator(".tries-left")).toHaveText("8 tries left");
  await player.button("Enter").tap();
  await expect.poll(shown).toEqual(counts);
  const rows = page.getByLabel("Counts").getByRole("listitem");
  await expect(rows.first()).toHaveAccessibleName(`${counts[0]} words begin with ${word[0].toUpperCase()}`);
  await expect(page.locator(".total")).toHaveText(`${score}`);
  await expect(page.locator(".tile .count")).toHaveText(counts.map(String));
  await expect(page.locator(".limb")).toHaveCount(word.length - 1);

  const third = columnPath(board, word)[2];
  await player.tap(third === 10 ? 11 : 10);
  await expect.poll(shown).toEqual(counts.slice(0, 2));
  await player.tap(third);
  await expect.poll(shown).toEqual(counts);
  await page.reload();
  await expect.poll(shown).toEqual(counts);

  // The tree stays when the letters are cleared, and grows only by what the next try shows.
  await player.button("Clear").tap();
  await expect(page.locator(".tile .count")).toHaveText(counts.filter((count) => count > 1).map(String));
  await player.enter(words[1].word);
  await expect(page.locator(".limb")).toHaveCount(word.length);
});

test("refusals and rare words are free, and say why", async ({ player, page }) => {
  await player.start("griddle/");
  await player.enter(highest);
  const firstColumn = board
    .split("/")
    .map((row) => row.at(-1))
    .join("");
  for (const [word, answer] of [
    [highest, "already found"],
    [firstColumn, "not in the word list"],
    ["qqqqq", "not on the grid"],
    [highest.slice(0, 3), "Too short"],
    [rare[0], `not one of the ${words.length} counted`],
  ]) {
    await page.keyboard.press("Escape");
    await player.enter(word);
    await expect(player.message).toContainText(answer);
  }
  await expect(page.locator(".tries-left")).toHaveText("7 tries left");
  await player.expectFound(highest, rare[0]);
});

test("a try is measured against the goal aimed for", async ({ player, page }) => {
  const [first, second] = middling(puzzle);
  await player.start("griddle/");
  await player.enter(first);
  await expect(player.message).toContainText("below the highest");
  await page.getByRole("button", { name: /Aim for.*lowest/ }).click();
  await player.enter(second);
  await expect(player.message).toContainText("above the lowest");
});

test("a phone's keyboard types a word, and then another in its place", async ({ player, page }) => {
  await player.start("griddle/");
  await player.hand.tap();
  for (const word of [highest, lowest]) {
    for (const letter of word) await page.keyboard.insertText(letter);
    await page.keyboard.press("Enter");
  }
  await expect(player.result).toHaveAttribute("data-result", "won");
});

test("size 7 fits a small phone with the newest try in view, and the size is remembered", async ({
  player,
  page,
}) => {
  const seven = griddleOf(7);
  await player.start("griddle/");
  await player.enter(highest);
  await page.getByRole("radio", { name: "7" }).check();
  await player.expectBoard(seven.board);
  await player.start("griddle/");
  await player.enter(seven.rare[0], ...middling(seven).slice(0, 9));
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
  const { width, height } = await player.tile(48).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);
  for (const part of [player.tile(0), player.tile(48), page.locator(".try").first()]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await player.finish();
  await player.button("Show answers").click();
  const leaves = page.getByLabel("The words, by branch").getByRole("button");
  await expect(leaves).toHaveCount(seven.words.length);
  await expect(leaves.and(page.locator(".mine"))).toHaveCount(9);
  await expect(leaves.first()).toHaveAccessibleName(/\d+ words begin with [A-Z], \d+ words? begins? with/);
  await leaves.last().click();
  await expect(page.locator(".word-card")).toContainText(/(noun|verb|adjective|adverb): \w/);
  expect(await page.locator(".tree").evaluate((tree) => tree.scrollWidth - tree.clientWidth)).toBe(0);

  await page.getByRole("radio", { name: "5" }).check();
  await player.expectFound(highest);
});

test("the how-to-play scores a word on its own grid, and spends no try", async ({ player, page }) => {
  await player.start("griddle/");
  await page.getByRole("button", { name: "New here?" }).click();
  await expect(player.dialog).toContainText("Step 1");
  await player.type("cat");
  await expect(player.dialog).toContainText("3C2CA1CAT6");
  await page.keyboard.press("Escape");
  await expect(player.hand).toHaveValue("");
  await expect(page.locator(".tries-left")).toHaveText("8 tries left");
});

test("a size stays pressed while its grid is on its way", async ({ player, page }) => {
  await player.start("griddle/");
  await page.route("**/api/v1/griddle/4/*", () => {});
  await page.clock.pauseAt(`${DAY}T13:00:00Z`);
  await Promise.all([page.waitForRequest("**/griddle/4/*"), page.getByRole("radio", { name: "4" }).click()]);
  await expect(page.getByRole("radio", { name: "4" })).toBeChecked();
});
