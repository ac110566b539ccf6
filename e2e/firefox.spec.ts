/** Playwright drives only its own build of Firefox, so Puppeteer drives the one that players have. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../src/testing/programs.ts";
import { wordgrid } from "../src/testing/wordgrid.ts";
import { cheatleOf, DAY, expect, griddleOf, pathOf, test } from "./player.ts";

test("Firefox deals the same dailies, and plays both games", async ({ folder, baseURL }) => {
  test.skip(!findFirefox(), "Firefox is not installed");
  const file = join(folder, "games.html");
  await wordgrid(["export", file, "--single-file"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    const open = async (address) => {
      await page.goto("about:blank");
      await page.goto(address);
      if (address.includes("cheatle/")) await page.locator(".cover .button").click();
      await page.waitForSelector("[data-tile]");
      return page.$$eval("[data-tile]", (tiles) =>
        tiles.map((tile) => tile.textContent[0].toLowerCase()).join(""),
      );
    };
    const outcome = async () =>
      (await page.waitForSelector("[data-result]")).evaluate((result) => result.dataset.result);

    // The single file has no server to ask, so these boards are Firefox's own work.
    const days = ["2026-01-01", "2026-10-31"];
    for (const puzzle of [
      ...days.map((day) => cheatleOf(day)),
      ...[3, 5, 7].map((size) => griddleOf(size)),
    ]) {
      const query = `day=${puzzle.day}&size=${puzzle.board.indexOf("/")}`;
      expect(await open(`${pathToFileURL(file)}#/${puzzle.game}/?${query}`)).toBe(
        puzzle.board.replaceAll("/", ""),
      );
    }

    const { board, top } = cheatleOf();
    await open(`${baseURL}cheatle/?day=${DAY}`);
    for (const word of top) {
      for (const [index, cell] of pathOf(board, word).entries()) {
        await page.hover(`[data-tile="${cell}"]`);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    }
    expect(await outcome()).toBe("won");

    const { words } = griddleOf();
    await open(`${baseURL}griddle/?day=${DAY}`);
    await page.keyboard.type(`${words[0].word}\n${words.at(-1).word}\n`);
    expect(await outcome()).toBe("won");
  } finally {
    await browser.close();
  }
});
