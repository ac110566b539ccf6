import { columnPath, expect, griddleOf, test } from "./player.ts";

const puzzle = griddleOf();
const { board, words, rare, high, low } = puzzle;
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
    if (turn % 2) return player.enter(word);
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
    await expect(player.message).toContainText(`= ${high}: the highest score`);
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
    else for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await attempt(player, lowest, 1);
    await expect(player.message).toContainText(`= ${low}: the lowest score`);
    await player.button("See result").click();
    await expect(player.result).toHaveText(fixed);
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
  await expect(rows.first()).toHaveText(`${counts[0]} common words start with ${word[0].toUpperCase()}`);
  await expect(rows.last()).toHaveText(`+1 with ${word.toUpperCase()} = ${score}`);
  await expect(page.locator(".try small")).toHaveText(counts.map(String));

  const third = columnPath(board, word)[2];
  await player.tap(third === 10 ? 11 : 10);
  await expect.poll(shown).toEqual(counts.slice(0, 2));
  await player.tap(third);
  await expect.poll(shown).toEqual(counts);
  await page.reload();
  await expect.poll(shown).toEqual(counts);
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
    [rare[0], "real word, but rare"],
  ]) {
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

test("size 7 fits a small phone with every try in view, and the size is remembered", async ({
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
  for (const part of [player.tile(0), player.tile(48), ...(await page.locator(".try").all())]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await player.finish();
  await player.button("Show answers").click();
  const leaves = page.getByLabel("The words, by branch").getByRole("button");
  await expect(leaves).toHaveCount(seven.words.length);
  await expect(leaves.and(page.locator(".mine"))).toHaveCount(9);
  await expect(leaves.first()).toHaveAccessibleName(/\d+ common words start with [A-Z], \d+ with/);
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
  await player.enter("cat");
  await expect(player.dialog).toContainText("CAT scores 3 + 2 + 1 = 6");
  await page.keyboard.press("Escape");
  await expect(player.hand).toHaveValue("");
  await expect(page.locator(".tries-left")).toHaveText("8 tries left");
});
