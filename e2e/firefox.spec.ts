/** Playwright drives only its own build of Firefox, so Puppeteer drives the one that players have. */
import type { Browser, Page } from "puppeteer-core";
import { findFirefox } from "../src/testing/programs.ts";
import { cheatleOf, DAY, expect, griddleOf, pathOf, test } from "./player.ts";

test.skip(!findFirefox(), "Firefox is not installed");
// The tests share a browser, which takes seconds to start.
test.describe.configure({ mode: "default" });
let firefox: Browser;
let page: Page;
test.beforeAll(async () => {
  const { launch } = await import("puppeteer-core");
  firefox = await launch({ browser: "firefox", executablePath: findFirefox() });
  [page] = await firefox.pages();
});
test.afterAll(() => firefox?.close());

/** Opens a game, and gives its letters. */
async function open(address: string) {
  await page.goto("about:blank");
  await page.goto(address);
  if (address.includes("cheatle/")) await page.locator(".cover .button").click();
  await page.waitForSelector("[data-tile]");
  return page.$$eval("[data-tile]", (tiles) =>
    tiles.map((tile) => tile.textContent[0].toLowerCase()).join(""),
  );
}

const outcome = async () =>
  (await page.waitForSelector("[data-result]")).evaluate((result) => result.dataset.result);

test("Firefox deals the same dailies, in the single file, which has no server to ask", async ({
  singleFile,
}) => {
  const cheatles = ["2026-01-01", "2026-10-31"].map((day) => cheatleOf(day));
  for (const { game, day, board } of [...cheatles, ...[3, 5, 7].map((size) => griddleOf(size))]) {
    const address = `${singleFile}#/${game}/?day=${day}&size=${board.indexOf("/")}`;
    expect(await open(address)).toBe(board.replaceAll("/", ""));
  }
});

test("Firefox plays a Cheatle by dragging", async ({ baseURL }) => {
  const { board, top } = cheatleOf();
  await open(`${baseURL}cheatle/?day=${DAY}`);
  await page.waitForSelector(".shield", { hidden: true });
  for (const word of top) {
    for (const [index, cell] of pathOf(board, word).entries()) {
      await page.hover(`[data-tile="${cell}"]`);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  expect(await outcome()).toBe("won");
});

test("Firefox plays a Griddle by typing", async ({ baseURL }) => {
  const { words } = griddleOf();
  await open(`${baseURL}griddle/?day=${DAY}`);
  await page.keyboard.type(`${words[0].word}\n${words.at(-1).word}\n`);
  expect(await outcome()).toBe("won");
});
