import { axeFaults } from "./axe.ts";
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
    await expect(player.result).toContainText(
      `Both found!You found ${highest.toUpperCase()} and ${lowest.toUpperCase()}`,
    );
    await player.expectFound(highest, lowest);
  });

  test(`a game is lost by ${name}, and going on leaves the result alone`, async ({ player, page }) => {
    await player.start("griddle/");
    for (const [turn, word] of middling(puzzle).slice(0, 8).entries()) await attempt(player, word, turn);
    await expect(player.result).toContainText("Out of tries");
    const fixed = await player.result.textContent();
    if (name === "touch") await player.button("Keep trying").tap();
    else for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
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
  await player.chooseSize(7);
  await player.expectBoard(seven.board);
  await player.start("griddle/");
  await player.enter(seven.rare[0], ...middling(seven).slice(0, 9));
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
  const { width, height } = await player.tile(48).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);
  for (const part of [player.tile(0), player.tile(48), page.locator(".try").first()]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await page.setViewportSize({ width: 320, height: 568 });
  const sizes = await page
    .locator(".tile .count, .sum small")
    .evaluateAll((all) => all.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)));
  expect([sizes.length > 7, Math.min(...sizes) >= 11, await player.overflow()]).toEqual([
    true,
    true,
    { across: 0, down: 0 },
  ]);

  await player.finish();
  await player.showAnswers();
  const leaves = page.getByLabel("The words, by branch").getByRole("button");
  await expect(leaves).toHaveCount(seven.words.length);
  await expect(leaves.and(page.locator(".mine"))).toHaveCount(9);
  await expect(leaves.first()).toHaveAccessibleName(/\d+ words begin with [A-Z], \d+ words? begins? with/);
  await leaves.last().click();
  await expect(page.locator(".word-card")).toContainText(/(noun|verb|adjective|adverb): \w/);
  expect(await page.locator(".tree").evaluate((tree) => tree.scrollWidth - tree.clientWidth)).toBe(0);

  await player.chooseSize(5);
  await player.expectFound(highest);
});

test("a first visit is a lesson that is won by following its counts, and is not given twice", async ({
  player,
  page,
}) => {
  const [task, hidden] = [page.locator(".task"), page.locator(".hidden-words li")];
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("griddle/");
  await expect(task).toContainText("spell COT");
  await expect(hidden).toHaveText(["???", "???", "???", "???"]);
  for (const [cells, words, next] of [
    [
      [0, 4, 6],
      "c?? c?? cot ???",
      /3 words begin with C, 1 with CO and 1 with COT\. So it scores 5\. .*another C word/,
    ],
    [[3], "ca? cat cot ???", /scores 6\. Now find the lowest score, 3/],
    [[1, 4], "car cat cot dot", /Both stars/],
  ]) {
    await player.tap(...cells);
    await player.button("Enter").tap();
    await expect(task).toHaveText(next);
    await expect(hidden).toHaveText(words.split(" "));
    expect(await player.overflow()).toEqual({ across: 0, down: 0 });
  }
  expect(await axeFaults(page)).toEqual([]);
  await player.button("Play").tap();
  await player.expectBoard(board);
  await expect(page.locator(".tries-left")).toHaveText("8 tries left");
  await page.reload();
  await player.expectBoard(board);
  expect(Object.keys(await player.stored()).filter((key) => key.includes("griddle"))).toEqual([]);
});

test("a link to a puzzle opens it for a newcomer, whose help has the lesson and spends no try", async ({
  player,
  page,
}) => {
  for (const query of ["size=5", `board=${board}`, `day=${DAY}`]) {
    await page.goto(`griddle/?${query}`);
    await player.expectBoard(board);
  }
  await page.getByRole("button", { name: "New here?" }).click();
  await expect(player.dialog).toContainText("spell COT");
  await player.type("cat");
  await expect(player.dialog).toContainText("3C2CA1CAT6");
  await page.keyboard.press("Escape");
  await expect(player.hand).toHaveValue("");
  await expect(page.locator(".tries-left")).toHaveText("8 tries left");
});

test("a stuck player is given a word that is no goal, until a first win tries come with leads, and a star has no cross", async ({
  player,
  page,
}) => {
  await player.start("griddle/");
  for (const letters of [3, 4, 5, 5]) {
    await player.button("Stuck?").tap();
    await expect(player.hand).toHaveValue(new RegExp(`^.{${letters}}$`));
  }
  expect(middling(puzzle)).toContain(await player.hand.inputValue());
  await player.button("Enter").tap();
  await expect(player.message).toHaveText(/below the highest\. (Try \w+ with|Only \d)/);

  await page.reload();
  await player.button("Stuck?").tap();
  await expect(player.message).toHaveText(/shows its counts\.$/);
  await player.button("Clear").tap();

  await player.enter(highest);
  await expect(player.message).toContainText("A star! For the lowest score");
  await expect(page.locator(".ruled-out")).toHaveCount(0);
  await player.button("Clear").tap();
  await expect(player.tile(columnPath(board, highest)[0])).toHaveAccessibleName(/ruled out for the lowest/);
  await player.enter(lowest);
  await player.result.waitFor();
  await player.chooseSize(4);
  await player.expectBoard(griddleOf(4).board);
  await player.button("Stuck?").waitFor();
  await player.enter(middling(griddleOf(4))[0]);
  await expect(player.message).toHaveText(/below the highest\.$/);
});

test("no reply goes stale: after a tap on wrong letters, or with both goals found after the end", async ({
  player,
  page,
}) => {
  const [first, second] = columnPath(board, highest);
  await player.start("griddle/");
  await page.keyboard.type("zz");
  await player.tap(first);
  await expect(player.message).toHaveText("Row 2 has no Z.");
  await player.tap(second);
  await expect(player.message).toHaveText("");

  await player.finish();
  await player.button("Keep trying").click();
  await player.enter(highest, lowest, middling(puzzle)[0]);
  await expect(player.message).toHaveText(/^[A-Z]+ scores \d+$/);
  await page.goBack();
  await expect(player.result).toContainText("You found the rest after the end.");
  await expect(player.button("Keep trying")).toHaveCount(0);
  await player.button("Show answers").click();
  await expect(page.getByLabel("The words, by branch")).toBeVisible();
});

test("a composing keyboard types a second word, and its field is left alone until it is done", async ({
  player,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  await player.start("griddle/");
  await player.hand.tap();
  await player.hand.evaluate((input) => {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
    window.rewrites = [];
    let isComposing = false;
    for (const name of ["start", "end"])
      input.addEventListener(`composition${name}`, () => (isComposing = name === "start"), true);
    Object.defineProperty(input, "value", {
      get,
      set(value) {
        if (isComposing) rewrites.push(value);
        set.call(this, value);
      },
    });
  });
  const compose = async (word) => {
    for (let end = 1; end <= word.length; end++)
      await session.send("Input.imeSetComposition", {
        text: word.slice(0, end),
        selectionStart: end,
        selectionEnd: end,
      });
  };
  const [first, second] = middling(puzzle);
  for (const word of [first, highest, second]) {
    // The last word is typed after a press on the field, which puts the caret at the end of the word before.
    if (word === second) await page.keyboard.press("End");
    await compose(word);
    await player.expectChosen(...columnPath(board, word));
    await expect(player.hand).toHaveValue(word === second ? highest + word : word);
    await session.send("Input.insertText", { text: word });
    await expect(player.hand).toHaveValue(word);
    await page.keyboard.press("Enter");
  }
  // A button that is pressed in mid-composition ends it first.
  await compose(lowest);
  await player.button("Clear").tap();
  await expect(player.hand).toHaveValue("");
  await player.expectFound(first, highest, second);
  expect(await page.evaluate("rewrites")).toEqual([]);
});

test("a size stays pressed while its grid is on its way", async ({ player, page }) => {
  await player.start("griddle/");
  await page.route("**/api/v1/griddle/4/*", () => {});
  await page.clock.pauseAt(`${DAY}T13:00:00Z`);
  await Promise.all([page.waitForRequest("**/griddle/4/*"), player.chooseSize(4)]);
  await expect(page.getByLabel("Size")).toHaveValue("4");
});
