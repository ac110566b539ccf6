/** A player who has a release open while its server is replaced by this build. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { getJson } from "../../src/testing/api.ts";
import { POSTGRES, SQLITE } from "../../src/testing/databases.ts";
import { freePort } from "../../src/testing/wordgrid.ts";
import { BOARD_A, cheatleOf, DAY, expect, griddleOf, Player, test } from "../player.ts";
import { RELEASES, THIS_BUILD } from "./releases.ts";
import {
  command,
  expectPlace,
  openPanel,
  ownList,
  scriptOf,
  workerInstalled,
  workerWaiting,
} from "./steps.ts";

const YESTERDAY = "2026-06-09";
const { top } = cheatleOf();
const goalsOf = ({ words }) => [words[0].word, words.at(-1).word];

/** The release's server, and a way to put this build in its place. */
async function site(ownServer, release, ...flags: string[]) {
  const args = ["--port", `${await freePort()}`, ...flags];
  const { url, stop } = await ownServer(args, release.cli);
  return { url, stop, update: (...more) => stop().then(() => ownServer([...args, ...more], THIS_BUILD.cli)) };
}

const playersOf = async (url, name) => (await getJson(url, `standings/${name}`)).players;

async function expectMeaning(player: Player) {
  await player.button("Show answers").click();
  await expect(player.page.locator(".word-card")).toContainText(/noun.*\w+ \w+/);
}

for (const release of RELEASES) {
  test.describe(`${release.name}, with its service worker`, () => {
    // A browser in another language must not take an English player away from their streak.
    test.use({ serviceWorkers: "allow", locale: "de-DE" });

    for (const kind of [SQLITE, POSTGRES]) {
      test(`on ${kind.name}, the open game ends and posts, and after Update everything is there`, async ({
        player,
        page,
        ownServer,
      }) => {
        test.skip(!kind.installed, `${kind.name} is not installed`);
        const host = await kind.start();
        try {
          const { location } = await host.create();
          const { url, stop, update } = await site(ownServer, release, "--database", location);
          await page.clock.setSystemTime(`${YESTERDAY}T12:00Z`);
          await player.start(`${url}cheatle/`);
          await workerInstalled(player);
          await player.enter(...cheatleOf(YESTERDAY).top);
          await expectPlace(player, "first player");
          await openPanel(player, "Settings");
          await page.getByRole("radio", { name: "Dark" }).check();
          await page.getByLabel("High contrast").check();
          await page.clock.setSystemTime(`${DAY}T12:00Z`);
          await player.start(`${url}cheatle/?board=${BOARD_A.board}`);
          await player.enter("cat", "quit");
          await player.start(`${url}cheatle/?practice`);
          const practice = page.url();
          await player.finish();
          await player.start(`${url}griddle/?size=3`);
          await player.enter(griddleOf(3).words[2].word);

          await stop();
          await player.start(`${url}griddle/?size=5`);
          await player.enter(...goalsOf(griddleOf()));
          await expect(page.getByText("will be sent later")).toBeVisible();
          await player.start(`${url}cheatle/`);
          await player.enter(top[0], top[1]);
          const [before, oldScript] = [await player.stored(), await scriptOf(player)];
          expect(Object.keys(before).filter((key) => key.includes("outbox"))).toHaveLength(1);

          await update();
          await workerWaiting(player);
          await expect(player.button("Update")).toHaveCount(0);
          await player.enter(...top.slice(2));
          await expectPlace(player, "first player");
          await expectMeaning(player);
          await expect.poll(() => playersOf(url, `griddle/5/${DAY}`)).toBe(1);
          expect(await scriptOf(player)).toBe(oldScript);

          await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
          expect(await scriptOf(player)).not.toBe(oldScript);
          await player.expectFound(...top);
          await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
          await expect(page.locator("html")).toHaveAttribute("data-contrast", "high");
          await expectPlace(player, "first player");
          await openPanel(player, "Statistics");
          await expect(player.dialog.locator("dl").first().locator("dd")).toHaveText(["2", "2", "2", "2"]);
          await page.goto(url);
          await expect(page.getByText("Streak: 2 days")).toBeVisible();
          await page.goto(`${url}cheatle/?day=${YESTERDAY}`);
          await expectPlace(player, "first player");
          await page.goto(practice);
          await player.result.waitFor();
          await player.start(`${url}cheatle/?board=${BOARD_A.board}`);
          await player.expectFound("cat", "quit");
          await player.start(`${url}griddle/?size=3`);
          await player.expectFound(griddleOf(3).words[2].word);
          await expect(page.locator(".notice")).toHaveCount(0);
          const after = await player.stored();
          expect(after["wordgrid:player"]).toBe(before["wordgrid:player"]);
          expect(Object.keys(before).filter((key) => !(key in after))).toEqual([
            expect.stringContaining("outbox"),
          ]);
        } finally {
          await host.remove();
        }
      });
    }

    test("on the next visit this build takes over, sends what was unsent, and plays on offline", async ({
      player,
      page,
      ownServer,
    }) => {
      const { url, stop, update } = await site(ownServer, release);
      await player.start(`${url}cheatle/`);
      await workerInstalled(player);
      await player.enter(top[0]);
      await stop();
      await player.start(`${url}griddle/`);
      await player.enter(...goalsOf(griddleOf()));
      await expect(page.getByText("will be sent later")).toBeVisible();
      const oldScript = await scriptOf(player);
      await page.route("**/results", (route) => route.abort());
      const server = await update();
      await workerWaiting(player);
      expect(await playersOf(url, `griddle/5/${DAY}`)).toBe(0);
      await page.goto("about:blank");
      await page.unrouteAll();

      await page.goto(`${url}griddle/`);
      await expect(async () => expect(await scriptOf(player)).not.toBe(oldScript)).toPass();
      await expectPlace(player, "first player");
      await server.stop();
      await player.start(`${url}cheatle/`);
      await player.expectFound(top[0]);
      await player.start(`${url}griddle/?size=6`);
      await player.expectBoard(griddleOf(6).board);
    });

    test("when another tab updates, a game in play still ends and posts", async ({
      player,
      page,
      context,
      ownServer,
    }) => {
      const { url, update } = await site(ownServer, release);
      await player.start(`${url}cheatle/`);
      await workerInstalled(player);
      const other = new Player(await context.newPage());
      await other.page.goto(url);
      await player.enter(cheatleOf().words.at(-1).word);
      await update();
      await workerWaiting(other);
      await Promise.all([other.page.waitForEvent("load"), other.button("Update").click()]);

      await openPanel(player, "Statistics");
      await page.keyboard.press("Escape");
      await player.begin();
      await Promise.all([page.waitForEvent("load"), player.enter(...top)]);
      await expectPlace(player, "first player");
    });
  });

  test.describe(`${release.name}, with no service worker, as on plain HTTP`, () => {
    test("an open tab gets its panels, ending and meanings from the new server", async ({
      player,
      page,
      ownServer,
    }) => {
      const { url, update } = await site(ownServer, release);
      await player.start(`${url}griddle/`);
      const oldScript = await scriptOf(player);
      await update();
      const missing = [];
      page.on("response", (response) => response.status() >= 400 && missing.push(response.url()));

      for (const name of ["Statistics", "Archive", "Settings", "About"]) {
        await openPanel(player, name);
        await page.keyboard.press("Escape");
      }
      await page.getByRole("radio", { name: "4" }).check();
      await player.expectBoard(griddleOf(4).board);
      await player.enter(...goalsOf(griddleOf(4)));
      await expectPlace(player, "first player");
      await expectMeaning(player);
      expect([await scriptOf(player), missing]).toEqual([oldScript, []]);
    });

    test("an old tab and a new one share a game and their settings, and the old one spoils nothing new", async ({
      player: old,
      context,
      ownServer,
    }) => {
      const { url, update } = await site(ownServer, release);
      await old.start(`${url}cheatle/`);
      await old.enter(top[0]);
      await update();
      const fresh = new Player(await context.newPage());
      await fresh.start(`${url}griddle/?lang=es`);
      await fresh.enter(...goalsOf(await getJson(url, `es/griddle/5/${DAY}.json`)));
      await expectPlace(fresh, "first player");
      await fresh.openPanel("Settings");
      await fresh.page.getByLabel("Sound").check();
      await fresh.button("Use on another device").click();
      await expect.poll(async () => (await fresh.stored())["wordgrid:sync"]).toContain("cursor");
      const spanish = Object.entries(await fresh.stored()).filter(([key]) => key.startsWith("wordgrid:es:"));
      expect(spanish).toHaveLength(1);

      await fresh.start(`${url}cheatle/?lang=en`);
      await fresh.enter(top[1]);
      await old.expectFound(top[0], top[1]);
      await old.begin();
      await expect(fresh.button("Resume")).toBeVisible();
      await old.enter(...top.slice(2));
      await openPanel(old, "Settings");
      await old.page.getByRole("radio", { name: "Dark" }).check();

      await fresh.expectFound(...top);
      await expect(fresh.page.locator("html")).toHaveAttribute("data-theme", "dark");
      await fresh.page.reload();
      await expectPlace(fresh, "first player");
      const stored = await fresh.stored();
      expect(stored).toMatchObject(Object.fromEntries(spanish));
      expect(JSON.parse(stored["wordgrid:settings"])).toMatchObject({ sound: true, theme: "dark" });
      expect(stored["wordgrid:sync"]).toContain("cursor");
    });

    test("a host's own words keep their puzzles, saves and standings", async ({
      player,
      ownServer,
      folder,
    }) => {
      const flags = ["--words", ownList(folder), "--database", join(folder, "results.db")];
      const { url, update } = await site(ownServer, release, ...flags);
      const cheatle = await getJson(url, `cheatle/${DAY}.json`);
      expect(cheatle.lexicon).not.toBe(cheatleOf().lexicon);
      await player.start(`${url}griddle/`);
      await player.enter(...goalsOf(await getJson(url, `griddle/5/${DAY}.json`)));
      await expectPlace(player, "first player");
      await player.start(`${url}cheatle/`);
      await player.enter(cheatle.top[0]);

      const kept = join(folder, "kept.jsonl");
      const days = ["--words", flags[1], "--day", "2026-01-01", "--days", "161", "--json"];
      for (const kind of [["cheatle"], ...[3, 4, 5, 6, 7].map((size) => ["griddle", "--size", `${size}`])])
        appendFileSync(kept, (await command(release, ["daily", ...kind, ...days])).stdout);
      await update("--keep-dailies", kept);
      expect(await getJson(url, `cheatle/${DAY}.json`)).toEqual(cheatle);
      expect(await playersOf(url, `griddle/5/${DAY}`)).toBe(1);
      await player.start(`${url}cheatle/`);
      await player.enter(...cheatle.top.slice(1));
      await expect(player.result).toContainText("Perfect");
      await expectPlace(player, "first player");
    });
  });
}
