/** These tests check what the build promises of its files. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { cheatleOf, expect, test } from "./player.ts";

/** Release 2's scripts, styles and fonts came to this many bytes, without its translations. */
const RELEASE_2_BYTES = 1_667_329;

test("all the scripts, styles and fonts are half of release 2's size or less", () => {
  const files = readdirSync("dist/pages", { recursive: true }).filter((path) =>
    /\.(js|css|woff2)$/.test(path),
  );
  const bytes = files.reduce((total, path) => total + statSync(`dist/pages/${path}`).size, 0);
  expect([files.length > 20, bytes <= RELEASE_2_BYTES / 2]).toEqual([true, true]);
});

test("the site and the single file have the notices of the libraries in them", async ({ player, page }) => {
  const noticeOf = (name) => readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim();
  await page.goto("./");
  await player.openPanel("About");
  for (const name of ["preact", "uqr", "workbox-core"])
    await expect(player.dialog.locator("pre")).toContainText(noticeOf(name));
  expect(readFileSync("dist/single-file.html", "utf8").split("-->")[0]).toContain(noticeOf("preact"));
});

test.describe("a page whose later chunk is gone", () => {
  async function playWithoutChunks(player, page) {
    await player.start("cheatle/");
    await player.enter(cheatleOf().top[0]);
    await page.route("**/assets/panel-*", (route) => route.fulfill({ status: 404 }));
    await page.evaluate(() => Object.assign(window, { isOldPage: true }));
  }

  test("reloads itself after an update, with its game kept", async ({ player, page }) => {
    await playWithoutChunks(player, page);
    await page.route("**/cheatle/index.html", async (route) => {
      await page.unroute("**/assets/panel-*");
      const html = await (await route.fetch()).text();
      await route.fulfill({ body: html.replace(/(src="[^"]*assets\/)/, "$1newer-") });
    });
    await player.button("Menu").click();
    await page.waitForFunction(() => !window.isOldPage);
    await player.leftDialogs();
    await player.begin();
    await player.expectFound(cheatleOf().top[0]);
    await player.openPanel("Settings");
  });

  for (const [cause, answer] of Object.entries({
    "the build is the same": (route) => route.continue(),
    "the network is gone": (route) => route.abort(),
  })) {
    test(`stays, and says so, when ${cause}`, async ({ player, page }) => {
      await playWithoutChunks(player, page);
      await page.route("**/cheatle/index.html", answer);
      await Promise.all([page.waitForRequest("**/cheatle/index.html"), player.button("Menu").click()]);
      await expect(player.dialog.getByRole("alert")).toContainText("could not be loaded");
      await player.closeDialog();
      await player.begin();
      expect(await page.evaluate(() => window.isOldPage)).toBe(true);
    });
  }
});
