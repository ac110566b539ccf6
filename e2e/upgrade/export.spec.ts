/** Static sites and single files of a release, and this build's. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serveFiles } from "../file-server.ts";
import { BOARD_A, cheatleOf, expect, griddleOf, test } from "../player.ts";
import { RELEASES, THIS_BUILD } from "./releases.ts";
import { expectPlace, exportWith, openPanel, scriptOf, workerInstalled, workerWaiting } from "./steps.ts";

const { top } = cheatleOf();

for (const release of RELEASES) {
  for (const serviceWorkers of ["allow", "block"]) {
    test.describe(`${release.name}, where browsers ${serviceWorkers} service workers`, () => {
      test.use({ serviceWorkers });

      test("a new export over the old one lets an open game end, and keeps the host's files", async ({
        player,
        page,
        folder,
      }) => {
        const site = join(folder, "games");
        await exportWith(release, site, "--base", "/games/");
        writeFileSync(join(site, "CNAME"), "games.example");
        const files = await serveFiles(folder);
        try {
          await player.start(`${files.url}games/cheatle/`);
          if (serviceWorkers === "allow") await workerInstalled(player);
          const oldScript = await scriptOf(player);
          await exportWith(THIS_BUILD, site, "--base", "/games/");
          await player.enter(...top);
          await expect(player.result).toContainText("Perfect");

          if (serviceWorkers === "allow") {
            await workerWaiting(player);
            await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
          } else await page.reload();
          expect(await scriptOf(player)).not.toBe(oldScript);
          await player.expectFound(...top);
          expect(readFileSync(join(site, "CNAME"), "utf8")).toBe("games.example");
        } finally {
          files.stop();
        }
      });
    });
  }

  test.describe(`${release.name}, half replaced`, () => {
    test.use({ serviceWorkers: "allow" });

    test("the new service worker does not keep an old page that it was given in mid-update", async ({
      player,
      page,
      folder,
    }) => {
      await exportWith(release, folder);
      const files = await serveFiles(folder);
      try {
        await page.goto(files.url);
        await workerInstalled(player);
        const home = join(folder, "index.html");
        const [oldPage, oldScript] = [readFileSync(home), await scriptOf(player)];
        await exportWith(THIS_BUILD, folder);
        const newPage = readFileSync(home);
        // As from a process that pm2 has yet to replace, or from a CDN.
        writeFileSync(home, oldPage);
        await page.evaluate(async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          if (installing) await new Promise((settled) => installing.addEventListener("statechange", settled));
        });

        writeFileSync(home, newPage);
        await workerWaiting(player);
        await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
        expect(await scriptOf(player)).not.toBe(oldScript);
      } finally {
        files.stop();
      }
    });
  });

  for (const [pairing, pages, server] of [
    [`${release.name}'s export posts to this build's server`, release, THIS_BUILD],
    [`this build's export posts to ${release.name}'s server`, THIS_BUILD, release],
  ]) {
    test(pairing, async ({ player, page, folder, ownServer }) => {
      const files = await serveFiles(folder);
      try {
        const api = await ownServer(["--origin", files.url], server.cli);
        await exportWith(pages, folder, "--api", api.url);
        // The export has no file for the day, and with no words to deal from, it must come from the server.
        await page.route("**/lexicon-*", (route) => route.abort());
        await player.start(`${files.url}cheatle/`);
        await player.enter(...top);
        await expectPlace(player, "first player");
        await page.reload();
        await expectPlace(player, "first player");
      } finally {
        files.stop();
      }
    });
  }

  test(`${release.name}'s single file keeps its games when it is replaced, and its backup opens elsewhere`, async ({
    player,
    page,
    anotherPlayer,
    folder,
  }) => {
    const file = join(folder, "games.html");
    const address = `${pathToFileURL(file)}#/`;
    const tried = griddleOf().words[3].word;
    await exportWith(release, file, "--single-file");
    await player.start(`${address}griddle/`);
    await player.enter(tried);
    await player.start(`${address}cheatle/?board=${BOARD_A.board}`);
    await player.enter("cat");
    await player.start(`${address}cheatle/`);
    await player.enter(...top);
    await openPanel(player, "Settings");
    const [download] = await Promise.all([page.waitForEvent("download"), player.button("Back up").click()]);
    await download.saveAs(join(folder, "backup.json"));
    await page.goto("about:blank");

    await exportWith(THIS_BUILD, file, "--single-file");
    const elsewhere = await anotherPlayer();
    await elsewhere.page.goto(address);
    await elsewhere.openPanel("Settings");
    await elsewhere.page.getByLabel("Restore").setInputFiles(join(folder, "backup.json"));
    await expect(elsewhere.dialog).toContainText("Restored 3 games.");
    await elsewhere.closeDialog();
    for (const someone of [player, elsewhere]) {
      for (const [place, words] of [
        ["cheatle/", top],
        ["griddle/", [tried]],
        [`cheatle/?board=${BOARD_A.board}`, ["cat"]],
      ]) {
        await someone.page.goto(address + place);
        await someone.expectFound(...words);
      }
    }
  });
}
