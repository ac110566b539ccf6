/** These open what the releases left in a browser, in a backup and in chats. */
import { join } from "node:path";
import { askAs, getJson } from "../src/testing/api.ts";
import { sqliteFile } from "../src/testing/databases.ts";
import {
  fillFrom,
  fixturePath,
  RELEASE_2_TIME,
  RELEASE_3_TIME,
  readFixture,
} from "../src/testing/released.ts";
import { CLI, stoppedAt } from "../src/testing/wordgrid.ts";
import { test as base, cheatleOf, DAY, expect } from "./player.ts";

const test = base.extend({
  databaseFixture: ["database-2", { option: true }],
  baseURL: async ({ ownServer, folder, databaseFixture, now }, use) => {
    const database = sqliteFile(join(folder, "results.db"));
    await fillFrom(databaseFixture, database);
    await use((await ownServer(["--database", database.location], CLI, stoppedAt(now))).url);
  },
});
test.use({ now: RELEASE_2_TIME });

const stored = readFixture("browser-2/local-storage.json");
const linksIn = (folder) => readFixture(`${folder}/links.json`);
const gamesIn = (entries) =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => /^wordgrid:.*(cheatle|griddle):/.test(key)));
const unsentArrives = (url) =>
  expect.poll(async () => (await getJson(url, `fr/standings/griddle/3/${DAY}`)).players).toBe(2);

base.describe("in a German browser", () => {
  base.use({ locale: "de-DE" });

  base(
    "release 1's storage keeps its English, settings and player, and its unsent result is sent",
    async ({ player, page, baseURL }) => {
      const released = readFixture("format-1/local-storage.json");
      const [{ result }] = readFixture("format-1/results.json");
      const settings = { ...JSON.parse(released["wordgrid:settings"]), theme: "dark", highContrast: true };
      const outbox = `wordgrid:outbox:${result.lexicon}/cheatle/${DAY}`;
      await player.store(
        Object.entries({
          ...released,
          "wordgrid:settings": JSON.stringify(settings),
          [outbox]: JSON.stringify(result),
        }),
      );
      await page.goto("./");
      await expect(page.locator("html[lang=en][data-theme=dark][data-contrast=high]")).toHaveCount(1);
      await expect(page.getByText("Streak: 1 day")).toHaveCount(2);
      await expect
        .poll(async () => (await askAs(baseURL, result.player, `GET standings/cheatle/${DAY}`)).body)
        .toHaveProperty("beaten");
      await expect.poll(async () => Object.keys(await player.stored())).not.toContain(outbox);
      const kept = await player.stored();
      expect(Object.keys(kept)).toEqual(expect.arrayContaining(Object.keys(released)));
      expect([kept["wordgrid:player"], gamesIn(kept)]).toEqual([result.player, gamesIn(released)]);
    },
  );
});

test("release 2's storage opens whole", async ({ player, page, baseURL }) => {
  const main = page.getByRole("main");
  await player.store(Object.entries(stored));
  await page.goto("griddle/");
  await player.expectFound("cavan", "kurda");
  await expect(page.locator("html[lang=en][data-theme=dark][data-contrast=high]")).toHaveCount(1);
  await unsentArrives(baseURL);
  await player.openPanel("Settings");
  await expect(page.getByLabel("Sound")).toBeChecked();
  await expect(player.dialog).toContainText("Last synced");
  expect(gamesIn(await player.stored())).toEqual(gamesIn(stored));

  await page.goto("cheatle/?lang=de");
  await player.expectFound("fehlern", "fehlet");
  await page.goto(`cheatle/?day=${DAY}`);
  await player.expectFound(...cheatleOf().top);
  await expect(player.button("You beat Sam!")).toBeVisible();
  await player.button("Friends").click();
  await expect(page.getByRole("region", { name: "Friends" })).toContainText(/The Smiths.*Zoë/);
  await player.openPanel("Practice");
  await page.getByRole("link", { name: "Eighty" }).click();
  await expect(page.locator(".slot.is-found")).toHaveText([/cake/i]);
  await page.goto("make/?lang=en");
  await expect(page.getByLabel("Clue for ZOË")).toHaveValue("The cat");
  await player.openPanel("Type in a board");
  await expect(player.dialog.getByRole("textbox")).toHaveValue("cats qite");

  await page.goto("room/?lang=en");
  await expect(main).toContainText("DDX7DC9");
  await page.getByRole("button", { name: /^Back to room HG3/ }).click();
  const moves = async () =>
    (await askAs(baseURL, stored["wordgrid:player"], "GET rooms/HG3P49P")).body.you.moves;
  await expect.poll(moves).toMatchObject([{ word: "rosemary" }, { word: "armory" }]);
});

test("release 2's backup and every form of its links open", async ({ player, page, baseURL }) => {
  const main = page.getByRole("main");
  await page.goto("./");
  await player.openPanel("Settings");
  await page.getByLabel("Restore").setInputFiles(fixturePath("browser-2/backup.json"));
  await expect(player.dialog).toContainText("Restored 9 games.");
  expect(gamesIn(await player.stored())).toEqual(gamesIn(stored));
  await unsentArrives(baseURL);

  const [[spanish], [practice, again]] = [linksIn("lang-1"), linksIn("board-1")];
  await page.goto(spanish.path);
  await player.expectFound("cavan", "kurda");
  await page.goto(practice.path);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Practice");
  await player.result.waitFor();
  await page.goto(again.path);
  await player.expectFound("beef");

  const [[invitation], [room, madeRoom]] = [linksIn("invite-1"), linksIn("room-1")];
  await page.goto(invitation.path);
  await expect(page.getByRole("heading", { name: invitation.group })).toBeVisible();
  await page.goto(madeRoom.path);
  await expect(main).toContainText(madeRoom.title);
  await page.goto(room.path);
  await page.getByLabel("Your nickname").fill("Dee");
  await player.button("Join").click();
  await expect(page.locator(".coming")).toContainText(room.title);

  for (const [folder, button] of [
    ["pairing-1", "Link this device"],
    ["recovery-1", "Bring back my games"],
  ]) {
    const [link] = linksIn(folder);
    await player.becomeStranger();
    await page.goto(link.path.replace("#", "./#"));
    await player.button(button).click();
    await expect(player.dialog).toContainText("now has 9 games");
    const groupsOf = async (secret) =>
      (await askAs(new URL("./", page.url()).href, secret, "GET groups")).body.groups;
    const theirs = await groupsOf(link.player);
    expect([theirs.length, await groupsOf((await player.stored())["wordgrid:player"])]).toEqual([1, theirs]);
  }
});

test.describe("release 3", () => {
  test.use({ databaseFixture: "database-3", now: RELEASE_3_TIME });

  test("its storage and its backup open whole, and the result that waits in both counts once", async ({
    player,
    page,
    baseURL,
  }) => {
    const [released, [made]] = [readFixture("browser-3/local-storage.json"), linksIn("made-3")];
    const expectWhole = async () => {
      await expect.poll(async () => Object.keys(await player.stored()).join()).not.toContain("outbox");
      expect((await getJson(baseURL, "standings/griddle/4/2027-01-20")).players).toBe(1);
      expect(gamesIn(await player.stored())).toEqual(gamesIn(released));
      await page.goto("griddle/");
      await player.expectFound("towed");
      await page.goto("make/");
      await player.button("Your lists (2)").click();
      await player.dialog.getByRole("button", { name: /^Eighty/ }).click();
      await expect(page.getByLabel("Clue for ZOË")).toHaveValue("The cat");
      await expect(page.getByLabel("Show a word bank")).toBeChecked();
      await player.leftDialogs();
    };
    await player.store(Object.entries(released));
    await page.goto("./");
    await expectWhole();

    await player.becomeStranger();
    await page.goto("./");
    await player.openPanel("Settings");
    await page.getByLabel("Restore").setInputFiles(fixturePath("browser-3/backup.json"));
    await expect(player.dialog).toContainText("Restored 5 games");
    await expectWhole();
    await player.start(made.path);
    await player.expectFound("zoe");
    await expect(page.getByRole("list", { name: "Word bank" })).toContainText("MARY-ANN");
  });
});
