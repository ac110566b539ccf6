import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { madePath } from "../src/protocol/made.ts";
import { askAs } from "../src/testing/api.ts";
import { fontsIn } from "../src/testing/fonts.ts";
import { roomPuzzle } from "../src/testing/rooms.ts";
import { translations } from "../src/testing/translations.ts";
import { freePort } from "../src/testing/wordgrid.ts";
import { axeFaults } from "./axe.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { columnPath, expect, test } from "./player.ts";

async function joinAs(player, nickname) {
  await player.page.getByLabel("Your nickname").fill(nickname);
  await player.button("Join").click();
}

async function boardOn({ page }) {
  await page.locator("main [data-tile]").first().waitFor();
  const tiles = (await page.locator("main [data-tile] .letter").allTextContents()).map((face) =>
    face[0].toLowerCase(),
  );
  return tiles
    .join("")
    .match(new RegExp(`.{${Math.sqrt(tiles.length)}}`, "g"))
    .join("/");
}

const pointsOf = ({ page }, nickname) => page.locator(`[data-player="${nickname}"] .points`);
const saved = ({ page }) => expect(page.locator("[data-unsent='0']")).toBeVisible();

async function expectSound({ page }) {
  expect(await axeFaults(page)).toEqual([]);
  expect(await textThatDoesNotFit(page)).toEqual([]);
}

test("a host and three players play two rounds on two processes, through a reload, a lost network and a killed process", async ({
  player: host,
  anotherPlayer,
  ownServer,
  proxyTo,
  folder,
}) => {
  test.slow();
  const flags = ["--database", join(folder, "rooms.db"), "--no-log", "--site-url", "https://games.example/"];
  const servers = await Promise.all([ownServer(flags), ownServer(flags)]);
  const proxy = await proxyTo(servers);
  const players = [await anotherPlayer(), await anotherPlayer(), await anotherPlayer()];
  const [ann, bo, cy] = players;
  await host.page.setViewportSize({ width: 1280, height: 720 });
  await host.page.goto(`${proxy.url}room/`);
  await expect(host.page.getByRole("radio", { name: "3 min" })).toBeChecked();
  await host.page.getByRole("radio", { name: "10 min" }).check();
  await host.button("Open the room").dblclick();
  const code = await host.page.locator(".room-code").textContent();
  await expect(host.page.getByLabel("Link to the room")).toHaveValue(
    `https://games.example/room/?code=${code}`,
  );
  await expect(host.page.locator(".qr")).toBeVisible();

  await ann.page.goto(`${proxy.url}room/?code=${code}).`);
  await joinAs(ann, "Ann");
  await bo.page.goto(`${proxy.url}room/?code=${code}`);
  await joinAs(bo, "=<b>Bo");
  await expect(host.page.locator(".names li")).toHaveText(["=<b>Bo", "Ann"]);
  await expectSound(host);

  await host.button("Start").dblclick();
  const board = await boardOn(host);
  const { top, words, maxScore } = await roomPuzzle("cheatle", board);
  const plain = words.filter(({ word, familiar }) => familiar && !top.includes(word)).map(({ word }) => word);
  await cy.page.goto(`${proxy.url}room/?code=${code}`);
  await joinAs(cy, "Cy");
  // The browsers' own clocks are months out.
  for (const player of players) {
    await player.expectBoard(board);
    await expect(player.timer).toHaveText(/^(10:00|[5-9]:\d\d)$/);
  }
  await expect(ann.button("Pause")).toHaveCount(0);

  await ann.enter(top[0]);
  await expect(pointsOf(host, "Ann")).toHaveText(`${words[0].score}`);
  await ann.page.reload();
  await ann.expectFound(top[0]);
  await ann.page.goto(proxy.url);
  await ann.page.getByRole("link", { name: "Back to room" }).click();
  await ann.expectFound(top[0]);

  await bo.page.context().setOffline(true);
  await bo.enter(top[1], ...plain.slice(0, 8));
  await bo.page.locator(".slot").first().click();
  await expect(bo.message).toContainText(`begins ${top[0][0].toUpperCase()}`);
  await expect(bo.page.locator("[data-waiting='10']")).toHaveText("No internet. Not saved yet");
  await expectSound(bo);
  await servers[0].stop("SIGKILL");
  await bo.page.context().setOffline(false);
  await saved(bo);
  await bo.expectFound(top[1], ...plain.slice(0, 8));
  await expect(pointsOf(host, "=<b>Bo")).toHaveText(await bo.page.locator(".score b").textContent());
  servers.push(await ownServer(flags));
  await expectSound(host);
  expect(await host.page.locator("[data-found], [data-word], .top-words").count()).toBe(0);

  await ann.enter(...top.slice(1));
  await expect(ann.page.getByRole("heading", { name: "You found them all!" })).toBeVisible();
  for (const player of [bo, cy]) {
    await player.button("Finish").click();
    await player.dialog.getByRole("button", { name: "Finish" }).click();
  }

  await host.skipToScores();
  await expect(host.page.getByRole("heading", { name: "Ann wins the round!" })).toBeVisible();
  await expect(host.page.locator(".podium .name")).toHaveText(["Ann", "=<b>Bo"]);
  await expectSound(host);
  await host.page.evaluate(() => {
    window.scenes = new Set();
    const note = () => window.scenes.add(document.querySelector(".scene")?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  // Offline, as any word from the server would put the page's clock right again.
  await host.page.context().setOffline(true);
  await expect(host.page.locator(".lost")).toContainText("Offline");
  await host.button("Watch again").click();
  await host.page.clock.runFor(30_000);
  await host.page.context().setOffline(false);
  const scenes = await host.page.evaluate(() => [...window.scenes].join("\n"));
  expect(scenes).toContain(`Top word 2 of 5${top[1]}Found by 2 players ${words[1].score} pointsAnn=<b>Bo`);
  expect(scenes).toMatch(new RegExp(`${top[4]}.*${top[0]}.*Only one player found…\\w+=<b>Bo`, "s"));

  await host.button("Change game").click();
  await host.page.getByRole("radio", { name: "Griddle" }).check();
  await host.page.getByRole("radio", { name: "4", exact: true }).check();
  await host.button("Save").click();
  await expect(ann.page.locator(".coming")).toContainText("Next: Griddle 4×4 · 10 min");
  await host.button("Next round").click();
  await expect(host.page.locator("main .letters")).toHaveCount(1);
  await host.timer.waitFor();
  const grid = await roomPuzzle("griddle", await boardOn(host));
  await expect(host.page.locator(".target")).toHaveText([`${grid.low} lowest`, `${grid.high} highest`]);
  await bo.button("Give up").click();
  await bo.page.getByRole("dialog", { name: "Give up?" }).getByRole("button", { name: "Give up" }).click();
  await cy.expectBoard(grid.board);
  await cy.enter(grid.words[0].word, grid.words.at(-1).word);
  // A dealt Griddle's par sets its tries, and each spare try is two points.
  const [root, secret] = [new URL("/", host.page.url()).href, (await host.stored())["wordgrid:player"]];
  const { round } = (await askAs(root, secret, `GET rooms/${code.replace(/\s/g, "")}`)).body;
  const points = `${40 + 2 * (round.tries - 2)}`;
  await expect(pointsOf(host, "Cy")).toHaveText(points);

  await host.button("Room settings").click();
  await host.button("End the round").click();
  await host.dialog.getByRole("button", { name: "End the round" }).click();
  await ann.skipToScores();
  await expect(pointsOf(ann, "Ann")).toHaveText(["0", `${maxScore}`]);
  await expect(pointsOf(ann, "Cy")).toHaveText([points, points]);

  const download = host.page.waitForEvent("download");
  await host.button("Download results").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toMatch(/^\ufeffnickname,place,total,round 1 score.*round 2 words,round 1: \w+ \(1\/3\)/);
  expect(csv).toMatch(/\n"'=<b>Bo",\d,\d+,/);
});

test("a class of three plays a two-board list, and its host looks after the names, the length and the missed words", async ({
  player: host,
  anotherPlayer,
  baseURL,
}) => {
  test.slow();
  const boards = [
    { board: "otte/xxxr/hero/xxxn", top: ["otter", "heron"], clues: ["Swims well", "Wades slowly"] },
    { board: "badg/xxre/mole/xxxx", top: ["mole", "badger"], clues: ["Digs", "Has stripes"] },
  ];
  const link = madePath({ language: "en", title: "Animals", message: "", seconds: 0, bank: true, boards });
  await host.page.setViewportSize({ width: 1280, height: 720 });
  await host.page.goto(link.replace("cheatle", "room"));
  await host.button("Open the room").click();
  await expect(host.page).toHaveURL(/code=/);
  const code = new URL(host.page.url()).searchParams.get("code");
  const players = [await anotherPlayer(), await anotherPlayer(), await anotherPlayer()];
  const [ann, bo, cy] = players;
  const problem = ({ page }) => page.getByRole("alert").first();
  const nameOf = ({ page }) => page.locator(".greeting bdi").textContent();

  await ann.page.goto("room/");
  await ann.page.getByLabel("Room code").fill("BBB BBBB");
  const joins = [];
  ann.page.on("request", (request) => request.url().endsWith("/players") && joins.push(request));
  await ann.page.getByLabel("Your nickname").fill("Cassie");
  for (let repeats = 0; repeats < 3; repeats++) {
    await ann.page.keyboard.down("Enter");
    await expect(problem(ann)).toContainText("No open room");
  }
  await ann.page.keyboard.up("Enter");
  await ann.page.getByLabel("Room code").fill(code.toLowerCase());
  await joinAs(ann, "Sh1thead");
  await expect(problem(ann)).toContainText("could be read as rude");
  await expect(ann.page.getByLabel("Your nickname")).toHaveValue("Sh1thead");
  expect(joins).toHaveLength(2);
  await joinAs(ann, "Cassie");
  expect(await nameOf(ann)).toBe("Cassie");

  await bo.page.goto(`room/?code=${code}`);
  await joinAs(bo, "CASSIE");
  await expect(problem(bo)).toContainText("looks like it");
  await joinAs(bo, "Smelly");
  await host.button("Rename Smelly").click();
  await expect(bo.page.getByText("The host has changed your name")).toBeVisible();
  const boName = await nameOf(bo);
  await host.button("Rename Cassie").click();
  await expect(ann.page.locator(".greeting bdi")).not.toHaveText("Cassie");
  await host.button(`Give ${await nameOf(ann)} their old name back`).click();

  await host.button("Room settings").click();
  await host.page.getByLabel("Hand out friendly names").check();
  await host.page.keyboard.press("Escape");
  await cy.page.goto(`room/?code=${code}`);
  await cy.page.getByText("This room will give you a name.").waitFor();
  await expect(cy.page.getByRole("textbox")).toHaveCount(0);
  await cy.button("Join").click();
  const cyName = await nameOf(cy);
  await expect(host.page.locator(".names li")).toHaveText([cyName, boName, "Cassie"]);

  await host.button("Start").click();
  await expect(host.page.locator(".prompts li")).toHaveText([
    "Swims well (5)",
    "Wades slowly (5)",
    "heron",
    "otter",
  ]);
  await expectSound(host);
  for (const player of players) {
    await player.expectBoard(boards[0].board);
    await expect(player.page.getByRole("main")).toContainText("HERONOTTER");
    await player.enter("otter", "heron");
  }
  await host.button("Change game").click();
  await host.page.getByRole("radio", { name: "10 min" }).check();
  await host.button("Save").click();
  await expect(ann.page.locator(".coming")).toContainText("Next: Animals · Board 2 of 2 · 10 min");
  await host.button("Next round").click();
  for (const player of players) await player.expectBoard(boards[1].board);
  await expect(ann.timer).toHaveText(/^(10:00|[5-9]:\d\d)$/);
  await ann.enter("mole", "badger");
  await bo.enter("mole");
  await expect(host.page.locator(".live-table .points").filter({ hasNotText: /^0$/ })).toHaveCount(2);
  await askAs(baseURL, (await host.stored())["wordgrid:player"], `POST rooms/${code}/end`);

  await bo.button("Leave the room").click();
  await bo.dialog.getByRole("button", { name: "Leave the room" }).click();
  await host.skipToScores();
  await expect(host.page.locator(`[data-player="${boName}"] .name`)).toHaveText(`${boName}left`);
  await host.button("Missed words").click();
  await expect(host.page.locator(".missed-words li")).toHaveText([
    "badgerHas stripesFound by 1 of 3",
    "moleDigsFound by 2 of 3",
  ]);
  await expect(host.page.getByRole("main")).not.toContainText(cyName);
  await host.button("Show who found what").click();
  for (const [name, cells] of [
    ["Cassie", ["Found", "Found"]],
    [boName, ["Not found", "Found"]],
    [cyName, ["Not found", "Not found"]],
  ])
    await expect(host.page.locator(`[data-finder="${name}"] td`)).toHaveText(cells);
  await expectSound(host);
  await host.page.goBack();
  await expect(host.result).toBeVisible();

  await host.button("Room settings").click();
  await host.page.getByLabel("Lock the room").check();
  await expect(host.page.getByRole("img", { name: "The room is locked" })).toBeAttached();
  await host.button(`Remove ${cyName}`).click();
  await host.button("Remove").click();
  await expect(cy.page.getByRole("main")).toContainText("You are no longer in this room");
  await expect(cy.page.getByLabel("Room code")).toHaveValue("");
  await expect(cy.page).not.toHaveURL(/code=/);
  await expect(cy.page.getByRole("main")).not.toContainText(code);
  await cy.page.getByLabel("Room code").fill(code);
  await expect(cy.page.getByLabel("Your nickname")).toHaveCount(0);
  await cy.button("Join").click();
  await expect(cy.page.getByRole("main")).toContainText("The host has removed you");
  await host.button("Let the removed player join again").click();
  await expect(host.button("Let the removed player join again")).toHaveCount(0);
  await cy.button("Join").click();
  await expect(cy.page.getByRole("main")).toContainText("The host has locked this room");
});

test("a host at 127.0.0.1 is told how phones can come, and plays a made puzzle too", async ({
  player,
  page,
}) => {
  const boards = [
    {
      board: "marg/tera/osin/ldup",
      top: ["margaret", "sotema"],
      clues: ["Gran", ""],
      spellings: ["la margaret", "só-tema"],
    },
  ];
  const link = madePath({ language: "en", title: "<i>Names", message: "Well <b>spelt", seconds: 0, boards });
  await page.goto(link.replace("cheatle", "room"));
  await expect(page.getByRole("main")).toContainText("<i>Names · It has one board");
  await expectSound(player);
  await page.getByRole("radio", { name: "10 min" }).check();
  await player.button("Open the room").click();
  await expect(page.getByRole("main")).toContainText("npm start -- --host 0.0.0.0");
  await expect(page.locator(".qr, .room-code")).toHaveCount(0);
  await player.button("Start").click();
  await expect(page.getByRole("alert")).toContainText("Wait for someone to join");

  const address = page.url();
  await page.goto(link.replace("cheatle", "room"));
  await page.getByRole("button", { name: /^Play it in room/ }).click();
  await expect(page).toHaveURL(address);
  await page.goto("room/");
  await page.getByRole("button", { name: /^Back to room/ }).click();
  await player.button("Play too").click();
  await joinAs(player, "Me");
  await player.button("Start").click();
  await player.expectBoard(boards[0].board);
  await player.enter("sotema");
  await expect(player.message).toContainText("SOTEMA");
  await expect(page.locator(".slot.is-found")).toHaveCount(1);
  await expect(page.locator(".slot").first()).toHaveAccessibleName(/\bla\b/);
  expect((await page.content()).toLowerCase()).not.toContain("margaret");
  await player.enter("margaret");
  await player.skipToScores();
  await expect(page.locator(".closing-message")).toHaveText("Well <b>spelt");
  await expect(page.locator(".top-words li > span")).toHaveText(["la margaret", "só-tema"]);
  await expect(page.locator(".coming")).toContainText("Next: Cheatle · 10 min");
});

test("a host on a phone removes a name, is offered a seat, and may start without one", async ({
  player,
  page,
  server,
}) => {
  const guest = randomUUID();
  await page.goto("room/");
  await player.button("Open the room").click();
  await expect(page).toHaveURL(/code=/);
  const code = new URL(page.url()).searchParams.get("code");
  await askAs(server.url, guest, `POST rooms/${code}/players`, { nickname: "Ann" });
  await expect(page.locator(".names li")).toHaveText(["Ann"]);
  await askAs(server.url, randomUUID(), `POST rooms/${code}/players`, { nickname: "Rude" });
  await player.button("Remove Rude").click();
  await expect(player.dialog).toContainText("cannot join again from that browser");
  await player.button("Remove").click();
  await expect(page.locator(".names li")).toHaveText(["Ann"]);
  await player.button("Start").click();
  await player.button("No, start without me").click();
  await expect
    .poll(async () => (await askAs(server.url, guest, `GET rooms/${code}`)).body)
    .toMatchObject({ round: { number: 1 }, players: [{ nickname: "Ann" }] });
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("in French", () => {
  test.use({ locale: "fr" });

  test("a class's Griddle fits a small phone, from the lobby to the podium", async ({
    player,
    page,
    server,
  }) => {
    const { rooms: text, groups: friends } = translations.fr;
    const [host, ...pupils] = Array.from({ length: 25 }, () => randomUUID());
    const { code } = (
      await askAs(server.url, host, "POST rooms", { game: "griddle", seconds: 600, language: "fr" })
    ).body;
    const send = (who, path, body) => askAs(server.url, who, `POST rooms/${code}/${path}`, body);
    const names = ["Muhammad", "Alexandria-Rose", "Maximilianalexandria"];
    for (const [seat, pupil] of pupils.entries())
      await send(pupil, "players", { nickname: names[seat] ?? `Charlotte ${seat}` });
    const clipped = (selector) =>
      page
        .locator(selector)
        .evaluateAll((parts) =>
          parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
        );
    const isAboveFooter = (selector) =>
      page.evaluate((wanted) => {
        const [part, footer] = [wanted, ".next-round"].map((each) =>
          document.querySelector(each)?.getBoundingClientRect(),
        );
        return part?.bottom <= footer?.top + 1;
      }, selector);

    await page.goto(`room/?code=${code}`);
    await page.getByLabel(friends.nickname).fill("Zoé");
    await player.button(text.join).click();
    await expect.poll(() => isAboveFooter(".names li:last-child")).toBe(true);
    await fontsIn(page);
    await send(host, "rounds");
    const { words, high } = await roomPuzzle("griddle", await boardOn(player), "fr");
    for (const pupil of pupils) await send(pupil, "moves", { word: words[0].word });
    await player.enter(words[0].word);
    await expect(page.locator(".rivals b")).toHaveText(text.placeAmong(25, 25));
    await expect(page.locator(".rival")).toContainText(text.versus);
    expect([await clipped(".rivals"), await textThatDoesNotFit(page)]).toEqual([[], []]);
    await page.context().setOffline(true);
    await player.enter(words.find(({ score }) => score < high && score > words.at(-1).score).word);
    await expect(page.locator(".delivery")).toHaveText(text.notSent);
    expect(await clipped(".delivery")).toEqual([]);
    await page.context().setOffline(false);
    await saved(player);

    await send(host, "end");
    await player.skipToScores();
    await expect(page.locator(".podium bdi")).toHaveText(names);
    expect(await clipped(".podium bdi")).toEqual([]);
    // Offline, so that the page's clock can be moved on to the word that everyone found.
    await page.context().setOffline(true);
    await expect(page.locator(".lost")).toHaveText(text.offline);
    await expect(async () => {
      await page.locator(".table-choice > button").evaluateAll(([again]) => again?.click());
      await page.clock.runFor(1000);
      const told = await page.locator(".scene").allTextContents();
      expect(told[0]).toContain(text.goalScoring(text.griddleGoals.high, high));
      expect(told[0]).toContain(`${text.foundByAll} ${text.starEarns}`);
      expect([
        await isAboveFooter(".progress-of-reveal"),
        await isAboveFooter(".names li:last-child"),
      ]).toEqual([true, true]);
    }).toPass({ intervals: [0] });
  });
});

test("a room that is joined by its code is played in its own language", async ({ player, page, server }) => {
  const host = randomUUID();
  const { code } = (await askAs(server.url, host, "POST rooms", { game: "griddle", size: 4, language: "es" }))
    .body;
  await page.goto(`room/?code=${code}`);
  await joinAs(player, "Ana");
  await page.getByRole("heading", { name: "You're in, Ana!" }).waitFor();
  await askAs(server.url, host, `POST rooms/${code}/rounds`);
  const { board, words } = await roomPuzzle("griddle", await boardOn(player), "es");
  await player.tap(...columnPath(board, words[0].word));
  await player.button("Enter").click();
  await expect
    .poll(async () => (await askAs(server.url, host, `GET rooms/${code}`)).body.players[0].stars)
    .toBe(1);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a lesson gives way to the round, which goes on through a reload with no server", async ({
    player,
    page,
    ownServer,
    folder,
  }) => {
    const flags = ["--database", join(folder, "rooms.db"), "--port", `${await freePort()}`];
    const [server, host] = [await ownServer(flags), randomUUID()];
    const { code } = (await askAs(server.url, host, "POST rooms", { game: "cheatle", seconds: 600 })).body;
    await page.goto(`${server.url}room/?code=${code}`);
    await joinAs(player, "Ann");
    await player.workerInstalled();
    await player.button("Help").click();
    await player.dialog.getByText("Step 1").waitFor();
    await askAs(server.url, host, `POST rooms/${code}/rounds`);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    const { top } = await roomPuzzle("cheatle", await boardOn(player));
    await player.enter(top[0]);
    await saved(player);

    await server.stop("SIGKILL");
    await player.enter(top[1]);
    await page.reload();
    await player.expectFound(top[0], top[1]);
    await expect(player.timer).toHaveText(/^[5-9]:\d\d$/);
    await player.enter(top[2]);
    await expect(page.locator("[data-waiting='2']")).toBeVisible();
    await ownServer(flags);
    await saved(player);
    expect((await askAs(server.url, host, `GET rooms/${code}`)).body.players[0].stars).toBe(3);
  });
});
