import { randomUUID } from "node:crypto";
import { askAs } from "../src/testing/api.ts";
import { roomPuzzle } from "../src/testing/rooms.ts";
import { expect, Player, test } from "./player.ts";

test("a hidden tab lets go of its stream and catches up, and a phone that was offline hears of its lost words", async ({
  player,
  page,
  server,
}) => {
  const streams = new Set();
  page.on("request", (request) => request.url().includes("/events") && streams.add(request));
  page.on("requestfailed", (request) => streams.delete(request));
  await page.goto("room/");
  await player.button("Open the room").click();
  await expect.poll(() => streams.size).toBe(1);
  await player.button("Play too").click();
  await page.getByLabel("Your nickname").fill("Ann");
  await player.button("Join").click();
  await expect(page.locator(".names bdi")).toHaveText(["Ann"]);

  const [code, secret] = [
    new URL(page.url()).searchParams.get("code"),
    (await player.stored())["wordgrid:player"],
  ];
  const ask = async (request, body, as = secret) =>
    (await askAs(server.url, as, request.replace(" ", ` rooms/${code}`), body)).body;
  await player.setHidden(true);
  await expect.poll(() => streams.size).toBe(0);
  const call = page.waitForResponse(/seen=/);
  await page.clock.fastForward(15_000);
  await call;
  await ask("POST /players", { nickname: "Bo" }, randomUUID());
  await ask("POST /rounds");
  expect(streams.size).toBe(0);
  await player.setHidden(false);

  await expect(page.locator(".rivals")).toHaveText("2 players");
  const { top } = await roomPuzzle("cheatle", (await ask("GET ")).board);
  await player.enter(top[0]);
  await expect(page.locator("[data-unsent='0']")).toBeVisible();
  await page.context().setOffline(true);
  await player.enter(top[1], top[2]);
  await ask("POST /end");
  await ask("POST /rounds");
  await page.context().setOffline(false);
  await expect(page.getByText("2 of your words from an earlier round arrived too late")).toBeVisible();
  await expect(page.locator("[data-unsent='0']")).toBeVisible();
});

test("six rooms in six tabs leave the browser a connection for a seventh", async ({ player, context }) => {
  for (let count = 0; count < 7; count++) {
    const tab = count === 0 ? player : new Player(await context.newPage());
    await tab.page.goto("room/");
    await Promise.all([tab.page.waitForResponse(/events/), tab.button("Open the room").click()]);
    // A headless browser shows all of its tabs at once.
    await tab.setHidden(true);
  }
  expect(new Set(context.pages().map((page) => page.url())).size).toBe(7);
});

test("a big screen that is refused its wake lock asks again at the next press", async ({ player, page }) => {
  // Safari grants a lock only during a press.
  await page.addInitScript(() => {
    window.locks = [];
    window.refusals = 0;
    navigator.wakeLock.request = async () => {
      if (!/^(pointerup|click|keydown)$/.test(window.event?.type)) throw new Error(`${++window.refusals}`);
      const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  await page.goto("room/");
  await player.button("Open the room").click();
  await player.button("Play too").waitFor();
  await page.reload();
  await page.waitForFunction(() => window.refusals > 0);
  expect(await held()).toBe(0);

  const lift = () => page.locator("main").dispatchEvent("pointerup");
  for (const press of [() => page.mouse.click(2, 300), () => page.keyboard.press("a"), lift]) {
    await page.evaluate(() => window.locks.at(-1)?.release());
    await press();
    await press();
    expect(await held()).toBe(1);
  }
  expect(await page.evaluate(() => window.locks.length)).toBe(3);
});
