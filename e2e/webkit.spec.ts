/** Playwright drives only its own build of WebKit, which is a download, so these drive the system's. */
import { By, Key, type WebDriver } from "selenium-webdriver";
import { findWebKitDriver, findXvfb } from "../src/testing/programs.ts";
import { test as base, cheatleOf, DAY, expect, griddleOf, pathOf } from "./player.ts";
import { withWebKit } from "./webkit.ts";

const test = base.extend<{ webkit: WebDriver }>({ webkit: ({ folder }, use) => withWebKit(folder, use) });

test.skip(!findWebKitDriver() || !findXvfb(), "WebKitWebDriver or Xvfb is not installed");

async function begin(webkit: WebDriver, name: "Play" | "Resume") {
  const button = await webkit.findElement(By.xpath(`//button[normalize-space()="${name}"]`));
  await webkit.actions({ async: true }).click(button).perform();
  await webkit.findElement(By.css("[data-tile]"));
  // A view that has just appeared ignores the pointer, lest a double press land on it.
  await expect.poll(() => webkit.executeScript(() => !document.querySelector(".shield"))).toBe(true);
}

async function dragWords(webkit: WebDriver, board: string, words: readonly string[]) {
  for (const word of words) {
    const drag = webkit.actions({ async: true });
    for (const [index, cell] of pathOf(board, word).entries()) {
      drag.move({ origin: await webkit.findElement(By.css(`[data-tile="${cell}"]`)), duration: 0 });
      if (index === 0) drag.press();
    }
    await drag.release().perform();
  }
}

function expectBoard(webkit: WebDriver, board: string) {
  const letters = () =>
    Array.from(document.querySelectorAll("[data-tile]"), (tile) => tile.textContent[0].toLowerCase()).join(
      "",
    );
  return expect.poll(() => webkit.executeScript(letters)).toBe(board.replaceAll("/", ""));
}

function expectFound(webkit: WebDriver, words: readonly string[]) {
  const found = () =>
    Array.from(document.querySelectorAll("[data-found]"), (item) => item.dataset.found).sort();
  return expect.poll(() => webkit.executeScript(found)).toEqual(words.toSorted());
}

function expectWon(webkit: WebDriver) {
  const outcome = () => document.querySelector("[data-result]")?.dataset.result;
  return expect.poll(() => webkit.executeScript(outcome)).toBe("won");
}

test("WebKit plays a Cheatle by dragging, and keeps its words through a reload", async ({
  webkit,
  baseURL,
}) => {
  const { board, top } = cheatleOf();
  const [early, late] = [top.slice(0, 2), top.slice(2)];
  await webkit.get(`${baseURL}cheatle/?day=${DAY}`);
  await begin(webkit, "Play");
  await dragWords(webkit, board, early);
  await expectFound(webkit, early);

  await webkit.navigate().refresh();
  await begin(webkit, "Resume");
  await expectFound(webkit, early);
  await dragWords(webkit, board, late);
  await expectWon(webkit);
});

test("WebKit plays a Griddle by typing", async ({ webkit, baseURL }) => {
  const { board, words } = griddleOf(5);
  await webkit.get(`${baseURL}griddle/?day=${DAY}&size=5`);
  await expectBoard(webkit, board);
  await webkit
    .actions({ async: true })
    .sendKeys(words[0].word, Key.ENTER, words.at(-1).word, Key.ENTER)
    .perform();
  await expectWon(webkit);
});

test("after one visit, WebKit deals another day with no server", async ({ webkit, ownServer }) => {
  const day = "2026-03-15";
  const server = await ownServer();
  await webkit.get(`${server.url}cheatle/?day=${DAY}`);
  await expect.poll(() => webkit.executeScript(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await server.stop();

  await webkit.get(`${server.url}cheatle/?day=${day}`);
  await begin(webkit, "Play");
  await expectBoard(webkit, cheatleOf(day).board);
  await webkit.get(`${server.url}griddle/?day=${day}&size=6`);
  await expectBoard(webkit, griddleOf(6, day).board);
});
