/** The pages in Chromium, at a phone's size. */
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page, type Response } from "@playwright/test";
import { addDays, FIRST_DAY } from "../src/core/day.ts";
import { BUILT_IN_CODES, loadLexicon } from "../src/languages/built-in.ts";
import { shedLogs } from "../src/saves/collection.ts";
import { memoryStore, STREAKS } from "../src/saves/store.ts";
import { DAY } from "../src/testing/api.ts";
import { CHROME_FLAGS, findChrome } from "../src/testing/programs.ts";
import { everyDaily } from "../src/testing/saves.ts";
import { serve } from "../src/testing/wordgrid.ts";
import { alternate, figure, median, millisecondsOf, type Row } from "./measure.ts";

export async function benchPages(): Promise<Row[]> {
  const server = await serve();
  const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
  try {
    return [
      ...(await firstLoads(browser, server.url)),
      await touchToPaint(browser, server.url, `cheatle/?day=${DAY}`, "Cheatle"),
      await touchToPaint(browser, server.url, `griddle/?day=${DAY}&size=7`, "Griddle 7×7"),
      await fontShift(browser, server.url),
      ...(await onHistory(browser, server.url)),
    ];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

function phone(browser: Browser, baseURL: string, locale: string = "en"): Promise<Page> {
  return browser.newPage({
    baseURL,
    locale,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    serviceWorkers: "block",
  });
}

const GAME_PAGES = {
  Cheatle: `cheatle/?day=${DAY}`,
  "Griddle 7×7": `griddle/?day=${DAY}&size=7`,
  "its lesson": "griddle/?",
};

const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(1);

/** A browser in the language gets both its pages and its puzzles. Our own server sends some of them with Brotli. */
async function firstLoad(browser: Browser, url: string, code: string, address: string): Promise<string> {
  const page = await phone(browser, url, code);
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  // What comes once the game is playable is fetched on a timer, which this holds back.
  await page.clock.install({ time: `${DAY}T12:00Z` });
  await page.clock.pauseAt(`${DAY}T13:00Z`);
  await page.goto(`${address}&lang=${code}`);
  await page.locator(".stage").waitFor();
  let [gzipped, sent] = [0, 0];
  for (const response of [...responses]) {
    gzipped += gzipSync(await response.body()).length;
    sent += (await response.request().sizes()).responseBodySize;
  }
  await page.close();
  return `${kilobytes(gzipped)} KB (${kilobytes(sent)} with Brotli)`;
}

async function firstLoads(browser: Browser, url: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const code of BUILT_IN_CODES) {
    const sizes: string[] = [];
    for (const [name, address] of Object.entries(GAME_PAGES))
      sizes.push(`${name} ${await firstLoad(browser, url, code, address)}`);
    const language = new Intl.DisplayNames("en", { type: "language" }).of(code);
    rows.push([`First load in ${language}, gzipped, with its puzzle`, sizes.join(", "), "55 KB"]);
  }
  return rows;
}

const SETTLING_MS = 1500;
const FINGER_DOWN_MS = 60;
const BETWEEN_TAPS_MS = 200;

/** From the touch's own timestamp to the first task after the next frame. */
const WATCH_TOUCHES = `
  window.delays = [];
  addEventListener("pointerdown", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }));`;

async function touchToPaint(browser: Browser, url: string, address: string, name: string): Promise<Row> {
  const page = await phone(browser, url);
  await page.goto(address);
  await page.locator(".stage").waitFor();
  for (const play of await page.getByRole("button", { name: "Play" }).all()) await play.tap();
  await page.waitForTimeout(SETTLING_MS);
  await page.evaluate(WATCH_TOUCHES);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const snake = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9];
  const boxes = await Promise.all(snake.map((cell) => page.locator(`[data-tile="${cell}"]`).boundingBox()));
  for (let word = 0; word < 4; word++) {
    for (const box of boxes) {
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.waitForTimeout(FINGER_DOWN_MS);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(BETWEEN_TAPS_MS);
    }
    await page.keyboard.press("Escape");
  }
  const delays = await page.evaluate<number[]>("delays");
  await page.close();
  const measured = `Median ${figure(median(delays))} ms, worst of ${delays.length} ${figure(Math.max(...delays))} ms`;
  return [`From a touch to its paint in ${name}, CPU slowed four times`, measured, "Under 50 ms"];
}

const WATCH_SHIFTS = `
  window.shift = 0;
  window.watcher ??= new PerformanceObserver((list) => { for (const { value } of list.getEntries()) shift += value; });
  watcher.observe({ type: "layout-shift" });`;

async function fontShift(browser: Browser, url: string): Promise<Row> {
  const shifts: string[] = [];
  for (const [name, address] of Object.entries({ Home: "./", Cheatle: "cheatle/", Griddle: "griddle/" })) {
    const page = await phone(browser, url);
    await page.route("**/*.woff2", async (route) => {
      await page.evaluate(WATCH_SHIFTS);
      await page.waitForTimeout(200);
      await route.continue();
    });
    await page.goto(address);
    await page.waitForTimeout(SETTLING_MS);
    shifts.push(`${name} ${(await page.evaluate<number>("shift")).toFixed(4)}`);
    await page.close();
  }
  return ["Layout shift when the fonts arrive, on a first visit", shifts.join(", "), "None"];
}

const TEN_YEARS = 3653;
const OPENINGS = 21;
const ENDING = 'main [aria-live="off"]';

/** Settles in the first task after the frame that paints an element with this text. */
const WATCH_PAINT = `
  window.painted = (selector, text) => new Promise((resolve) => {
    const check = () => {
      if (!document.querySelector(selector)?.textContent.includes(text)) return;
      watcher.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve();
        port2.postMessage(0);
      });
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document, { childList: true, subtree: true, characterData: true });
    check();
  });`;

/** A phone whose player has finished every daily of so many days, up to yesterday. */
async function phoneWithHistory(browser: Browser, url: string, days: number): Promise<Page> {
  const history = everyDaily(days, (await loadLexicon()).id);
  shedLogs(memoryStore(history));
  const page = await phone(browser, url);
  await page.clock.setFixedTime(`${addDays(FIRST_DAY, TEN_YEARS)}T12:00`);
  await page.addInitScript(WATCH_PAINT);
  await page.goto("healthz");
  await page.evaluate(
    `for (const [key, value] of ${JSON.stringify([...history])}) localStorage.setItem(key, value)`,
  );
  return page;
}

/** From asking for the page until the text is painted. The page is then left, so that it cannot slow the next. */
async function timeToShow(page: Page, address: string, selector: string, text: string): Promise<number> {
  const time = await millisecondsOf(async () => {
    await page.goto(address);
    await page.evaluate(`painted(${JSON.stringify(selector)}, ${JSON.stringify(text)})`);
  });
  await page.goto("healthz");
  return time;
}

async function onHistory(browser: Browser, url: string): Promise<Row[]> {
  const [newcomer, veteran] = [
    await phoneWithHistory(browser, url, 0),
    await phoneWithHistory(browser, url, TEN_YEARS),
  ];
  const compare = async (address: string, selector: string, text = "", lostKey?: string): Promise<string> => {
    const [empty, full] = await alternate(
      [
        () => timeToShow(newcomer, address, selector, ""),
        async () => {
          if (lostKey) await veteran.evaluate(`localStorage.removeItem("${lostKey}")`);
          return timeToShow(veteran, address, selector, text);
        },
      ],
      OPENINGS,
    );
    return `${figure(full / empty)} times: ${figure(full)} ms, against ${figure(empty)} ms with no history`;
  };
  const streak = `Streak: ${TEN_YEARS} days`;
  const home = await compare("./", '[data-game="griddle"] .standing', streak);
  const afresh = await compare("./", '[data-game="griddle"] .standing', streak, `${STREAKS}en`);
  const board = await compare("griddle/?size=5", ".stage");
  for (const page of [newcomer, veteran]) {
    await page.goto("griddle/?size=5");
    await page.getByRole("button", { name: "Give up" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
    await page.locator(ENDING).waitFor();
  }
  const ending = await compare("griddle/?size=5", ENDING, streak);
  return [
    ["Open the home page on a ten-year streak, until it is painted", home, "1.3 times"],
    ["The same with its checkpoint lost, as on the first visit after an update", afresh, ""],
    ["Open a game on that history", board, "1.3 times"],
    ["Open a finished game's ending on that history, with its streak", ending, "At once"],
  ];
}
