/** Playwright drives only its own build of WebKit, which is a download, so these drive the system's. */
import { setTimeout as sleep } from "node:timers/promises";
import { findWebKitDriver, findXvfb } from "../src/testing/programs.ts";
import { test as base, cheatleOf, DAY, expect, griddleOf, pathOf } from "./player.ts";
import { type WebKit, withWebKit } from "./webkit.ts";

const test = base.extend<{ webkit: WebKit }>({ webkit: ({ folder }, use) => withWebKit(folder, use) });

test.skip(!findWebKitDriver() || !findXvfb(), "WebKitWebDriver or Xvfb is not installed");

async function begin(webkit: WebKit, button: "Play" | "Resume") {
  await webkit.press(button);
  await webkit.find("[data-tile]");
  // A view that has just appeared ignores the pointer, lest a double press land on it.
  await sleep(500);
}

async function dragWords(webkit: WebKit, board: string, words: readonly string[]) {
  for (const word of words) {
    const tiles = [];
    for (const cell of pathOf(board, word)) tiles.push(await webkit.find(`[data-tile="${cell}"]`));
    await webkit.drag(tiles);
  }
}

function expectBoard(webkit: WebKit, board: string) {
  const letters = () =>
    Array.from(document.querySelectorAll("[data-tile]"), (tile) => tile.textContent[0].toLowerCase()).join(
      "",
    );
  return expect.poll(() => webkit.evaluate(letters)).toBe(board.replaceAll("/", ""));
}

function expectFound(webkit: WebKit, words: readonly string[]) {
  const found = () =>
    Array.from(document.querySelectorAll("[data-found]"), (item) => item.dataset.found).sort();
  return expect.poll(() => webkit.evaluate(found)).toEqual(words.toSorted());
}

function expectWon(webkit: WebKit) {
  const outcome = () => document.querySelector("[data-result]")?.dataset.result;
  return expect.poll(() => webkit.evaluate(outcome)).toBe("won");
}

test("WebKit plays a Cheatle by dragging, and keeps its words through a reload", async ({
  webkit,
  baseURL,
}) => {
  const { board, top } = cheatleOf();
  const [early, late] = [top.slice(0, 2), top.slice(2)];
  await webkit.goto(`${baseURL}cheatle/?day=${DAY}`);
  await begin(webkit, "Play");
  await dragWords(webkit, board, early);
  await expectFound(webkit, early);

  await webkit.reload();
  await begin(webkit, "Resume");
  await expectFound(webkit, early);
  await dragWords(webkit, board, late);
  await expectWon(webkit);
});

test("WebKit plays a Griddle by typing", async ({ webkit, baseURL }) => {
  const { board, words } = griddleOf(5);
  await webkit.goto(`${baseURL}griddle/?day=${DAY}&size=5`);
  await expectBoard(webkit, board);
  await webkit.enter(words[0].word);
  await webkit.enter(words.at(-1).word);
  await expectWon(webkit);
});

test("after one visit, WebKit deals another day with no server", async ({ webkit, ownServer }) => {
  const day = "2026-03-15";
  const server = await ownServer();
  await webkit.goto(`${server.url}cheatle/?day=${DAY}`);
  await expect.poll(() => webkit.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await server.stop();

  await webkit.goto(`${server.url}cheatle/?day=${day}`);
  await begin(webkit, "Play");
  await expectBoard(webkit, cheatleOf(day).board);
  await webkit.goto(`${server.url}griddle/?day=${day}&size=6`);
  await expectBoard(webkit, griddleOf(6, day).board);
});
