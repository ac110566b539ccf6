/** Draws the site's icons and link preview, and takes the README's screenshots of real games. */
import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import type { CheatlePuzzle } from "../src/cheatle/puzzle.ts";
import type { GriddlePuzzle } from "../src/griddle/puzzle.ts";
import { DAY, getJson } from "../src/testing/api.ts";
import { fontsIn } from "../src/testing/fonts.ts";
import { CHROME_FLAGS, findChrome } from "../src/testing/programs.ts";
import { serve } from "../src/testing/wordgrid.ts";

const server = await serve();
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

try {
  const icon = readFileSync("src/web/public/icon.svg", "utf8");
  for (const size of [192, 512]) {
    const page = await open(size, size, 1);
    await page.setContent(`<body style="margin: 0; background: #f8f3e8">${icon}`);
    await page.screenshot({ path: `src/web/public/icon-${size}.png` });
  }

  const home = await open(600, 315, 2);
  await home.goto(server.url);
  await home
    .locator(".eyebrow, .standing, .week-and-key, .tab-bar, .button, .home > p")
    .evaluateAll((parts) => {
      for (const part of parts) part.remove();
    });
  await fontsIn(home);
  await home.screenshot({ path: "src/web/public/preview.png" });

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
  await phone.goto(`${server.url}griddle/`);
  await phone.locator("[data-tile]").first().waitFor();
  await enter(
    phone,
    [20, 12, 0, 6].flatMap((index) => words[index] ?? []),
  );
  await fontsIn(phone);
  await phone.screenshot({ path: "docs/images/griddle.png" });
  await enter(phone, words.slice(-1));
  await phone.getByRole("button", { name: "Show answers" }).click();
  await phone.locator(".word-card i").waitFor();
  await phone.screenshot({ path: "docs/images/tree.png" });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
