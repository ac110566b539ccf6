import { addDays } from "../src/core/day.ts";
import { daily, make, solve } from "../src/index.ts";
import { madePath } from "../src/protocol/made.ts";
import { wordgrid } from "../src/testing/wordgrid.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { BOARD_A, expect, lexicon, pathOf, test } from "./player.ts";
import { serveFiles } from "./servers.ts";

const MESSAGE = "<img src=x onerror=alert(1)> Happy birthday 🎂";
const LONG_LIST = "blacksmith gunpowder jukebox quiz vinegar flywheel maryann".split(" ");

async function madeLinks(site: string, ...args: string[]) {
  const { stdout } = await wordgrid(["make", ...args, "--site-url", site, "--json"]);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test.describe("a puzzle on static pages", () => {
  // The friend plays the very link that the maker's page gave.
  test.describe.configure({ mode: "serial" });
  const words = ["margaret", "zoe", "maryann"];
  let [files, link, board] = [];
  test.beforeAll(async ({ staticSite }) => {
    files = await serveFiles(staticSite);
  });
  test.afterAll(() => files.stop());

  test("is made, and outlasts a reload", async ({ player, page }) => {
    await page.goto(`${files.url}make/`);
    const typed = "Margaret\nZoë, Mary-Ann\nIraq\n80th";
    const edited = "Margaret\nZoë: <i>The cat</i>\nMary-Ann\n80th";
    await page.getByLabel("Your words").fill(typed);
    await expect(page.locator(".maker-rows")).toHaveText(/Iraq.*Q with no U.*80th.*digit/);
    await player.expectBoard(make(lexicon, words, "1")[0].board);
    await player.button("Another layout").click();
    [{ board }] = make(lexicon, words, "2");
    await player.expectBoard(board);
    await player.button("ZOË").click();
    await expect(page.locator("main .tile.chosen")).toHaveCount(3);

    await page.getByLabel("Title").fill("<b>Eighty</b>");
    await page.getByLabel("Message for the end").fill(MESSAGE);
    await page.getByLabel("Clue for ZOË").pressSequentially("<i>The cat</i>");
    await player.button("Take out IRAQ").click();
    await expect(page.getByLabel("Your words")).toHaveValue(edited);
    await page.getByRole("radio", { name: "5" }).check();
    await expect(page.getByText("3 words on one board")).toBeVisible();
    await player.expectBoard(board);
    link = await page.getByLabel("Link to your puzzle").inputValue();
    expect(link).not.toMatch(/margaret|eighty/i);
    await expect(page.getByRole("link", { name: "Play it in a room" })).toHaveCount(0);
    expect(await textThatDoesNotFit(page)).toEqual([]);

    await page.getByRole("link", { name: "Try it" }).click();
    await expect(page.getByRole("heading", { name: "<b>Eighty</b>" })).toBeVisible();
    await page.goBack();
    await page.reload();
    await expect(page.getByLabel("Your words")).toHaveValue(edited);
    await expect(page.getByLabel("Link to your puzzle")).toHaveValue(link);
  });

  test("opens from its link for editing, and Start over loses no list", async ({ player, page }) => {
    await page.goto(`${files.url}make/`);
    const [words, title] = [page.getByLabel("Your words"), page.getByLabel("Title")];
    await words.fill("Animals: otter, badger, heron");
    await expect(page.getByText("3 words on")).toBeVisible();
    await page.getByRole("radio", { name: "A clue" }).check();
    await expect(page.getByLabel("Clue for ANIMALS")).toHaveValue("otter, badger, heron");
    await words.fill(link.slice(0, -9));
    await expect(page.getByText("damaged or cut short")).toBeVisible();
    await expect(words).toHaveValue("Animals: otter, badger, heron");
    await words.fill(link);
    await expect(title).toHaveValue("<b>Eighty</b>");
    await expect(page.getByLabel("Clue for ZOË")).toHaveValue("<i>The cat</i>");
    await player.button("Start over").click();
    await expect(words).toHaveValue("");
    await page.reload();
    await player.button("Your lists (2)").click();
    await player.dialog.getByRole("button", { name: /^Animals/ }).click();
    await expect(page.getByLabel("Clue for ANIMALS")).toHaveValue("otter, badger, heron");
  });

  test("is won by a friend", async ({ player: friend }) => {
    await friend.page.goto(link);
    await expect(friend.page.getByText("A player made this puzzle")).toBeVisible();
    await expect(friend.timer).toHaveText("5:00");
    await friend.begin();
    await expect(friend.page.locator(".slot").nth(1)).toContainText("<i>The cat</i>");
    expect(await friend.overflow()).toEqual({ across: 0, down: 0 });
    await friend.enter(...solve(lexicon, "cheatle", board).top.slice(0, 4));
    await friend.page.getByRole("button", { name: /Top word 3.*use a hint/ }).click();
    await expect(friend.message).toContainText("begins M");
    await friend.drag(pathOf(board, "margaret"));
    await friend.page.goto(files.url);
    await friend.openPanel("Practice");
    await friend.page.getByRole("link", { name: "<b>Eighty</b>" }).click();
    await friend.begin();
    await friend.enter("zoe");
    await expect(friend.page.getByText("Happy birthday")).toHaveCount(0);
    await friend.enter("maryann");
    await expect(friend.result).toHaveAttribute("data-result", "won");
    await expect(friend.page.locator(".makers-message")).toHaveText(MESSAGE);
    await expect(friend.page.locator(".slot .blanks")).toHaveText(["MARGARET", "ZOË", "MARY-ANN"]);
  });
});

test("the message waits for every board, whether time ran out or a board was played again", async ({
  player,
  page,
  server,
}) => {
  const [first, second] = await madeLinks(server.url, ...LONG_LIST, "--message", MESSAGE, "--minutes", "1");
  const message = page.locator(".makers-message");
  await player.start(first.link);
  await page.clock.fastForward(61_000);
  await expect(player.result).toContainText("Time ran out. Board 1 of 2. 0 of");
  await player.showAnswers();
  await player.button("Result").click();
  await page.getByRole("link", { name: "Next board" }).click();
  await player.begin();
  await player.expectBoard(second.board);
  await player.finish();
  await player.button("Keep looking").click();
  await player.enter(...second.top);
  await expect(player.result).toContainText("Board complete!");
  await expect(message).toHaveCount(0);

  await page.getByRole("link", { name: "Back to board 1" }).click();
  await expect(player.result).toContainText("Board 1 of 2");
  await player.button("Play again").click();
  await player.begin();
  await player.enter(...first.top);
  await expect(message).toHaveText(MESSAGE);
  await page.goto("./");
  await page.goto(first.link);
  await expect(message).toHaveText(MESSAGE);
  await page.goto(second.link);
  await player.button("Play again").click();
  await player.dialog.getByRole("button", { name: "Play again" }).click();
  await player.begin();
  await player.enter(...first.top);
  await expect(player.result).toContainText("Board complete!");
  await page.reload();
  await expect(player.result).toContainText("Board 1 of 2");
  await page.goto(first.link);
  await expect(page.locator(".made-heading")).toContainText("Board 2 of 2");
});

test("a learner's puzzle has a bank, articles and no points, and an obscene word is no word in it", async ({
  player,
  page,
}) => {
  const boards = [
    {
      board: "port/xxne/xxxx/xxxx",
      top: ["porte", "net"],
      clues: ["door", ""],
      spellings: ["la porte", "net"],
    },
  ];
  await player.start(madePath({ language: "en", title: "", message: "", seconds: 0, bank: true, boards }));
  await expect(page.getByRole("list", { name: "Word bank" })).toHaveText("NETLA PORTE");
  await expect(page.locator(".slot").first()).toHaveText("ladoor");
  await player.enter("porn");
  await expect(player.message).toHaveText("That word is not in this game");
  await player.enter("porte");
  await expect(page.locator(".word-bank s")).toHaveText("LA PORTE");
  await expect(page.locator(".score")).toHaveText("1 of 2 · 1 word");
  await expect(page.locator("main .value, .slot b")).toHaveCount(0);
  await player.finish();
  await player.showAnswers();
  await expect(page.locator(".chip", { hasText: /^port/ })).not.toHaveCount(0);
  await expect(page.locator("#app")).not.toContainText(/porn|points/i);
});

test("the answers of a daily name an obscene word only to a player who found it", async ({
  player,
  page,
}) => {
  const obscene = lexicon.labels.obscene.split(" ");
  const obsceneIn = ({ words }) => words.flatMap(({ word }) => (obscene.includes(word) ? [word] : []));
  const days = Array.from({ length: 60 }, (_, later) => addDays("2026-01-01", later));
  const puzzle = days
    .map((day) => daily(lexicon, { game: "cheatle", day }))
    .find((one) => obsceneIn(one).length > 1);
  const [found, ...others] = obsceneIn(puzzle);
  await player.start(`cheatle/?day=${puzzle.day}`);
  await player.enter(found);
  await player.finish();
  await player.showAnswers();
  await expect(page.locator(".chip")).toHaveCount(puzzle.words.length - others.length);
  const shown = await page.locator(".chip [translate]").allTextContents();
  expect(shown.filter((word) => obscene.includes(word))).toEqual([found]);
});

test("the answers of an old Griddle leave out a slur among its bonus words", async ({ player, page }) => {
  const slurs = lexicon.labels.slurs.split(" ");
  const { day, rare } = daily(lexicon, { game: "griddle", size: 6, day: "2026-01-20" });
  expect(rare.filter((word) => slurs.includes(word))).toHaveLength(1);
  await page.goto(`griddle/?day=${day}&size=6`);
  await player.finish();
  await player.showAnswers();
  const unfit = [...slurs, ...lexicon.labels.obscene.split(" ")];
  await expect(page.locator("details .chip [translate]")).toHaveText(
    rare.filter((word) => !unfit.includes(word)),
  );
});

test("a link that is cut short, or that names a board too many, says so", async ({ page, server }) => {
  const [first, second] = await madeLinks(server.url, ...LONG_LIST);
  for (const [link, cause] of [
    [first.link.slice(0, -9), "damaged or cut short"],
    [second.link.replace("part=2", "part=3"), "does not have"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(cause);
  }
});

test("thirty words with clues print large, on as many sheets as they need", async ({ player, page }) => {
  const words = BOARD_A.words
    .filter(({ word }) => word.length === 4)
    .slice(0, 23)
    .map(({ word }) => word);
  const clue = "A clue that is about as long as any clue is allowed to be";
  await page.goto("make/");
  await page
    .getByLabel("Your words")
    .fill([...words, ...LONG_LIST].map((word) => `${word}: ${clue}`).join("\n"));
  await page.getByLabel("Message for the end").fill("Well done, all of you. ".repeat(21));
  await expect(page.getByText(/^30 words on \d boards/)).toBeVisible({ timeout: 60_000 });
  expect(await page.getByLabel("Link to your puzzle").inputValue()).not.toMatch(/\w{201}/);
  await page.emulateMedia({ media: "print" });
  const widths = await page.locator(".boxes i").evaluateAll((all) => all.map((box) => box.offsetWidth));
  expect((Math.min(...widths) / 96) * 25.4).toBeGreaterThanOrEqual(8);
  const sizes = await page
    .locator(".sheets .clue, figcaption")
    .evaluateAll((all) => all.map((line) => parseFloat(getComputedStyle(line).fontSize)));
  expect(Math.round((Math.min(...sizes) / 96) * 72)).toBeGreaterThanOrEqual(10);
  await page.emulateMedia({ media: "screen" });
  await player.button("QR code").click();
  await expect(player.dialog).toContainText("too long for a QR code");
  await player.closeDialog();
  await page.getByLabel("Your words").fill("otter");
  await expect(page.getByText("1 word on one board")).toBeVisible();
  await player.button("QR code").click();
  await expect(player.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("the single file makes a puzzle and plays it", async ({ player, page, singleFile }) => {
  await page.goto(`${singleFile}#/make/`);
  await page.getByLabel("Your words").fill("Margaret");
  await player.expectBoard(make(lexicon, ["margaret"])[0].board);
  await page.getByRole("link", { name: "Try it" }).click();
  await player.begin();
  await player.enter("margaret");
  await expect(player.result).toHaveAttribute("data-result", "won");
});

test("an own board keeps its letters, is shared before play, shows its tie, and is played again", async ({
  player,
  page,
  context,
}) => {
  const tied = solve(lexicon, "cheatle", "cat/res/nod");
  const last = tied.words[4].score;
  const atLast = tied.top.filter((_, place) => tied.words[place].score === last).length;
  expect(tied.top.length).toBeGreaterThan(5);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await player.openPanel("Type in a board");
  await page.getByRole("textbox", { name: "Type its rows" }).fill("cat res nod");
  await page.goBack();
  await player.leftDialogs();
  await player.openPanel("Type in a board");
  await expect(player.dialog).toContainText(`It has ${tied.words.length} words.`);
  await player.button("Share it").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/cheatle\/\?board=cat\/res\/nod$/);

  await player.button("Play it").click();
  await expect(page.getByText(`${atLast} top words tie at ${last} points`)).toBeVisible();
  await expect(page.locator(".slot b", { hasText: `=${last}` })).toHaveCount(atLast);
  await expect(page.locator("#app")).not.toContainText(/practice/i);
  await player.begin();
  await player.enter(...tied.top.slice(0, 5));
  await expect(player.result).toContainText("only tie with yours");
  await player.button("Play again").click();
  await player.begin();
  await player.enter(tied.top[1]);
  await page.reload();
  await player.begin();
  await player.expectFound(tied.top[1]);
});

test("a list that is longer than its box says so, and moves on to the words still to find", async ({
  player,
  page,
  server,
}) => {
  const words = "tea eat ate sea seat east teas sate".split(" ");
  const [{ link }] = await madeLinks(server.url, ...words.map((word, place) => `${word}: clue ${place}`));
  await player.start(link);
  await page.getByRole("button", { name: /^[1-5] more/ }).click();
  await expect(page.locator(".slot").last()).toBeInViewport({ ratio: 0.9 });
  await player.enter(words[0]);
  await expect(page.locator(".slot").nth(1)).toBeInViewport({ ratio: 0.9 });
  await player.enter(...words.slice(1, 5), "set");
  await expect(player.message).toContainText("SET, towards a hint");
  await expect(page.locator(".slot").last()).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".more-goals")).toBeHidden();
});

test.describe("for a player of another language", () => {
  test.use({ locale: "es" });
  test("a made puzzle leads back to their own dailies", async ({ page, baseURL }) => {
    const [{ link }] = await madeLinks(baseURL, "cake");
    await page.goto(link);
    await page.locator(".stage").waitFor();
    await page.locator("header a").click();
    await expect(page.locator(".language-button")).toHaveText("es");
  });
});
