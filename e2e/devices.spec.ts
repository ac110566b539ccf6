import { randomUUID } from "node:crypto";
import { saveKey } from "../src/saves/save.ts";
import { askAs, getJson } from "../src/testing/api.ts";
import { everyDaily } from "../src/testing/saves.ts";
import { cheatleOf, DAY, expect, griddleOf, test } from "./player.ts";

const { top, words } = cheatleOf();

const savesOf = async (player) =>
  Object.fromEntries(
    Object.entries(await player.stored()).filter(([key]) => /^wordgrid:(cheatle|griddle):/.test(key)),
  );

/** Gives how many saves the server holds under a secret, or the status with which it refuses that secret. */
const savesHeld = (url, secret) =>
  askAs(url, secret, "GET me").then(({ status, body }) => body.saves ?? status);

async function showCode(player) {
  await player.openPanel("Settings");
  await player.button("Use on another device").click();
  return player.page.locator("[data-code]").innerText();
}

/** Has each come back into view, as many times as it takes them to agree. */
async function expectEqualHistories(one, other, games) {
  await expect(async () => {
    for (const { page } of [one, other]) await page.evaluate(() => dispatchEvent(new Event("focus")));
    const saves = await savesOf(one);
    expect([Object.keys(saves).length, await savesOf(other)]).toEqual([games, saves]);
  }).toPass({ timeout: 30_000 });
}

test("two devices link, play the same and different games online and offline, and end with equal histories", async ({
  player: phone,
  anotherPlayer,
  ownServer,
}) => {
  const { url } = await ownServer();
  const laptop = await anotherPlayer();
  const { words: grid } = griddleOf();
  await phone.start(`${url}griddle/`);
  await phone.enter(grid[3].word, grid[0].word, grid.at(-1).word);
  const standings = () => getJson(url, `standings/griddle/5/${DAY}`);
  await expect.poll(standings).toMatchObject({ players: 1 });
  await laptop.start(`${url}griddle/`);
  await laptop.enter(grid[0].word, grid.at(-1).word);
  await expect.poll(standings).toMatchObject({ players: 2 });
  await phone.start(`${url}cheatle/`);
  await phone.enter(top[0]);

  const code = await showCode(phone);
  await laptop.openPanel("Settings");
  await laptop.button("Enter a code").click();
  for (const [typed, outcome] of [
    ["22222222", "That code is wrong"],
    [` ${code.toLowerCase()} `, "Linked! This device now has 2 games."],
  ]) {
    await laptop.page.getByLabel("Code or recovery link").fill(typed);
    await laptop.button("Next").click();
    await expect(laptop.dialog).toContainText(/Your 1 game here.*A stranger's code hands them your history/);
    await laptop.button("Link this device").dblclick();
    await expect(laptop.dialog).toContainText(outcome);
  }
  await expect(phone.dialog).toContainText("Linked!");
  await phone.closeDialog();
  await laptop.closeDialog();
  expect(await standings()).toMatchObject({ players: 1, histogram: [{ stars: 2, tries: 3 }] });

  await laptop.start(`${url}cheatle/`);
  await laptop.expectFound(top[0]);
  await phone.begin();
  await laptop.page.context().setOffline(true);
  await laptop.enter(top[1], words[20].word);
  await phone.enter(top[2]);
  await phone.start(`${url}griddle/?size=3`);
  await phone.enter(griddleOf(3).words[2].word);
  await laptop.page.context().setOffline(false);
  await laptop.setHidden(true);
  await laptop.setHidden(false);
  await expectEqualHistories(phone, laptop, 3);
  await laptop.expectFound(...top.slice(0, 3), words[20].word);

  await phone.start(`${url}cheatle/`);
  await phone.enter(...top.slice(3));
  await expectEqualHistories(phone, laptop, 3);
  await laptop.page.reload();
  await laptop.button("Standings").click();
  await expect(laptop.page.getByLabel("Standings")).toContainText("You are the first player");
  await laptop.openPanel("Settings");
  await expect(laptop.dialog).toContainText("Last synced just now.");
});

const cookiesOf = async ({ page }) =>
  (await page.context().cookies()).map(({ name, httpOnly }) => [name, httpOnly]);

/** Empties the storage as Safari does, from a page that runs no game. */
async function clearStorage({ page }, address = "./") {
  await page.goto("healthz");
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
}

test("with no set-up, emptied storage gets its streak and groups back by the cookie, until Erase all", async ({
  player,
  page,
}) => {
  const syncs = [];
  page.on("request", (request) => request.url().endsWith("/sync") && syncs.push(request));
  await player.store(
    [...everyDaily(160, cheatleOf().lexicon)].filter(([key]) => /cheatle.*06-0[89]/.test(key)),
  );
  await page.goto("friends/");
  await page.getByLabel("Group name").fill("The Smiths");
  await page.getByLabel("Your nickname").fill("Ann");
  await player.button("Start a group").click();
  const invitation = await page.getByRole("textbox", { name: "Invitation" }).inputValue();
  await expect.poll(() => cookiesOf(player)).toEqual([["wordgrid", true]]);
  await player.start("cheatle/");
  await page.waitForLoadState("networkidle");
  syncs.length = 0;
  await player.enter(...top.slice(0, 4));
  await page.clock.fastForward(70_000);
  expect(syncs).toEqual([]);
  await player.enter(top[4]);
  await expect
    .poll(async () => [syncs.length > 0, (await player.stored())["wordgrid:unsynced"]])
    .toEqual([true, ""]);
  await expect(page.locator(".backup-offer")).toHaveCount(0);
  const before = await savesOf(player);

  for (const _ of ["once", "again"]) {
    await clearStorage(player);
    await expect(page.getByText("Streak: 3 days")).toBeVisible();
    expect(await savesOf(player)).toEqual(before);
    await page.locator(".friends-today").click();
    await page.getByRole("heading", { name: "The Smiths" }).waitFor();
  }

  await page.route("**/me/recall", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await clearStorage(player, invitation);
  await page.getByRole("region", { name: "Cheatle", exact: true }).getByText("Ann").waitFor();

  await page.goto("./");
  await player.openPanel("Settings");
  await player.button("Erase all").click();
  await page.getByLabel("Also delete my games").uncheck();
  await player.button("Erase everything").click();
  await expect.poll(() => cookiesOf(player)).toEqual([]);
  await page.goto("./", { waitUntil: "networkidle" });
  expect(await savesOf(player)).toEqual({});
});

test("anyone can delete their games and results from the server, which then knows nothing of them", async ({
  player,
  page,
  baseURL,
}) => {
  const day = await player.goToDay("2026-04-21");
  const players = async () => (await getJson(baseURL, `standings/griddle/5/${day}`)).players;
  await player.start("griddle/");
  await player.finish();
  await expect.poll(async () => [await players(), (await cookiesOf(player)).length]).toEqual([1, 1]);
  await player.openPanel("Settings");
  await player.button("Delete from the server").click();
  await player.dialog.getByRole("button", { name: "Delete" }).click();
  await expect(player.dialog).toContainText("no longer holds");
  for (const address of ["griddle/", "./"]) await page.goto(address, { waitUntil: "networkidle" });
  const { body } = await askAs(baseURL, (await player.stored())["wordgrid:player"], "GET me");
  expect([await players(), body.known, await cookiesOf(player)]).toEqual([0, false, []]);
  expect(Object.keys(await savesOf(player))).toHaveLength(1);
});

test("with Send my results off, nothing is sent and no cookie is set", async ({ player, page }) => {
  const sent = [];
  page.on("request", (request) => /\/(sync|results|cookie)$/.test(request.url()) && sent.push(request.url()));
  await player.store([["wordgrid:settings", '{"posting":false}']]);
  await player.start("griddle/");
  await player.finish();
  await page.goto("./", { waitUntil: "networkidle" });
  expect([sent, await cookiesOf(player)]).toEqual([[], []]);
});

test("Erase all names a game that has not been sent, and sends it when it can", async ({
  player,
  page,
  baseURL,
}) => {
  await page.goto("./");
  await player.openPanel("Settings");
  await player.button("Recovery link").click();
  await player.button("Make my link").click();
  await page.getByRole("textbox", { name: "Recovery link" }).waitFor();
  const secret = (await player.stored())["wordgrid:player"];
  await page.route("**/sync", (route) => route.abort());
  await player.start("griddle/");
  await player.enter(griddleOf().words[3].word);
  await player.openPanel("Settings");
  await player.button("Erase all").click();
  await expect(page.getByLabel("Also delete my games")).not.toBeChecked();
  await expect(player.dialog).toContainText(/Not yet sent.*Griddle/);
  await page.unrouteAll();
  await player.button("Erase everything").click();
  await expect.poll(() => savesHeld(baseURL, secret)).toBe(1);
});

test("where no cookie is kept, a recovery link is offered on a streak's third day, fills an empty browser, and dies with its secret", async ({
  player,
  page,
  anotherPlayer,
  baseURL,
}) => {
  await player.refuseCookies();
  await player.store(
    [...everyDaily(160, cheatleOf().lexicon)].filter(([key]) => /cheatle.*06-0[89]/.test(key)),
  );
  await player.start("griddle/");
  await player.finish();
  await expect(page.locator(".backup-offer")).toHaveCount(0);
  await player.start("cheatle/");
  await player.enter(...top);
  await expect(page.locator(".backup-offer")).toContainText("3-day streak");
  await player.button("Recovery link").click();
  await player.button("Make my link").click();
  const link = await page.getByRole("textbox", { name: "Recovery link" }).inputValue();
  await player.closeDialog();

  const empty = await anotherPlayer();
  await empty.page.goto(link.slice(0, -5));
  await expect(empty.dialog).toContainText("cut short");
  await empty.page.goto("healthz");
  await empty.page.goto(link);
  await empty.button("Bring back my games").click();
  await empty.button("Done").click();
  await expect(empty.page.getByText("Streak: 3 days")).toBeVisible();
  expect([empty.page.url(), await savesOf(empty)]).toEqual([baseURL, await savesOf(player)]);

  // The answer is lost, though the server has made the change.
  await page.route("**/me/secret", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await player.openPanel("Settings");
  await page.getByText("Unlink or shut out").click();
  for (const outcome of ["cannot be reached", "Your secret is changed"]) {
    // The line about syncing changes meanwhile, and can move the button from under a press.
    await expect(async () => {
      if (!(await player.button("Change the secret").isVisible()))
        await player.button("Shut out a lost device").click();
      await player.button("Change the secret").click({ timeout: 3000 });
    }).toPass();
    await expect(player.dialog).toContainText(outcome);
  }
  await empty.page.reload();
  await expect(empty.page.locator(".notice")).toContainText("has been unlinked");
  await empty.page.goto(link);
  await empty.button("Bring back my games").click();
  await expect(empty.dialog).toContainText("no longer works");
  expect(Object.keys(await savesOf(empty))).toHaveLength(4);
  expect(await savesHeld(baseURL, (await player.stored())["wordgrid:player"])).toBe(4);
});

test("a code that was shown and never used leaves nobody to keep the server's copy for, so erasing deletes it", async ({
  player,
  page,
  baseURL,
}) => {
  const held = (secret) => savesHeld(baseURL, secret);
  await player.store([...everyDaily(1, cheatleOf().lexicon)].slice(0, 4));
  await page.goto("./");
  await showCode(player);
  const secret = (await player.stored())["wordgrid:player"];
  await expect.poll(() => held(secret)).toBe(4);
  await page.goto("./");
  await player.openPanel("Settings");
  await player.button("Erase all").click();
  await expect(page.getByLabel("Also delete my games")).toBeChecked();
  // A page that comes back into view before the answer must not send its games again.
  await page.route("**/me", async (route) => {
    const response = await route.fetch();
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.waitForTimeout(500);
    await route.fulfill({ response });
  });
  const [deletion] = await Promise.all([
    page.waitForRequest((request) => request.url().endsWith("/me") && request.method() === "DELETE"),
    player.button("Erase everything").click(),
  ]);
  await expect.poll(() => player.stored()).toEqual({});
  expect([await held(secret), await held(deletion.headers().authorization.slice(7))]).toEqual([401, 0]);
});

for (const [way, presses] of [
  ["is unlinked", ["Unlink or shut out", "Unlink this device", "Unlink"]],
  ["erases all", ["Erase all", "Erase everything"]],
]) {
  test(`once the other device ${way}, erasing the last one deletes the server's copy`, async ({
    player: phone,
    anotherPlayer,
  }) => {
    const laptop = await anotherPlayer();
    await phone.page.goto("./");
    await laptop.page.goto(`./#link=${(await showCode(phone)).replace(/\W/g, "")}`);
    await laptop.button("Link this device").click();
    await laptop.button("Done").click();
    const boxOnPhone = async () => {
      await phone.page.goto("./");
      await phone.openPanel("Settings");
      await phone.button("Erase all").click();
      return phone.page.getByLabel("Also delete my games");
    };
    await expect(await boxOnPhone()).not.toBeChecked();

    const secret = (await laptop.stored())["wordgrid:player"];
    await laptop.openPanel("Settings");
    for (const name of presses) await laptop.page.getByText(name, { exact: true }).click();
    await expect.poll(async () => (await laptop.stored())["wordgrid:player"]).not.toBe(secret);
    await expect(await boxOnPhone()).toBeChecked();
  });
}

test("a save that an older copy set aside is taken back, unless its log is no game of its puzzle", async ({
  player,
  page,
}) => {
  const aside = (puzzle) => saveKey(puzzle).replace(":", ":aside:1:");
  const [sound, unsound] = [`[1,1,"${DAY}",0,null,"5:${top[0]}"]`, `[1,1,"${DAY}",0,null,"5:zzzzz"]`];
  await player.store([
    [aside(griddleOf()), unsound],
    [aside(cheatleOf()), sound],
  ]);
  await page.goto("./");
  await expect(page.getByText("In progress")).toHaveCount(1);
  await expect
    .poll(() => player.stored())
    .toEqual({ [aside(griddleOf())]: unsound, [saveKey(cheatleOf())]: sound });
});

test("an iPhone is offered the link before installing, and the installed app asks for it", async ({
  player,
  page,
  anotherPlayer,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await player.start("griddle/");
  await player.finish();
  await expect(page.locator(".backup-offer")).toContainText("home screen");
  await player.button("Recovery link").click();
  await player.button("Make my link").click();
  const link = await page.getByRole("textbox", { name: "Recovery link" }).inputValue();

  const app = await anotherPlayer();
  await app.page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.replace("standalone", "browser"));
  });
  await app.page.goto("./");
  await app.button("Bring my games").click();
  await app.page.getByLabel("Code or recovery link").fill(`My link: ${link}.`);
  await app.button("Next").click();
  await app.button("Bring back my games").click();
  await expect(app.dialog).toContainText("now has 1 game");
});

test("a device that is shut out sends nothing again: neither its games nor a result that has counted", async ({
  player,
  page,
  baseURL: url,
}) => {
  const day = await player.goToDay("2026-04-07");
  await player.start("cheatle/");
  await player.enter(...cheatleOf(day).top);
  await showCode(player);
  await expect.poll(async () => (await player.stored())["wordgrid:sync"]).toContain("syncedAt");
  // Left by a change of secret that this device once tried with no network.
  await page.evaluate((secret) => localStorage.setItem("wordgrid:next-player", secret), randomUUID());
  await askAs(url, (await player.stored())["wordgrid:player"], "POST me/secret", { player: randomUUID() });
  // The ending posts its result again, to learn its place, before sync finds that it is shut out.
  await page.route("**/sync", (route) =>
    page
      .getByLabel("Standings")
      .getByText("so far")
      .waitFor({ state: "attached" })
      .then(() => route.continue()),
  );
  await page.reload();
  await expect(page.locator(".notice")).toContainText("has been unlinked");
  const stored = await player.stored();
  expect(Object.keys(stored).filter((key) => /outbox/.test(key))).toEqual([]);
  expect((await askAs(url, stored["wordgrid:player"], "GET me")).body).toMatchObject({ saves: 0, groups: 0 });
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
