import { BOARD_A, cheatleOf, expect, griddleOf, Player, test } from "./player.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(player, button = "Copy to share") {
  await player.button(button).click();
  await expect(player.page.getByRole("main")).toContainText("Copied");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.share));

test("a daily's share text names no word, and links to that very puzzle", async ({ player, baseURL }) => {
  const { words } = griddleOf(4);
  await player.start("griddle/?size=4");
  await player.enter(words[0].word, words.at(-1).word);
  expect(await copied(player)).toBe(
    `Griddle 4×4 #161\n★★ in 2 of 7 tries\n🔺 🔻\n${baseURL}griddle/?day=2026-06-10&size=4&edition=1`,
  );
});

test("practice deals a fresh board, whose link challenges a friend to the same one", async ({
  player,
  page,
  browser,
}) => {
  const boards = [];
  for (const _ of [1, 2]) {
    await page.goto("./");
    await player.openPanel("Practice");
    await page.getByRole("link", { name: "New Cheatle" }).click();
    await player.begin();
    await expect(page.locator(".slot")).toHaveCount(5);
    boards.push(new URL(page.url()).searchParams.get("board"));
  }
  expect(boards[0]).not.toBe(boards[1]);
  await player.finish();
  const friend = new Player(await browser.newPage());
  await friend.start((await copied(player)).split("\n").at(-1));
  await friend.expectBoard(boards[1]);
  await friend.page.close();
});

test("a cancelled share sheet is silent, and a failed one falls back to copying", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const failures = ["AbortError", "NotAllowedError"];
    navigator.share = () => Promise.reject(new DOMException("", failures.shift()));
  });
  await player.start("cheatle/");
  await player.finish();
  await player.button("Share").click();
  await expect(page.locator(".shield")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("Copied");
  expect(await copied(player, "Share")).toContain("Cheatle #161");
});

test("on plain HTTP a game is played and posted, and its text is shown selected", async ({
  player,
  page,
  baseURL,
}) => {
  // The name is answered from the test's own server, and is never looked up.
  await page.route("http://plain.test/**", async (route) => {
    const url = route.request().url().replace("http://plain.test/", baseURL);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await player.start("http://plain.test/cheatle/");
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([
    false,
    "undefined",
  ]);
  await player.enter(...cheatleOf().top);
  await expect(page.getByLabel("Standings")).toContainText(/You are the first|so far/);
  await player.button("Copy to share").click();
  const field = page.getByLabel("Text to share");
  await expect(field).toBeFocused();
  expect(await field.evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd))).toMatch(
    /^Cheatle #161.*edition=1$/s,
  );
  await expect(page.getByRole("main")).not.toContainText("Copied");
});

test("your own board is checked, and then played or solved", async ({ player, page }) => {
  const submit = async (text, button) => {
    await player.openPanel("Your own board");
    await page.getByRole("textbox", { name: "Type its rows" }).fill(text);
    await player.button(button).click();
  };
  await page.goto("./");
  await submit("catsqitebeefrno", "Play it");
  await expect(page.getByRole("alert")).toContainText("15 tiles and 4×4 needs 16: 1 missing");
  await player.closeDialog();
  await submit("z".repeat(16), "Play it");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("This board has no words to find.");
  await submit("CATS QUITE BEEF RNOD", "See it solved");
  await player.expectBoard(BOARD_A.board);
  await expect(page.locator(".chips").first().getByRole("button")).toHaveText(
    BOARD_A.top.map((word) => new RegExp(`^${word} `)),
  );
  await submit("catsquitebeefrnod", "Play it");
  await player.begin();
  await player.expectBoard(BOARD_A.board);
});

for (const [link, cause] of [
  ["cheatle/?day=2026-02-30", "is not a date"],
  ["cheatle/?day=2025-01-01", "before puzzle 1"],
  ["cheatle/?day=<img src=x>", '"<img src=x>" is not a date'],
  ["cheatle/?day=2026-06-10&edition=2", "needs to be updated"],
  ["cheatle/?board=%E0%A4%A", "not a letter"],
  ["griddle/?size=9", "not a Griddle size"],
  ["griddle/?board=abc/de/fgh", "Row 2 has 2 tiles"],
]) {
  test(`${link} says what is wrong and offers today's puzzle`, async ({ player, page }) => {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.getByRole("link", { name: "Play today's puzzle" }).click();
    await player.begin(link.startsWith("cheatle"));
    await expect(page.getByRole("heading", { level: 1 })).toContainText("#161");
  });
}
