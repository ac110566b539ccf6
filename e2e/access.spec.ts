import { randomUUID } from "node:crypto";
import { askAs, cheatleResult, post } from "../src/testing/api.ts";
import { fontsIn } from "../src/testing/fonts.ts";
import { everyDaily } from "../src/testing/saves.ts";
import { axeFaults } from "./axe.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { cheatleOf, expect, griddleOf, test } from "./player.ts";

test.use({ baseURL: ({ serverOnTheDay }, use) => use(serverOnTheDay.url) });

/** Each tour stops in every state of its pages, and calls `look` there. */
const TOURS = {
  async Cheatle(player, look) {
    const { page } = player;
    const { words, top } = cheatleOf();
    await page.goto("cheatle/");
    await player.button("Play").waitFor();
    await look("cover");
    await player.button("Help").click();
    await player.dialog.getByText("Step 1").waitFor();
    await look("help");
    await player.closeDialog();
    await player.begin();
    await player.enter(top[0], ...words.slice(10, 20).map(({ word }) => word));
    await page.locator(".slot").nth(1).click();
    await page.clock.fastForward("09:05");
    await page.keyboard.type(top[1].slice(0, 3));
    await look("playing");
    await page.locator(".score").press("Enter");
    await player.button("Finish").click();
    await look("confirming");
    await player.dialog.getByRole("button", { name: "Finish" }).click();
    await player.result.waitFor();
    await look("result");
    for (const tab of ["Review", "Standings", "Show answers"]) {
      await (tab === "Show answers" ? player.showAnswers() : player.button(tab).click());
      if (tab === "Standings") await page.getByText("How everyone did").waitFor();
      if (tab === "Show answers") await page.locator("summary").click();
      await look(tab);
    }
  },
  async Griddle(player, look) {
    const { page } = player;
    const { words, rare } = griddleOf(7);
    await player.start("griddle/?size=7");
    await look("new");
    await player.button("Help").click();
    await player.dialog.getByText("spell COT").waitFor();
    await player.enter("cat");
    await look("help");
    await player.closeDialog();
    await player.enter(rare[0], words[9].word, words[0].word);
    await look("playing");
    await player.enter(words.at(-1).word);
    await player.result.waitFor();
    await look("result");
    await player.button("Review").click();
    await look("review");
    await player.button("Show answers").click();
    await page.locator(".word-card i").waitFor();
    await look("answers");
    await page.goto("griddle/?size=0");
    await page.getByRole("alert").waitFor();
    await look("bad link");
  },
  async "groups and devices"(player, look) {
    const { page } = player;
    const { top } = cheatleOf();
    await page.goto("friends/");
    const [url, friend] = [new URL("/", page.url()).href, randomUUID()];
    const { invite } = (
      await askAs(url, friend, "POST groups", { name: "The whole family", nickname: "Grandad" })
    ).body;
    await post(url, { ...cheatleResult(top.slice(1), 400_000), player: friend });
    await page.getByText("I have an invitation").click();
    await look("no group");
    await page.goto(`friends/#${invite}`);
    await player.button("Join").click();
    await look("invited");
    await page.getByLabel("Your nickname").fill("Jo");
    await player.button("Join").click();
    await page.getByText("In the lead").waitFor();
    await player.start("cheatle/");
    await player.enter(...top);
    await player.button("1st of 2 in The whole family").click();
    await page.locator("summary", { hasText: "Grandad" }).click();
    await player.button("Wow").click();
    await page.getByText("Wow from").waitFor();
    await look("ending");
    await page.goto("friends/");
    await page.getByText("Only you found").last().waitFor();
    await look("group");
    await player.button("Group settings").click();
    await look("group settings");
    await player.closeDialog();
    await player.openPanel("Settings");
    await player.button("Use on another device").click();
    const code = await page.locator("[data-code]").getAttribute("data-code");
    await look("code");
    await page.goto(`./#link=${code}`);
    await player.button("Link this device").waitFor();
    await look("linking");
    await player.closeDialog();
    await page.getByText("Played today").waitFor();
    await look("home");
    await player.openPanel("Settings");
    await page.getByText("Unlink or shut out").click();
    await look("synced");
  },
  async "the home page"(player, look) {
    await player.store(everyDaily(161, cheatleOf().lexicon));
    await player.page.goto("./");
    await player.page.locator(".game-card").first().waitFor();
    await look("home");
    await player.button("Menu").click();
    await player.dialog.getByRole("navigation").waitFor();
    await look("menu");
    await player.closeDialog();
    for (const panel of ["Practice", "Statistics", "Archive", "Type in a board", "Settings", "About"]) {
      await player.openPanel(panel);
      await look(panel);
      await player.closeDialog();
    }
    await player.page.goto("no/such/page");
    await look("not found");
  },
};

async function expectTextToFit(page, state) {
  await fontsIn(page);
  expect.soft(await textThatDoesNotFit(page), state).toEqual([]);
}

const EVERY_RULE = {
  type: "tag",
  values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
};
/** A theme and a screen's size can change the outcome of these rules alone. */
const RULES_OF_LOOKS = {
  type: "rule",
  values: ["color-contrast", "target-size", "scrollable-region-focusable"],
};

test.beforeEach(({ baseURL }) => post(baseURL, cheatleResult([], 1)));

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: axe finds nothing in light or dark, and nothing is cut off on the narrowest phone`, async ({
    player,
    page,
  }) => {
    await tour(player, async (state) => {
      expect.soft(await axeFaults(page, EVERY_RULE), `${state}, light`).toEqual([]);
      await page.setViewportSize({ width: 320, height: 568 });
      await expectTextToFit(page, `${state}, narrow`);
      await page.setViewportSize({ width: 1440, height: 900 });
      await page.emulateMedia({ colorScheme: "dark" });
      expect.soft(await axeFaults(page, RULES_OF_LOOKS), `${state}, dark`).toEqual([]);
      await page.setViewportSize({ width: 360, height: 640 });
      await page.emulateMedia({ colorScheme: "light" });
    });
  });

  test(`nothing is cut off in ${name} with 200% text and forced colours`, async ({
    player,
    page,
    context,
  }) => {
    await page.emulateMedia({ forcedColors: "active" });
    const session = await context.newCDPSession(page);
    await session.send("Page.enable");
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await tour(player, (state) => expectTextToFit(page, state));
  });
}

for (const address of ["cheatle/", "cheatle/?board=cats/qite/beef/rnod", "griddle/?size=7"]) {
  test(`the header of ${address} keeps to one line on the narrowest phone`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.start(address);
    await fontsIn(page);
    const home = await page.getByRole("link", { name: "Wordgrid home" }).boundingBox();
    expect((await player.button("Menu").boundingBox()).y).toBe(home.y);
  });
}
