import { BOARD_A, expect, test } from "./player.ts";

//  C0  A1  T2   S3
// QU4  I5  T6   E7
//  B8  E9  E10  F11
// R12 N13  O14  D15
test.beforeEach(({ player }) => player.start(`cheatle/?board=${BOARD_A.board}`));

test("a tile joins a drag only near its centre", async ({ player }) => {
  const [c, i] = [await player.centreOf(0), await player.centreOf(5)];
  const cornerOfA = { x: c.x + (i.x - c.x) * 0.62, y: c.y + (i.y - c.y) * 0.38 };
  await player.drag([0, cornerOfA, 5], () => expect(player.hand).toHaveValue("ci"));
  await expect(player.message).toContainText("CI is too short");
});

test("the line between two samples is tested, with a finger or a mouse", async ({ player, page }) => {
  await player.drag([8, 11]);
  await player.expectFound("beef");
  const [c, s] = [await player.centreOf(0), await player.centreOf(3)];
  await page.mouse.move(c.x, c.y);
  await page.mouse.down();
  await page.mouse.move(s.x, s.y);
  await page.mouse.up();
  await player.expectFound("beef", "cats");
});

test("dragging back takes the last tile out", async ({ player }) => {
  await player.drag([0, 1, 2, 3, 2]);
  await player.expectFound("cat");
});

test("tiles must touch, but a drag from afar starts a new word", async ({ player }) => {
  await player.tap(0, 15);
  await expect(player.message).toHaveText("Tiles must touch");
  await expect(player.hand).toHaveValue("c");
  await player.drag([8, 11]);
  await player.expectFound("beef");
});

test("quick taps and a drag down a column neither zoom, scroll nor select", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  expect((await player.overflow()).down).toBeGreaterThan(0);
  await player.tap(5, 5);
  await player.drag([12, 8, 4, 0], () => expect(player.hand).toHaveValue("rbquc"));
  expect(await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())])).toEqual([
    0,
    1,
    "",
  ]);
});

test("QU is one tile, typed or dragged", async ({ player, page }) => {
  await page.keyboard.type("quit");
  await player.expectChosen(4, 5, 2);
  await expect(page.locator(".running-value")).toHaveAccessibleName("7 points");
  await page.keyboard.press("Escape");
  await player.drag([4, 5, 6], () => expect(player.hand).toHaveValue("quit"));
  await expect(player.message).toHaveText("QUIT, 7 points");
});

test("typing re-routes the trail", async ({ player, page }) => {
  await page.keyboard.type("t");
  await player.expectChosen(2);
  await page.keyboard.type("en");
  await player.expectChosen(6, 9, 13);
  await page.keyboard.press("Enter");
  await player.expectFound("ten");
});

test("a word counts once, by whichever path", async ({ player, page }) => {
  await player.drag([0, 1, 2]);
  await player.drag([0, 1, 6]);
  await expect(player.message).toHaveText("CAT is already found");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "3");
});

test("typing, tapping, undo and clear mix, on a rotated board too", async ({ player, page }) => {
  await player.button("Rotate the board").click();
  await expect(player.tile(0)).toHaveAccessibleName("C, 4 points, row 1, column 4");
  await page.keyboard.type("qu");
  await player.tap(5, 6);
  await player.button("Undo").click();
  await expect(player.hand).toHaveValue("qui");
  await player.button("Clear").click();
  await page.keyboard.type("t");
  await player.tap(10);
  await player.type("n");
  await player.drag([8, 11]);
  await player.expectFound("ten", "beef");
});

test("shortcuts add no letter, and any case is taken", async ({ player, page }) => {
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => event.key.length === 1 && prevented.push(event.defaultPrevented));
  });
  await page.keyboard.press("Control+r");
  await page.keyboard.press("Meta+c");
  expect(await page.evaluate(() => prevented)).toEqual([false, false]);
  await player.type("cAt");
  await player.expectFound("cat");
});

test("an Android keyboard composes a word once, and its closing Enter submits nothing", async ({
  player,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const key = (name) =>
    session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: name, windowsVirtualKeyCode: 229 });
  await player.hand.tap();
  for (const text of ["B", "Be", "Bet", "Be", "Bee", "Beef"]) {
    await key("Unidentified");
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await key("Enter");
  await session.send("Input.insertText", { text: "Beef" });
  await player.expectChosen(8, 9, 10, 11);
  await expect(player.hand).toHaveValue(/^beef$/i);
  await player.expectFound();
  await page.keyboard.press("Enter");
  await player.expectFound("beef");
  await expect(player.hand).toHaveValue("");
});

test("a screen reader hears tiles in full, and not the clock", async ({ player, page }) => {
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(":focus")).toHaveAccessibleName("QU, 5 points, row 2, column 1");
  expect(await player.timer.evaluate((timer) => timer.closest("[aria-live], [role=status]"))).toBeNull();
});

test("each refusal says why, and a rare word is praised unless it is coarse", async ({ player }) => {
  for (const [word, answer] of [
    ["cod", "not on the board"],
    ["stt", "not in the word list"],
    ["cac", "use each tile once"],
    ["qubit", "Rare find!"],
  ]) {
    await player.enter(word);
    await expect(player.message).toContainText(answer);
  }
  await player.enter("tits");
  await expect(player.message).toHaveText("TITS, 4 points");
});

test("a message that needs two lines does not move the board", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const place = await player.tile(0).boundingBox();
  await player.enter("w".repeat(17));
  await expect(player.message).toContainText("not on the board");
  expect([await player.tile(0).boundingBox(), await player.overflow()]).toEqual([
    place,
    { across: 0, down: 0 },
  ]);
});

test("many words, worst first, reach the maximum, and nothing on the page shifts", async ({ player }) => {
  const place = await player.tile(0).boundingBox();
  const [best, ...others] = BOARD_A.words;
  for (const { word, score } of others.filter((_, rank) => rank < 10 || rank % 5 === 0).toReversed()) {
    await player.enter(word);
    expect(await player.message.textContent()).toContain(`${word.toUpperCase()}, ${score} points`);
  }
  expect(await player.tile(0).boundingBox()).toEqual(place);
  await player.enter(best.word);
  await expect(player.result).toContainText(`${BOARD_A.maxScore} of ${BOARD_A.maxScore}`);
});

test("a tap after letters that the board lacks begins a new word", async ({ player, page }) => {
  await player.start(`cheatle/?board=${BOARD_A.board}`);
  await page.keyboard.type("zz");
  await player.tap(0);
  await expect(player.hand).toHaveValue("c");
  await expect(player.message).toHaveText("");
});

test("the lesson's reply shows on the shortest phones", async ({ player, page }) => {
  await page.goto("cheatle/");
  await player.button("Help").click();
  await player.dialog.getByText("Step 1").waitFor();
  await player.enter("tac");
  for (const [width, height] of [
    [320, 568],
    [375, 553],
    [740, 300],
  ]) {
    await page.setViewportSize({ width, height });
    const reply = player.dialog.getByText("TAC is not in the word list");
    await expect(reply).toBeInViewport({ ratio: 1 });
    const isOnTop = (part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === part;
    };
    expect(await reply.evaluate(isOnTop)).toBe(true);
  }
});
