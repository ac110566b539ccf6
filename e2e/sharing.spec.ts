import { writeChallenge } from "../src/protocol/challenge.ts";
import { someChallenge } from "../src/testing/challenges.ts";
import { fontsIn } from "../src/testing/fonts.ts";
import { axeFaults } from "./axe.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { BOARD_A, cheatleOf, DAY, expect, griddleOf, Player, test } from "./player.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(player, button = "Copy to share") {
  await player.button(button).click();
  await expect(player.page.getByRole("main")).toContainText("Copied");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

const strip = ({ page }) => page.getByRole("complementary", { name: "Challenge" });
const friendsTab = ({ page }) => page.getByRole("region", { name: "Friends" });
const codeOf = (puzzle, words, name, options?) =>
  writeChallenge(puzzle, someChallenge(puzzle, words, name, options));

test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.share));

test("a daily's share text names no word, and links to that very puzzle", async ({ player, baseURL }) => {
  const { words } = griddleOf(4);
  await player.start("griddle/?size=4");
  await player.enter(words[0].word, words.at(-1).word);
  expect((await copied(player)).replace(/#c=\w+$/, "#c=CODE").split("\n")).toEqual([
    "Griddle 4×4 #161",
    "★★ Hit both targets in 2 of 7 tries",
    "🎯⬜⬜⬜⬜⬜⭐ highest!",
    "⭐⬜⬜⬜⬜⬜⭐ lowest!",
    "Can you beat me at this word game?",
    `${baseURL}griddle/?day=2026-06-10&size=4&edition=1#c=CODE`,
  ]);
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
  await expect(friend.page.getByRole("heading", { level: 1 })).toContainText("Practice");
  await expect(strip(friend)).toHaveText(/^Your friend's challengeBeat 0 in 0:0\d$/);
  await friend.page.close();
});

test("a challenge gives a score to beat, then the games side by side with no word given away, then a reply", async ({
  player,
  page,
}) => {
  const { top } = cheatleOf();
  const name = "<b>שרה";
  const expectSound = async () => {
    await fontsIn(page);
    expect(await player.overflow()).toEqual({ across: 0, down: 0 });
    expect(await textThatDoesNotFit(page)).toEqual([]);
    expect(await axeFaults(page)).toEqual([]);
  };
  await player.start(
    `cheatle/?day=${DAY}&edition=1#c=${codeOf(cheatleOf(), top.slice(1, 3), name, { relaxed: true })}.`,
  );
  await expect(strip(player)).toContainText("Beat 22 in 1:02, relaxed");
  await expect(strip(player).locator("bdi")).toHaveText(name);
  await expectSound();

  await page.setViewportSize({ width: 320, height: 568 });
  await player.start("cheatle/");
  await expect(strip(player)).toContainText("Beat 22");
  await player.enter(top[0], top[1]);
  await player.finish();
  await expectSound();
  await player.button(`You beat ${name}!`).click();
  const theirWords = friendsTab(player).getByRole("list").last().getByRole("listitem");
  await expect(theirWords).toContainText([top[1], `${top[2].length} letters`]);
  expect(await page.content()).not.toContain(top[2]);
  await expectSound();

  await page.getByRole("textbox", { name: "Your name" }).pressSequentially("Jo B");
  await player.button("Copy your reply").click();
  await player.button("Copied").waitFor();
  const reply = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(reply[0]).toBe(`I beat you, ${name}!`);
  await player.showAnswers();
  await player.button("Friends").click();
  await expect(theirWords).toContainText([top[1], top[2]]);

  // The player's own link adds no rival, though it does for anyone else.
  await page.goto(reply.at(-1));
  await player.button(`You beat ${name}!`).waitFor();
  await player.becomeStranger();
  await page.goto(reply.at(-1));
  await expect(strip(player)).toContainText("Jo B's challengeBeat 23 in");
});

test("a cut link opens its puzzle, and whole ones add up and outlast a change of size", async ({
  player,
  page,
}) => {
  const { words } = griddleOf(4);
  const linkFrom = (name, ...tries) =>
    `griddle/?day=${DAY}&size=4&edition=1#c=${codeOf(
      griddleOf(4),
      tries.map(({ word }) => word),
      name,
    )}`;
  await player.start(linkFrom("Sam", words[0]).slice(0, -4));
  await expect(page.locator(".notice")).toHaveText([/could not be read/]);
  await expect(strip(player)).toHaveCount(0);
  await page.goto(linkFrom("Sam", words[0]));
  await expect(strip(player)).toContainText("Beat 1 star in 1 try");
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.goto(linkFrom("Ann", words[0], words.at(-1)));
  await expect(strip(player)).toHaveText("Ann and 1 moreBeat 2 stars in 2 tries");
  await player.chooseSize(5);
  await expect(strip(player)).toHaveCount(0);
  await player.chooseSize(4);
  await strip(player).waitFor();
  await player.enter(words.at(-1).word, words[0].word);
  await player.button("You are joint 1st of 3!").click();
  await friendsTab(player).getByRole("button", { name: "Sam" }).click();
  await expect(friendsTab(player).getByRole("heading", { level: 3 })).toHaveText(["You", "Sam"]);
});

test("one share covers the day, and challenges a friend to each game", async ({ player, page }) => {
  const { words } = griddleOf(4);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.start("griddle/?size=4");
  await player.enter(words[0].word, words.at(-1).word);
  await expect(page.locator(".confetti")).toHaveCount(1);
  await page.reload();
  await player.openPanel("Settings");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await page.getByRole("textbox", { name: "Your name" }).fill("Sam");
  await page.getByRole("textbox", { name: "Your name" }).fill("S".repeat(21));
  await expect(player.dialog).toContainText("20 characters at most");
  await player.closeDialog();
  await player.start("cheatle/");
  await player.enter(cheatleOf().top[0]);
  await player.finish();
  await expect(page.getByRole("button", { name: /share/i })).toHaveCount(1);
  await page.goto("./");
  await player.button("Share your day").click();
  await player.button("Copied").waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(
    /^Wordgrid #161\nCheatle ★☆☆☆☆ 12 of 54 in 0:\d\d\nGriddle 4×4 ★★ in 2 tries\nCan you beat Sam at this word game\?\nhttp\S+$/,
  );

  await player.becomeStranger();
  await page.goto(text.split("\n").at(-1));
  await page.getByRole("link", { name: "Beat Sam's 12 in" }).waitFor();
  await page.getByRole("link", { name: "Beat Sam's 2 stars in 2 tries" }).click();
  await player.expectBoard(griddleOf(4).board);
  await expect(strip(player)).toContainText("Sam's challenge");
});

test("the single file takes a challenge from its address or from pasted text", async ({
  player,
  page,
  singleFile,
}) => {
  const { board, top } = BOARD_A;
  await player.start(`${singleFile}#/cheatle/?board=${board}&c=${codeOf(BOARD_A, [top[0]], "Sam")}`);
  await expect(strip(player)).toContainText("Sam's challenge");
  await player.finish();
  const own = await copied(player);
  expect(own).toMatch(/\nBoard: cats\S+\nChallenge code: \w+$/);
  await player.button("Friends").click();
  const field = page.getByLabel("Paste what a friend sent you");
  await field.fill(own);
  await expect(friendsTab(player)).toContainText("no new challenge");
  await field.fill(own.replace(/\w+$/, codeOf(BOARD_A, top, "Ann")));
  await expect(friendsTab(player)).toContainText("You are 3rd of 3");
  await expect(field).toHaveValue("");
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
    /^Cheatle #161.*edition=1#c=\w+$/s,
  );
  await expect(page.getByRole("main")).not.toContainText("Copied");
});

test("your own board is checked, and then played or solved", async ({ player, page }) => {
  const submit = async (text, button) => {
    await player.openPanel("Type in a board");
    await page.getByRole("textbox", { name: "Type its rows" }).fill(text);
    await player.button(button).click();
  };
  await page.goto("./");
  await submit("catsqitebeefrno", "Play it");
  await expect(page.getByRole("alert")).toContainText("15 tiles and 4×4 needs 16: 1 missing");
  await player.closeDialog();
  await submit("z".repeat(16), "Play it");
  await expect(player.dialog.getByRole("alert")).toContainText("This board has no words to find.");
  await player.closeDialog();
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
  ["cheatle/?day=2026-06-10&edition=9", "needs to be updated"],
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
