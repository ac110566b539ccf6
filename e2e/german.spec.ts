/** Every view on a small phone in German, whose words are the longest. */
import { randomUUID } from "node:crypto";
import { askAs, cheatleResult, getJson, post } from "../src/testing/api.ts";
import { fontsIn } from "../src/testing/fonts.ts";
import { roomPuzzle } from "../src/testing/rooms.ts";
import { translations } from "../src/testing/translations.ts";
import { EXAMPLES } from "../src/web/features/griddle/lesson-example.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { DAY, expect, test } from "./player.ts";

test.use({ baseURL: ({ serverOnTheDay }, use) => use(serverOnTheDay.url) });

/** PAGES_IN tries another translation, and SCREENSHOTS names a folder for a picture of each view. */
const CODE = process.env.PAGES_IN ?? "de";
const text = translations[CODE];
const { shell, places, ending, groups: friends, sync } = text;
test.use({ locale: CODE });

/** What a game shows must fit without scrolling. Any other view may scroll down, but never across. */
async function look(player, name, whole = false) {
  const { page } = player;
  await expect(page.locator(".waiting, .shield")).toHaveCount(0);
  await fontsIn(page);
  const clipped = await page.evaluate(() =>
    [...document.querySelectorAll("button, .button, .choice span, h1, h2, th")]
      .filter(
        (part) => part.checkVisibility() && part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1,
      )
      .filter((part) => !part.closest("[data-tile], .chip"))
      .map((part) => `clipped: ${part.textContent}`),
  );
  const { across, down } = await player.overflow();
  const faults = [...(await textThatDoesNotFit(page)), ...clipped];
  expect.soft({ faults, across, down: whole ? down : 0 }, name).toEqual({ faults: [], across: 0, down: 0 });
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

async function close(player) {
  await player.dialog.getByRole("button", { name: shell.close }).click();
  await player.leftDialogs();
}

async function lesson(player) {
  await player.button(shell.help).click();
  for (const step of [1, 2, 3]) {
    await player.dialog.getByText(text.lessons.step(step, 3)).waitFor();
    await look(player, `cheatle lesson ${step}`);
    await player.button(step < 3 ? text.lessons.next : text.lessons.done).click();
  }
  await player.leftDialogs();
}

async function endingTabs(player, game) {
  await player.result.waitFor();
  await look(player, `${game} result`, true);
  for (const tab of (await player.page.locator(".ending .tab-bar button").all()).slice(1)) {
    await tab.click();
    if (await player.dialog.count())
      await player.dialog.getByRole("button", { name: ending.showAnswers }).click();
    await look(player, `${game} ${await tab.textContent()}`, true);
  }
}

test("the games fit, with a group", async ({ player, page, baseURL }) => {
  const { top, words } = await getJson(baseURL, `${CODE}/cheatle/${DAY}.json`);
  const [friend, abroad] = [randomUUID(), randomUUID()];
  const { invite } = (await askAs(baseURL, friend, "POST groups", { name: "Familie", nickname: "Opa" })).body;
  await askAs(baseURL, abroad, `POST invites/${invite}`, { nickname: "Sue" });
  await post(baseURL, { ...cheatleResult(top.slice(1), 400_000), player: friend, language: CODE });
  await post(baseURL, { ...cheatleResult([], 1), player: abroad });
  await page.goto("friends/");
  await page.getByText(friends.haveInvitation).click();
  await look(player, "no group");
  await page.goto(`friends/#${invite}`);
  await page.getByLabel(friends.nickname).fill("Jo");
  await look(player, "invited");
  await player.button(friends.join).click();
  await page.getByText(friends.leadingThisWeek).waitFor();

  await page.goto("cheatle/");
  await player.button(text.cheatle.play).waitFor();
  await look(player, "cheatle cover", true);
  await lesson(player);
  await player.button(text.cheatle.play).click();
  await player.begin(false);
  await look(player, "cheatle new", true);
  await player.enter(...words.slice(10, 20).map(({ word }) => word), top[0]);
  await look(player, "cheatle playing", true);
  await player.enter("ab");
  await look(player, "cheatle refusal", true);
  await player.button(text.cheatle.finish).click();
  await look(player, "cheatle confirming");
  await player.dialog.getByRole("button", { name: text.cheatle.finish }).click();
  await player.leftDialogs();
  await endingTabs(player, "cheatle");

  const griddle = await getJson(baseURL, `${CODE}/griddle/7/${DAY}.json`);
  await page.goto("griddle/");
  await player.tile(0).waitFor();
  for (const word of EXAMPLES[CODE].words.split(" ").toSpliced(2, 1)) {
    await player.enter(word);
    await look(player, `griddle lesson ${word}`, true);
  }
  await player.start("griddle/?size=7");
  await look(player, "griddle new", true);
  expect((await page.locator(".foot").boundingBox()).height).toBeLessThan(60);
  await player.enter(griddle.words[9].word, griddle.words[0].word, ...griddle.rare.slice(0, 1));
  await look(player, "griddle playing", true);
  await player.enter(griddle.words.at(-1).word);
  await endingTabs(player, "griddle");

  await page.goto("./");
  await page.getByText(friends.playedToday).waitFor();
  await look(player, "home played");
  await page.goto("friends/");
  await page.getByText(friends.pressAName).waitFor();
  await look(player, "group");
  await player.button(friends.groupSettings).click();
  await look(player, "group settings");
  await close(player);
  await page.locator(".left-out", { hasText: "Sue" }).getByRole("link").click();
  await expect(page.getByRole("region", { name: "Cheatle", exact: true })).toContainText(/1Sue/);
});

test("the home page and its panels fit", async ({ player, page }) => {
  await page.goto("./");
  await page.locator(".game-card").first().waitFor();
  await look(player, "home", true);
  for (const panel of ["practice", "archive", "statistics", "ownBoard", "language", "about", "settings"]) {
    await player.button(shell.menu).click();
    await player.dialog.getByRole("navigation").waitFor();
    if (panel === "practice") await look(player, "menu");
    for (const place of panel === "ownBoard" ? ["practice", panel] : [panel])
      await player.dialog.getByRole("button", { name: places.names[place] }).click();
    await page.getByRole("dialog", { name: places.names[panel] }).waitFor();
    await look(player, panel);
    if (panel !== "settings") await close(player);
  }
  await player.button(sync.titles.showCode).click();
  const code = await page.locator("[data-code]").getAttribute("data-code");
  await look(player, "code");
  await page.goto(`./#link=${code}`);
  await player.button(sync.link).waitFor();
  await look(player, "linking");
  await page.goto("no/such/page");
  await expect(page.locator(`html[lang=${CODE}] h1`)).toHaveText(text.documents.notFound);
  await page.goto("griddle/?size=0");
  await expect(page.getByRole("alert")).not.toContainText("is not a Griddle size");
  await look(player, "bad link");
  await page.goto(`cheatle/?lang=${CODE}&board=cats/qite/beef/rnod&solved=1`);
  await expect(page.getByRole("link", { name: ending.lookUp })).toBeVisible();
  await look(player, "solved", true);
});

test("making a puzzle and playing together fit", async ({ player, page, anotherPlayer }) => {
  const { maker: make, rooms: room } = text;
  await page.goto("make/");
  await page.getByLabel(make.words).first().fill(`${make.exampleWords}\n80th`);
  await player.tile(0).waitFor();
  await look(player, "make");
  await page.getByRole("link", { name: make.play }).click();
  await player.button(text.cheatle.play).waitFor();
  await look(player, "made cover", true);

  await page.goto("room/");
  await player.button(room.open).waitFor();
  await look(player, "room entrance");
  await player.button(room.open).click();
  await page.waitForURL(/code=/);
  const code = new URL(page.url()).searchParams.get("code");
  await look(player, "room lobby");

  // Someone whose own puzzles are English joins by the code alone.
  const guest = await anotherPlayer("en");
  await guest.page.goto(`room/?code=${code}`);
  await guest.page.getByLabel("Your nickname").fill("Sue");
  await guest.button("Join").click();
  await page.getByText("Sue").waitFor();
  if (CODE === "de") await expect(guest.page.locator(".greeting")).toContainText("Puzzles in German");
  await player.button(room.start).click();
  await page.getByLabel(friends.nickname).fill("Jo");
  await look(player, "room seat");
  await player.dialog.getByRole("button", { name: room.join }).click();
  await player.tile(0).waitFor();
  const faces = await page.locator("main [data-tile] .letter").allTextContents();
  const board = faces
    .map((face) => face[0].toLowerCase())
    .join("")
    .match(/.{4}/g)
    .join("/");
  const { top } = await roomPuzzle("cheatle", board, CODE);
  await player.enter(top[0]);
  await look(player, "room playing", true);
  await guest.expectBoard(board);
  await guest.enter(...top);
  await player.button(text.cheatle.finish).click();
  await player.dialog.getByRole("button", { name: text.cheatle.finish }).click();
  await player.skipToScores();
  await expect(page.locator(".podium")).toBeVisible();
  await look(player, "room results");
  await expect(page.locator(".podium .name")).toHaveText([/^Sue/, /^Jo/]);
});

test("a whole class fits the big screen", async ({ player, page, baseURL }) => {
  const { rooms: room } = text;
  const namesOutOfSight = () =>
    page.locator(".names").evaluate((list) => {
      const edge = list.parentElement.closest(".arrivals, .scene").getBoundingClientRect().bottom;
      return [...list.children].filter((name) => name.getBoundingClientRect().bottom > edge + 1).length;
    });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("room/");
  await player.button(room.open).click();
  await page.waitForURL(/code=/);
  const path = `rooms/${new URL(page.url()).searchParams.get("code")}`;
  const pupils = Array.from({ length: 30 }, () => randomUUID());
  for (const [seat, pupil] of pupils.entries())
    await askAs(baseURL, pupil, `POST ${path}/players`, { nickname: `Maximilian ${seat + 2}` });
  await expect(page.locator(".names li")).toHaveCount(30);
  await look(player, "class lobby", true);
  await expect.poll(namesOutOfSight).toBe(0);

  await player.button(room.start).click();
  await player.timer.waitFor();
  const { board } = (await askAs(baseURL, pupils[0], `GET ${path}`)).body;
  const { top } = await roomPuzzle("cheatle", board, CODE);
  const everyone = (move, some = pupils) =>
    Promise.all(some.map((pupil) => askAs(baseURL, pupil, `POST ${path}/moves`, move)));
  for (const word of top.slice(1)) await everyone({ word }, pupils.slice(1));
  await look(player, "class playing", true);
  await everyone({ finish: true });
  await expect(async () => {
    await page.locator(".table-choice > button").evaluateAll(([again]) => again?.click());
    await expect(page.locator(".finders li")).toHaveCount(29, { timeout: 500 });
    expect(await namesOutOfSight()).toBe(0);
  }).toPass();
  await look(player, "class reveal", true);
});
