/** Playwright drives only its own build of WebKit, which is a download, so these drive the system's. */
import { By, Key, type WebDriver } from "selenium-webdriver";
import { findWebKitDriver, findXvfb } from "../src/testing/programs.ts";
import { cheatleOf, DAY, expect, griddleOf, pathOf, test } from "./player.ts";
import { startWebKit } from "./webkit.ts";

test.skip(!findWebKitDriver() || !findXvfb(), "WebKitWebDriver or Xvfb is not installed");
// The tests share a browser, which takes seconds to start.
test.describe.configure({ mode: "default" });
let webkit: WebDriver;
let stop = async () => {};
test.beforeAll(async () => {
  ({ webkit, stop } = await startWebKit());
});
test.afterAll(() => stop());

async function begin(name: "Play" | "Resume") {
  const button = await webkit.findElement(By.xpath(`//button[normalize-space()="${name}"]`));
  await webkit.actions({ async: true }).click(button).perform();
  await webkit.findElement(By.css("[data-tile]"));
  // A view that has just appeared ignores the pointer, lest a double press land on it.
  await expect.poll(() => webkit.executeScript(() => !document.querySelector(".shield"))).toBe(true);
}

async function dragWords(board: string, words: readonly string[]) {
  for (const word of words) {
    const drag = webkit.actions({ async: true });
    for (const [index, cell] of pathOf(board, word).entries()) {
      drag.move({ origin: await webkit.findElement(By.css(`[data-tile="${cell}"]`)), duration: 0 });
      if (index === 0) drag.press();
    }
    await drag.release().perform();
  }
}

function expectBoard(board: string) {
  const letters = () =>
    Array.from(document.querySelectorAll("[data-tile]"), (tile) => tile.textContent[0].toLowerCase()).join(
      "",
    );
  return expect.poll(() => webkit.executeScript(letters)).toBe(board.replaceAll("/", ""));
}

function expectFound(words: readonly string[]) {
  const found = () =>
    Array.from(document.querySelectorAll("[data-found]"), (item) => item.dataset.found).sort();
  return expect.poll(() => webkit.executeScript(found)).toEqual(words.toSorted());
}

function expectWon() {
  const outcome = () => document.querySelector("[data-result]")?.dataset.result;
  return expect.poll(() => webkit.executeScript(outcome)).toBe("won");
}

test("WebKit plays a Cheatle by dragging, and keeps its words through a reload", async ({ baseURL }) => {
  const { board, top } = cheatleOf();
  const [early, late] = [top.slice(0, 2), top.slice(2)];
  await webkit.get(`${baseURL}cheatle/?day=${DAY}`);
  await begin("Play");
  await dragWords(board, early);
  await expectFound(early);

  await webkit.navigate().refresh();
  await begin("Resume");
  await expectFound(early);
  await dragWords(board, late);
  await expectWon();
});

test("WebKit plays a Griddle by typing", async ({ baseURL }) => {
  const { board, words } = griddleOf(5);
  await webkit.get(`${baseURL}griddle/?day=${DAY}&size=5`);
  await expectBoard(board);
  await webkit
    .actions({ async: true })
    .sendKeys(words[0].word, Key.ENTER, words.at(-1).word, Key.ENTER)
    .perform();
  await expectWon();
});

test("after one visit, WebKit deals another day with no server", async ({ server: shared, proxyTo }) => {
  const day = "2026-03-15";
  const server = await proxyTo([shared]);
  await webkit.get(`${server.url}cheatle/?day=${DAY}`);
  await expect.poll(() => webkit.executeScript(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await server.stop();

  await webkit.get(`${server.url}cheatle/?day=${day}`);
  await begin("Play");
  await expectBoard(cheatleOf(day).board);
  await webkit.get(`${server.url}griddle/?day=${day}&size=6`);
  await expectBoard(griddleOf(6, day).board);
});
