/** Draws the site's icons and link preview, and takes the README's screenshots of real games. */
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import type { CheatlePuzzle } from "../src/cheatle/puzzle.ts";
import type { GriddlePuzzle } from "../src/griddle/puzzle.ts";
import type { Room } from "../src/protocol/rooms.ts";
import { askAs, cheatleResult, DAY, getJson, post } from "../src/testing/api.ts";
import { fontsIn } from "../src/testing/fonts.ts";
import { CHROME_FLAGS, findChrome } from "../src/testing/programs.ts";
import { roomPuzzle } from "../src/testing/rooms.ts";
import { CLI, serve, startingOn } from "../src/testing/wordgrid.ts";

const server = await serve([], CLI, startingOn(DAY));
const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });

async function open(width: number, height: number, deviceScaleFactor: number): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    reducedMotion: "reduce",
  });
  await page.clock.install({ time: `${DAY}T12:00:00` });
  return page;
}

async function enter(page: Page, words: readonly { readonly word: string }[]): Promise<void> {
  for (const { word } of words) await page.keyboard.type(`${word}\n`);
}

async function groupPicture({ top, words }: CheatlePuzzle): Promise<void> {
  const page = await open(375, 667, 1.5);
  await page.goto(`${server.url}cheatle/`);
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.fastForward("06:40");
  await enter(page, words.slice(0, 3).concat(words.slice(9, 14)));
  const posted = page.waitForResponse("**/results");
  await page.clock.fastForward("04:00");
  await posted;
  await page.goto(`${server.url}friends/`);
  await page.getByLabel("Group name").fill("Our family");
  await page.getByLabel("Your nickname").fill("Mum");
  await page.getByRole("button", { name: "Start a group" }).click();
  const invite = (await page.getByRole("textbox", { name: "Invitation" }).inputValue()).split("#")[1];
  const others = words.slice(top.length).map(({ word }) => word);
  for (const [nickname, stars] of Object.entries({ Gran: 4, Dad: 2, Junior: 1 })) {
    const result = cheatleResult([...top.slice(-stars), ...others.slice(stars, 9)], 600_000);
    await post(server.url, result);
    await askAs(server.url, String(result.player), `POST invites/${invite}`, { nickname });
  }
  await page.reload();
  await page.getByText("Gran").first().waitFor();
  await fontsIn(page);
  await page.screenshot({ path: "docs/images/group.png" });
}

async function makerPicture(): Promise<void> {
  const page = await open(375, 667, 1.5);
  await page.goto(`${server.url}make/`);
  await page
    .getByLabel("Your words")
    .fill("birthday: once a year\ncake: best with icing\ncandles: blow them out");
  await page.locator(".made-words").getByRole("button", { name: "BIRTHDAY" }).click();
  await page.locator(".maker-rows").evaluate((rows) => {
    rows.style.scrollMargin = "12px";
    rows.scrollIntoView();
  });
  await fontsIn(page);
  await page.screenshot({ path: "docs/images/make.png" });
}

async function roomPicture(): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 675 }, reducedMotion: "reduce" });
  await page.goto(`${server.url}room/`);
  await page.getByRole("button", { name: "Open the room" }).click();
  await page.waitForURL(/code=/);
  const room = `rooms/${new URL(page.url()).searchParams.get("code")}`;
  const players = ["Otter", "Badger", "Heron", "Fox", "Wren", "Newt"].map((nickname) => ({
    nickname,
    id: randomUUID(),
  }));
  for (const { id, nickname } of players) await askAs(server.url, id, `POST ${room}/players`, { nickname });
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator("main [data-tile]").first().waitFor();
  const { board = "" } = (await askAs(server.url, players[0]?.id, `GET ${room}`)).body as Room;
  const { words } = await roomPuzzle("cheatle", board);
  for (const [place, { id }] of players.entries()) {
    for (const { word } of words.slice(place * place + 2).slice(0, 6 - place))
      await askAs(server.url, id, `POST ${room}/moves`, { word });
  }
  await page.waitForTimeout(8000);
  await page.screenshot({ path: "docs/images/room.png" });
}

try {
  const icon = readFileSync("src/web/pages/public/icon.svg", "utf8");
  for (const size of [192, 512]) {
    const page = await open(size, size, 1);
    await page.setContent(`<body style="margin: 0; background: #f8f3e8">${icon}`);
    await page.screenshot({ path: `src/web/pages/public/icon-${size}.png` });
  }

  const home = await open(600, 315, 2);
  await home.goto(server.url);
  await home
    .locator(".eyebrow, .standing, .week-and-key, .tab-bar, .button, .language-button, .home-foot")
    .evaluateAll((parts) => {
      for (const part of parts) part.remove();
    });
  await fontsIn(home);
  await home.screenshot({ path: "src/web/pages/public/preview.png" });

  const phone = await open(375, 667, 1.5);
  const cheatle = await getJson<CheatlePuzzle>(server.url, `cheatle/${DAY}.json`);
  await phone.goto(`${server.url}cheatle/`);
  await phone.getByRole("button", { name: "Play" }).click();
  await phone.clock.fastForward("03:12");
  await enter(phone, cheatle.words.filter(({ familiar }, index) => familiar && index > 8).slice(0, 9));
  await phone.locator(".slot").first().click();
  await enter(phone, cheatle.words.slice(1, 2));
  await phone.keyboard.type(cheatle.top[3]?.slice(0, 5) ?? "");
  await fontsIn(phone);
  await phone.screenshot({ path: "docs/images/cheatle.png" });

  const { words } = await getJson<GriddlePuzzle>(server.url, `griddle/5/${DAY}.json`);
  await phone.goto(`${server.url}griddle/?size=5`);
  await phone.locator("[data-tile]").first().waitFor();
  await enter(
    phone,
    [20, 12, 0, 6].flatMap((index) => words[index] ?? []),
  );
  await fontsIn(phone);
  await phone.screenshot({ path: "docs/images/griddle.png" });

  await groupPicture(cheatle);
  await makerPicture();
  await roomPicture();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
