/** These are the fixtures of the browser tests: servers, exports, and someone at a page. */
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { daily, loadLexicon, solve } from "../src/index.ts";
import { DAY } from "../src/testing/api.ts";
import { everyPath } from "../src/testing/twins.ts";
import {
  asOf,
  CLI,
  type Served,
  scratchFolder,
  serve,
  startingOn,
  wordgrid,
} from "../src/testing/wordgrid.ts";
import { proxyTo, serveFiles } from "./servers.ts";

export { DAY, expect };
export const lexicon = await loadLexicon();
export const BOARD_A = solve(lexicon, "cheatle", "cats/qite/beef/rnod");
export const cheatleOf = (day = DAY) => daily(lexicon, { game: "cheatle", day });
export const griddleOf = (size = 5, day = DAY) => daily(lexicon, { game: "griddle", size, day });

export class Player {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tile(cell: number) {
    return this.page.locator(`main [data-tile="${cell}"]`);
  }

  get hand() {
    return this.page.getByLabel("Your word", { exact: true });
  }

  get message() {
    return this.page.locator("main .feedback");
  }

  get timer() {
    return this.page.getByRole("timer");
  }

  get result() {
    return this.page.locator("[data-result]");
  }

  get dialog() {
    return this.page.getByRole("dialog").last();
  }

  /** Opens a game and gets as far as its board, past a cover or the lesson of a first visit. */
  async start(address: string) {
    await this.page.goto(address);
    await this.begin(address.includes("cheatle/"));
  }

  async begin(cheatle = true) {
    if (cheatle) await this.page.getByRole("button", { name: /^(Play|Resume)$/ }).click();
    await this.tile(0).waitFor();
    if (await this.page.locator(".first-visit").count()) {
      await this.page.locator(".bar .quiet").press("Enter");
      await this.page.locator(".griddle").waitFor();
    }
    // A shield lasts as long as its animation, which would otherwise be drawn frame by frame in every test.
    await this.page.waitForFunction(() => {
      const shield = document.querySelector(".shield");
      for (const animation of shield?.getAnimations() ?? []) animation.finish();
      return !shield;
    });
  }

  /** Enters words with a real press of each key. */
  async type(...words: string[]) {
    for (const word of words) await this.page.keyboard.type(`${word}\n`);
  }

  /** Enters words, for a test that is not about typing. A word's letters come as one burst of events, to spare a frame for each. */
  async enter(...words: string[]) {
    for (const word of words) {
      await this.page.evaluate(async (keys) => {
        for (const key of keys) {
          const press = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
          document.activeElement.dispatchEvent(press);
          // The page renders in a microtask, and must do so before the next key.
          await Promise.resolve();
        }
      }, word);
      await this.page.keyboard.press("Enter");
    }
  }

  /** Finishes a Cheatle or gives up a Griddle. */
  async finish() {
    const name = /^(Finish|Give up)$/;
    await this.page.getByRole("button", { name }).click();
    await this.dialog.getByRole("button", { name }).click();
    await this.result.waitFor();
    await this.leftDialogs();
  }

  /** Shows the answers while there are words left to find, which must be confirmed. */
  async showAnswers() {
    await this.button("Show answers").click();
    await this.dialog.getByRole("button", { name: "Show answers" }).click();
    await this.page.getByRole("region", { name: "Answers" }).waitFor();
  }

  chooseSize(size: number) {
    return this.page.getByRole("combobox", { name: "Size" }).selectOption(`${size}`);
  }

  /** Skips a room's reveal, which on a slow machine may end by itself first. */
  skipToScores() {
    return expect(async () => {
      await this.page.locator(".progress-of-reveal button").evaluateAll(([skip]) => skip?.click());
      await expect(this.result).toBeVisible({ timeout: 500 });
    }).toPass();
  }

  async openPanel(name: string) {
    await this.button("Menu").click();
    if (name === "Type in a board") await this.dialog.getByRole("button", { name: "Practice" }).click();
    await this.dialog.getByRole("button", { name }).click();
    await this.page.getByRole("dialog", { name }).waitFor();
    await expect(this.dialog.locator(".waiting")).toHaveCount(0);
  }

  async closeDialog() {
    await this.dialog.getByRole("button", { name: "Close" }).click();
    await this.leftDialogs();
  }

  /** Closing a dialog steps back in the history, which would cancel a navigation that came at the same instant. */
  leftDialogs() {
    return this.page.waitForFunction(
      () =>
        (history.state?.depth ?? 0) ===
        document.querySelectorAll(".ending:not(.showing-result) .tab-bar").length,
    );
  }

  async expectBoard(board: string) {
    const faces = Array.from(board.replaceAll("/", ""), (letter) => new RegExp(`^${letter}`, "i"));
    await expect(this.page.locator("main [data-tile]")).toHaveText(faces);
  }

  async expectFound(...words: string[]) {
    const found = () =>
      this.page.locator("[data-found]").evaluateAll((all) => all.map((item) => item.dataset.found).sort());
    await expect.poll(found).toEqual(words.toSorted());
  }

  async expectChosen(...cells: number[]) {
    const chosen = () =>
      this.page
        .locator("main .tile.chosen")
        .evaluateAll((all) => all.map((tile) => Number(tile.dataset.tile)));
    await expect.poll(chosen).toEqual(cells.toSorted((a, b) => a - b));
  }

  async centreOf(cell: number) {
    const { x, y, width, height } = await this.tile(cell).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async tap(...cells: number[]) {
    for (const cell of cells) await this.tile(cell).tap();
  }

  /** Makes a real touch through cells or points, with one event for each. `whileDown` runs before the finger lifts. */
  async drag(
    stops: (number | { x: number; y: number; time?: number })[],
    whileDown?: () => Promise<unknown>,
  ) {
    const session = await this.page.context().newCDPSession(this.page);
    const began = Date.now();
    for (const [index, stop] of stops.entries()) {
      const { x, y, time = 16 * index } = typeof stop === "number" ? await this.centreOf(stop) : stop;
      await session.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : "touchMove",
        touchPoints: [{ x, y }],
        timestamp: (began + time) / 1000,
      });
    }
    await whileDown?.();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** A headless tab is never really hidden, so this tells the page that it is. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** Moves the browser to noon of a day. A test that counts a shared server's results takes a day that no other plays. */
  async goToDay(day: string) {
    await this.page.clock.setSystemTime(`${day}T12:00Z`);
    return day;
  }

  /** Makes the browser a stranger's. It leaves the page first, and drops the cookie that would bring the games back. */
  async becomeStranger() {
    await this.page.goto("healthz");
    await this.page.evaluate(() => localStorage.clear());
    await this.page.context().clearCookies();
  }

  /** Makes the browser one that keeps no cookie. */
  refuseCookies() {
    return this.page.addInitScript(() => {
      const real = fetch;
      window.fetch = (address, options) => real(address, { ...options, credentials: "omit" });
    });
  }

  workerInstalled() {
    return expect
      .poll(() => this.page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
      .toBe(true);
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Fills the site's storage, from a page of it that runs no game. */
  async store(entries: Iterable<[string, string]>) {
    await this.page.goto("healthz");
    await this.page.evaluate(
      (json) => {
        for (const [key, value] of JSON.parse(json)) localStorage.setItem(key, value);
      },
      JSON.stringify([...entries]),
    );
  }

  overflow() {
    return this.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
    });
  }
}

export const pathOf = (board: string, word: string) => everyPath(board, word)[0];

export const columnPath = (board: string, word: string) =>
  board.split("/").map((row, index) => index * row.length + row.indexOf(word[index]));

/** Sets a browser's clock, and collects what goes wrong in its pages. */
function prepare(context: BrowserContext, time: string, faults: string[]) {
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on(
    "console",
    (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
  );
  return context.clock.install({ time });
}

/** Exports to `path`, unless a test in any worker has done so in this run. */
async function exportOnce(path: string, ...flags: string[]) {
  if (existsSync(path)) return path;
  mkdirSync(join(path, ".."), { recursive: true });
  const draft = join(path, `../${process.pid}-${basename(path)}`);
  expect(await wordgrid(["export", draft, ...flags], "", asOf("2026-01-02"))).toMatchObject({ code: 0 });
  if (!existsSync(path)) renameSync(draft, path);
  return path;
}

/** Makes a fixture that starts as many servers as a test asks for, and stops them when it ends. */
function stoppedWithTheTest(start) {
  return async ({ browserName: _ }, use) => {
    const servers = [];
    await use(async (...args) => {
      const server = await start(...args);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  };
}

interface Fixtures {
  /** This is the browser's time as the test begins. */
  now: string;
  player: Player;
  /** Seats someone at another browser, with storage of its own. */
  anotherPlayer(locale?: string): Promise<Player>;
  folder: string;
  /** Starts a server, which takes seconds. Most tests can use their worker's `server`, at `baseURL`. */
  ownServer: typeof serve;
  serveFiles: typeof serveFiles;
  proxyTo: typeof proxyTo;
  /** This is the address of the English single file, which all tests share. */
  singleFile: string;
  /** This is the folder of a static site with two days' puzzles, which all tests share. */
  staticSite: string;
}

function workersServer(nodeFlags: string[] = []) {
  const start = async ({ browserName: _ }, use) => {
    const server = await serve(["--rate-limit", "0", "--no-log"], CLI, nodeFlags);
    await use(server);
    await server.stop();
  };
  return [start, { scope: "worker" }];
}

export const test = base.extend<Fixtures, { server: Served; serverOnTheDay: Served }>({
  server: workersServer(),
  serverOnTheDay: workersServer(startingOn(DAY)),
  baseURL: ({ server }, use) => use(server.url),
  now: [`${DAY}T12:00:00Z`, { option: true }],
  player: async ({ page, context, now }, use) => {
    const faults = [];
    await prepare(context, now, faults);
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
  anotherPlayer: async ({ browser, now }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (locale) => {
      const context = await browser.newContext(locale && { locale });
      contexts.push(context);
      await prepare(context, now, faults);
      return new Player(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  folder: async ({ browserName: _ }, use) => {
    const { path, remove } = scratchFolder();
    await use(path);
    remove();
  },
  ownServer: stoppedWithTheTest(serve),
  serveFiles: stoppedWithTheTest(serveFiles),
  proxyTo: stoppedWithTheTest(proxyTo),
  singleFile: async ({ browserName: _ }, use, { project }) =>
    use(pathToFileURL(await exportOnce(join(project.outputDir, "games.html"), "--single-file")).href),
  staticSite: async ({ browserName: _ }, use, { project }) =>
    use(await exportOnce(join(project.outputDir, "site"), "--days", "0")),
});
