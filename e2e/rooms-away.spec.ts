import { randomUUID } from "node:crypto";
import { askAs } from "../src/testing/api.ts";
import { roomPuzzle } from "../src/testing/rooms.ts";
import { expect, test } from "./player.ts";

test("a hidden tab lets go of its stream and catches up, and a phone that was offline hears of its lost words", async ({
  player,
  page,
  server,
}) => {
  const streams = new Set();
  page.on("request", (request) => request.url().includes("/events") && streams.add(request));
  page.on("requestfailed", (request) => streams.delete(request));
  // Safari grants a wake lock only during a press.
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      if (!window.event?.isTrusted || window.event.type !== "click") throw new Error("not allowed");
      window.locks++;
      return { released: false, release() {} };
    };
  });
  await page.goto("room/");
  await player.button("Open the room").click();
  await expect.poll(() => streams.size).toBe(1);
  expect(await page.evaluate(() => window.locks)).toBe(0);
  await player.button("Play too").click();
  await page.getByLabel("Your nickname").fill("Ann");
  await player.button("Join").click();
  await expect(page.locator(".names bdi")).toHaveText(["Ann"]);
  expect(await page.evaluate(() => window.locks)).toBe(1);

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
