import { gzipSync } from "node:zlib";
import { BUILT_IN_CODES } from "../src/languages/built-in.ts";
import { wordsFileOf } from "../src/testing/site.ts";
import { translations } from "../src/testing/translations.ts";
import { cheatleOf, DAY, expect, griddleOf, test } from "./player.ts";

for (const locale of BUILT_IN_CODES) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    for (const address of ["cheatle/", "griddle/?size=7", "griddle/"]) {
      test(`${address} is playable from 55 KB, without the lexicon or the fonts`, async ({
        player,
        page,
      }) => {
        const responses = [];
        page.on("response", (response) => responses.push(response));
        // What comes later is fetched on a timer, which this holds back.
        await page.clock.pauseAt(`${DAY}T13:00:00Z`);
        await page.goto(address);
        if (address === "cheatle/") await player.button(translations[locale]?.cheatle.play ?? "Play").click();
        await player.tile(0).waitFor();
        const bodies = await Promise.all(responses.map((response) => response.body()));
        expect(responses.map((response) => response.url()).join(" ")).toMatch(
          address === "griddle/" ? /assets\/lesson/ : /api\/v1\/.*json/,
        );
        const bytes = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
        expect(bytes).toBeLessThanOrEqual(55_000);
      });
    }
  });
}

test("the words of every edition are at most 430 KB gzipped", async ({ request }) => {
  const response = await request.get(await wordsFileOf("en"));
  expect([response.ok(), gzipSync(await response.body()).length <= 430_000]).toEqual([true, true]);
});

for (const [fault, answer] of Object.entries({
  fails: (route) => route.fulfill({ status: 500, body: "oops" }),
  "never answers": () => {},
  "answers for another day": (route) => route.fulfill({ json: cheatleOf("2026-01-01") }),
  "answers for another word list": (route) =>
    route.fulfill({ json: { ...cheatleOf("2026-01-01"), day: "2026-06-10", lexicon: "0" } }),
})) {
  test(`when the server ${fault}, the page deals the same board`, async ({ player, page }) => {
    await page.route("**/api/v1/cheatle/*", answer);
    await player.start("cheatle/");
    await player.expectBoard(cheatleOf().board);
  });
}

test("with neither puzzle nor lexicon, the page says so", async ({ player, page }) => {
  await page.route(/api\/v1|lexicon-/, (route) => route.abort());
  await page.goto("cheatle/");
  await expect(page.getByRole("alert")).toContainText("check your connection");
  await page.unrouteAll();
  await page.getByRole("link", { name: "Play today's puzzle" }).click();
  await player.begin();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, both games play on a later day with no server", async ({
    player,
    page,
    context,
    server: shared,
    proxyTo,
  }) => {
    const server = await proxyTo([shared]);
    await page.goto(server.url);
    await player.workerInstalled();
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await server.stop();

    await page.clock.setSystemTime("2026-09-09T12:00Z");
    await player.start(`${server.url}cheatle/`);
    await player.enter(...cheatleOf("2026-09-09").top);
    await expect(player.result).toContainText("Perfect");
    await player.button("Show answers").click();
    await expect(page.getByRole("link", { name: "Wiktionary" })).toBeVisible();
    await player.start(`${server.url}griddle/?size=6`);
    await player.expectBoard(griddleOf(6, "2026-09-09").board);
  });

  test("a page from another build, as a CDN may give in mid-update, is not kept", async ({
    player,
    page,
    context,
  }) => {
    await context.route("**/griddle/index.html*", async (route) => {
      const html = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/html", body: html.replaceAll("assets/", "assets/old-") });
    });
    await page.goto("healthz");
    const outcome = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      await new Promise((settled) => installing.addEventListener("statechange", settled));
      return installing.state;
    });
    expect(outcome).toBe("redundant");
    await context.unrouteAll();
    await page.goto("./");
    await player.workerInstalled();
  });

  test("a new build takes over after the game, which loses nothing", async ({
    player,
    page,
    server,
    ownServer,
    proxyTo,
  }) => {
    const { top } = cheatleOf();
    const isNewBuild = () => page.locator('meta[property="og:image"]').count();
    const serving = [server];
    const { url } = await proxyTo(serving);
    await player.start(`${url}cheatle/`);
    await player.workerInstalled();
    await player.enter(top[0]);
    serving[0] = await ownServer(["--site-url", url]);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);

    await page.addInitScript(() => {
      const { postMessage } = ServiceWorker.prototype;
      ServiceWorker.prototype.postMessage = function (message) {
        window.hasMetWorker = true;
        postMessage.call(this, message);
      };
    });
    await page.reload();
    await player.begin();
    // A page that first meets the new worker after its game has ended updates without asking.
    await page.waitForFunction(() => window.hasMetWorker);
    await player.enter(...top.slice(1));
    await player.result.waitFor();
    expect(await isNewBuild()).toBe(0);
    await player.button("Update").click();
    await expect.poll(isNewBuild).toBe(1);
    await player.expectFound(...top);
  });
});
