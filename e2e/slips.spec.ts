/** Slips of the finger, the Back button and odd browsers. None of them may spoil a game. */
import { seededRandom } from "../src/core/random.ts";
import { solve } from "../src/index.ts";
import { saveKey } from "../src/saves/save.ts";
import { firstEnglishLexicon } from "../src/testing/built.ts";
import { sloppyDrag } from "../src/testing/fingers.ts";
import {
  BOARD_A,
  cheatleOf,
  columnPath,
  DAY,
  expect,
  griddleOf,
  lexicon,
  Player,
  pathOf,
  test,
} from "./player.ts";

const BOARD = `cheatle/?board=${BOARD_A.board}`;
const SIX_WORDS = ["cat", "cats", "feet", "bite", "test", "feed"];

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two taps in one place, give or take, whatever is there by the second. */
async function doubleTap(page, locator) {
  await locator.tap({ trial: true });
  const { x, y } = await middleOf(locator);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x + 6, y - 5);
}

test.describe("a sloppy drag in Griddle", () => {
  test.use({ viewport: { width: 390, height: 844 }, now: "2026-12-25T12:00Z" });

  test("through STALKED, stopping 4 px under each letter, gives STALKED", async ({ player }) => {
    await player.start("griddle/?size=7");
    const centres = await Promise.all(
      columnPath(griddleOf(7, "2026-12-25").board, "stalked").map((cell) => player.centreOf(cell)),
    );
    await player.drag(centres.map(({ x, y }) => ({ x, y: y + 4 })));
    await expect(player.hand).toHaveValue("stalked");
  });

  for (const rows of [3, 4, 5, 6, 7]) {
    test(`gives the word meant at size ${rows}`, async ({ page }) => {
      // With no fake clock, which would replace the times of the touches with those at which they arrive.
      const player = new Player(page);
      const { board, words } = griddleOf(rows);
      const random = seededRandom(`finger ${rows}`);
      await player.start(`griddle/?size=${rows}&day=${DAY}`);
      const box = await page.getByRole("group", { name: "Board" }).boundingBox();
      for (const { word } of [words[0], words.at(-1)]) {
        const touches = sloppyDrag(
          columnPath(board, word).map((cell) => cell % rows),
          random,
        );
        await player.drag(
          touches.map(({ x, y, time }) => ({
            x: box.x + (x * box.width) / rows,
            y: box.y + (y * box.height) / rows,
            time,
          })),
        );
        await expect(player.hand).toHaveValue(word);
      }
    });
  }
});

test("a double tap on Play picks no tile, and one on a slot spends one hint", async ({ player, page }) => {
  await page.goto(BOARD);
  await doubleTap(page, player.button("Play"));
  await player.tile(0).waitFor();
  await expect(player.hand).toHaveValue("");
  await player.enter(...SIX_WORDS, "beef", "quit", "bites", "tests", "quite", "need");
  await expect(page.locator(".hint-meter")).toHaveText("2 hints");
  await doubleTap(page, page.locator(".slot").first());
  await expect(page.locator(".hint-meter")).toHaveText("1 hint");
});

test("taps that go on as time runs out press nothing in the ending", async ({ player, page }) => {
  await player.start("cheatle/");
  await player.enter(cheatleOf().top[0]);
  await player.finish();
  const answers = await middleOf(player.button("Show answers"));
  await player.start(BOARD);
  await player.enter("cat");
  // The taps start from inside the page, as the test may be slower to see the ending than a finger is to land.
  const landed = page.evaluate(
    ({ x, y }) =>
      new Promise((resolve) => {
        new MutationObserver(
          () => document.querySelector("[data-result]") && resolve(document.elementFromPoint(x, y).className),
        ).observe(document.body, { childList: true, subtree: true });
      }),
    answers,
  );
  await page.waitForLoadState("networkidle");
  await page.clock.fastForward("10:01");
  expect(await landed).toBe("shield");
  await player.button("Show answers").tap();
  await expect(player.dialog).toContainText("Show the answers?");
});

test("a double tap on Finish, or on Griddle's last Enter, leaves the ending as it came", async ({
  player,
  page,
}) => {
  const { words } = griddleOf();
  await player.start(BOARD);
  await doubleTap(page, player.button("Finish"));
  await doubleTap(page, player.dialog.getByRole("button", { name: "Finish" }));
  await expect(player.button("Keep looking")).toBeVisible();
  await player.start("griddle/");
  await player.enter(words[0].word);
  await page.keyboard.type(words.at(-1).word);
  await doubleTap(page, player.button("Enter"));
  await expect(player.result).toBeVisible();
  await expect(page.locator(".last-line")).not.toContainText("Copied");
});

test("a drag that starts beside a tile left picked is a new word", async ({ player }) => {
  await player.start("cheatle/?board=the/tso/rna");
  await player.tap(0);
  await player.drag([1, 5, 4, 3]);
  await player.expectFound("host");
});

test.describe("Back", () => {
  test("closes one thing at a time, and then leaves", async ({ player, page, baseURL }) => {
    await page.goto("./");
    await player.start(BOARD);
    await page.locator(".score").tap();
    await page.goBack();
    await expect(page.locator(".found-list")).toBeHidden();

    await player.openPanel("Settings");
    await player.button("Erase all").tap();
    for (const left of [1, 0]) {
      await expect(page.getByRole("dialog")).toHaveCount(left + 1);
      await page.goBack();
      await expect(page.getByRole("dialog")).toHaveCount(left);
    }
    await expect(player.button("Resume")).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL(baseURL);
  });

  test("has no dead press after a dialog is closed, or is lost to a reload", async ({
    player,
    page,
    baseURL,
  }) => {
    await page.goto("./");
    await player.start("griddle/");
    for (const close of [() => player.closeDialog(), () => page.reload()]) {
      await player.openPanel("Archive");
      await close();
      await page.waitForFunction(() => !history.state?.depth);
    }
    await page.goBack();
    await expect(page).toHaveURL(baseURL);
  });

  test("and Forward both work across a link in a dialog", async ({ player, page, baseURL }) => {
    await page.goto("./");
    await player.openPanel("Practice");
    await page.getByRole("link", { name: "New Griddle" }).tap();
    await expect(page).toHaveURL(/board=/);
    const address = page.url();
    await page.goBack();
    await expect(page).toHaveURL(baseURL);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.goForward();
    await expect(page).toHaveURL(address);
  });

  test("from the question on Finish leaves the clock as it was", async ({ player, page }) => {
    await player.start(BOARD);
    for (const paused of [false, true]) {
      if (paused) await player.button("Pause").tap();
      await player.button("Finish").tap();
      await player.dialog.waitFor();
      await page.goBack();
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(player.button("Resume")).toHaveCount(paused ? 1 : 0);
    }
  });
});

test.describe("pressing another size, and then the first again,", () => {
  test("keeps a practice Griddle, through a reload too, and Practice lists it", async ({ player, page }) => {
    await player.start("griddle/?practice");
    const { board, words } = solve(lexicon, "griddle", new URL(page.url()).searchParams.get("board"));
    await player.enter(words[9].word);
    await player.chooseSize(4);
    await expect(page.locator("[data-tile]")).toHaveCount(16);
    await page.reload();
    await player.chooseSize(5);
    await player.expectFound(words[9].word);

    await page.goto("./");
    await player.openPanel("Practice");
    await page.getByRole("link", { name: /Griddle 5×5.*In progress/ }).tap();
    await player.expectBoard(board);
  });

  test("keeps yesterday's daily just after midnight", async ({ player, page }) => {
    const { word } = griddleOf().words[9];
    await player.start("griddle/");
    await player.enter(word);
    await page.clock.fastForward("12:01:00");
    await player.chooseSize(4);
    await player.expectBoard(griddleOf(4, "2026-06-11").board);
    await player.chooseSize(5);
    await player.expectBoard(griddleOf(5, DAY).board);
    await player.expectFound(word);
  });

  test("works with no network, where the other size cannot be opened", async ({ player, page, context }) => {
    await player.start("griddle/");
    await context.setOffline(true);
    await player.chooseSize(6);
    await page.getByRole("link", { name: "Back to your game" }).tap();
    await player.expectBoard(griddleOf().board);
    await context.setOffline(false);
    await player.start("griddle/");
    await player.expectBoard(griddleOf().board);
  });
});

test("Griddle's typing goes on after a short Enter, and a phone's delete clears only the last row", async ({
  player,
  page,
}) => {
  const { board, words } = griddleOf();
  const [{ word }] = words;
  await player.start("griddle/");
  await player.type(word.slice(0, 3));
  await page.keyboard.type(word.slice(3));
  await expect(player.hand).toHaveValue(word);
  await player.button("Clear").tap();
  const [first, , third, , fifth] = columnPath(board, word);
  await player.tap(first, third, fifth);
  await player.hand.evaluate((field) => {
    field.value = field.value.slice(0, -1);
    field.dispatchEvent(new InputEvent("input", { inputType: "deleteContentBackward" }));
  });
  await player.expectChosen(first, third);
});

test("a Cyrillic letter gets a message, and Turkish ı and İ are read as I", async ({ player, page }) => {
  const press = (key) => page.locator("body").dispatchEvent("keydown", { key });
  await player.start(`cheatle/?board=${encodeURIComponent("CATS/QİTE/BEEF/RNOD")}`);
  await press("ж");
  await expect(player.message).toContainText("Ж is not one of this game's letters");
  for (const key of "bıte") await press(key);
  await page.keyboard.press("Enter");
  await player.expectFound("bite");
});

test("play goes on under a translator, which leaves tiles and words alone", async ({ player, page }) => {
  await player.start(BOARD);
  await player.enter("cat");
  const translated = await page.evaluate(() => {
    const texts = [...document.querySelectorAll("body *")].flatMap((part) => [...part.childNodes]);
    const chosen = texts.filter(
      (node) => node instanceof Text && node.data.trim() && node.parentElement.translate,
    );
    for (const node of chosen)
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    return chosen.map(({ data }) => data);
  });
  expect([translated.includes("Enter"), translated.filter((text) => /^([A-Z]|QU|cat)$/.test(text))]).toEqual([
    true,
    [],
  ]);
  await player.enter(...SIX_WORDS.slice(1));
  await page.clock.fastForward("01:30");
  await expect(player.timer).toHaveText(/^8:\d\d$/);
  await expect(page.locator(".score")).toHaveText(`36 of ${BOARD_A.maxScore} · 6 words`);
  await expect(page.locator(".hint-meter")).toHaveText("1 hint");
});

test("a slur is never accepted, shown or aimed at, and an old game that has one still opens", async ({
  player,
  page,
}) => {
  const whole = solve(await firstEnglishLexicon(), "cheatle", "gyp/sta/rne");
  expect(whole.top).toContain("gyp");
  await player.store([[saveKey(whole), '[1,1,"2026-06-10",0,null,"0:- 5:gyp 9:tan 9:-","",1]']]);
  await player.start(`cheatle/?board=${whole.board}`);
  await player.expectFound("tan");
  await player.enter("gyps");
  await expect(player.message).toHaveText("That word is not in this game");
  await player.finish();
  await player.showAnswers();
  expect(await page.locator("#app").textContent()).not.toMatch(/gyp|damaged/i);
});

test("a definition that hangs gives way to the link", async ({ player, page }) => {
  await page.route("**/definitions/*", () => {});
  await page.goto(`${BOARD}&solved`);
  await page.locator(".word-card").waitFor();
  await page.clock.fastForward(4000);
  await expect(page.getByRole("link", { name: "Wiktionary" })).toBeVisible();
  await player.expectChosen(...pathOf(BOARD_A.board, BOARD_A.top[0]));
});

test("a lesson that was opened while the puzzle loaded carries on when it comes", async ({
  player,
  page,
}) => {
  const held = page.waitForRequest("**/api/v1/cheatle/*");
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/api\/v1\/cheatle|lexicon-/, (route) => released.then(() => route.continue()));
  await page.goto("cheatle/", { waitUntil: "commit" });
  await held;
  await player.button("Help").click();
  await player.dialog.getByText("Step 1").waitFor();
  await player.enter("cat");
  await player.dialog.getByText("Step 2").waitFor();
  release();
  await expect(page.locator("main .stage")).toBeAttached();
  await expect(player.dialog).toContainText("Step 2");
});
