/** Type, motion, sound and fit. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { BOARD_A, cheatleOf, expect, griddleOf, test } from "./player.ts";

const assets = (ending) =>
  readdirSync("dist/pages/assets")
    .filter((name) => name.endsWith(ending))
    .map((name) => `dist/pages/assets/${name}`);

test("the type is at most 45 KB, and no mark needs a CSS feature that older browsers drop", () => {
  const sizes = assets(".woff2").map((file) => statSync(file).size);
  expect([sizes.length, sizes.reduce((a, b) => a + b) <= 45_000]).toEqual([3, true]);
  expect(
    assets(".css").filter((file) => /content:[^;}]*"\s*\/\s*"/.test(readFileSync(file, "utf8"))),
  ).toEqual([]);
});

for (const address of ["./", "cheatle/", "griddle/?size=7"]) {
  test(`${address} works before its fonts arrive, and nothing moves when they do`, async ({
    player,
    page,
  }) => {
    const held = [];
    await page.route("**/*.woff2", (route) => held.push(route));
    if (address === "./") await page.goto(address, { waitUntil: "domcontentloaded" });
    else await player.start(address);
    await expect.poll(() => held.length).toBe(2);
    const parts = page.locator(
      ".tile, .slot, .scale-end, .stage, .game-card, .week, .icon-button, .feedback, .best-five, .tab-bar > *",
    );
    const places = () =>
      parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect()).map(({ x, y }) => [x, y]));
    const before = await places();
    await Promise.all(held.map((route) => route.continue()));
    await page.waitForFunction(
      () =>
        [...document.fonts].filter((face) => /Wordgrid/.test(face.family) && face.status === "loaded")
          .length === 2,
    );
    const moved = (await places()).filter(
      ([x, y], index) => Math.hypot(x - before[index][0], y - before[index][1]) > 0.5,
    );
    expect([before.length > 5, moved]).toEqual([true, []]);
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a top word's letters fly to its slot, and the phone buzzes, unless motion is reduced: ${reducedMotion}`, async ({
    player,
    page,
  }) => {
    const { top } = cheatleOf();
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      window.seen = { letters: "", buzzes: 0, notes: 0 };
      navigator.vibrate = () => ++seen.buzzes;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => seen.notes++;
      new MutationObserver((changes) => {
        for (const node of changes.flatMap((change) => [...change.addedNodes]))
          if (node.className === "flying") seen.letters += node.textContent;
      }).observe(document, { childList: true, subtree: true });
    });
    await player.start("cheatle/");
    await player.enter(top[0]);
    await page.waitForLoadState("networkidle");
    await player.openPanel("Settings");
    const moving = reducedMotion !== "reduce";
    await expect
      .poll(() => page.evaluate("seen"))
      .toEqual({ letters: moving ? top[0].toUpperCase() : "", buzzes: Number(moving), notes: 0 });

    await page.getByLabel("Sound").check();
    await player.closeDialog();
    await player.begin();
    await player.enter(top[1]);
    await expect.poll(() => page.evaluate("seen.notes")).toBeGreaterThan(0);
    await expect(page.locator(".flying")).toHaveCount(0);
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [740, 300],
  [806, 300],
  [1440, 900],
]) {
  test(`at ${width}×${height}, both games and their endings fit the screen`, async ({ player, page }) => {
    const expectInView = async (...parts) => {
      expect(await player.overflow()).toEqual({ across: 0, down: 0 });
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    };
    await page.setViewportSize({ width, height });
    await player.start(`cheatle/?board=${BOARD_A.board}`);
    await player.enter("cat");
    await expectInView(
      player.tile(15),
      page.locator(".slot").last(),
      player.button("Enter"),
      page.locator(".best-five"),
    );
    await player.enter(...BOARD_A.top);
    await player.result.waitFor();
    await expectInView(player.tile(15), page.locator(".slot").last(), player.button("Show answers"));

    const { words, high, low, rare } = griddleOf(7);
    const tries = words.filter(({ score }) => score < high && score > low).map(({ word }) => word);
    await player.start("griddle/?size=7");
    await player.enter(rare[0], ...tries.slice(0, 9));
    await expectInView(
      player.tile(0),
      player.tile(48),
      player.button("Enter"),
      page.locator(`[data-found="${tries[8]}"]`),
    );
    await player.enter(tries[9]);
    await player.result.waitFor();
    await expectInView(player.tile(48), player.button("Keep trying"), player.button("Show answers"));
  });
}

for (const [width, height] of [
  [320, 568],
  [740, 300],
]) {
  test(`at ${width}×${height}, no part of a lesson covers another`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    for (const game of ["cheatle", "griddle"]) {
      await page.goto(`${game}/`);
      await player.button("Help").tap();
      await expect(player.dialog.locator(".primary")).toBeInViewport({ ratio: 0.99 });
      const overlaps = await page
        .locator("dialog :is(.lesson, .warm-up) > :not(.lesson-foot)")
        .evaluateAll((parts) => {
          const boxes = parts.map((part) => [part.className, part.getBoundingClientRect()]);
          const meet = (a, b) =>
            a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
          return boxes.flatMap(([name, a], index) =>
            boxes.slice(index + 1).flatMap(([other, b]) => (meet(a, b) ? [`${name}, ${other}`] : [])),
          );
        });
      expect(overlaps).toEqual([]);
    }
  });
}

test("every way to another place is at least 44 px each way", async ({ player, page }) => {
  const tooSmall = () =>
    page
      .locator("nav > :is(a, button), .bar .icon-button")
      .evaluateAll((all) =>
        all
          .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44)
          .map((part) => part.textContent || part.ariaLabel),
      );
  await page.goto("./");
  await player.button("Menu").tap();
  await player.dialog.getByRole("link", { name: "Griddle" }).waitFor();
  expect(await tooSmall()).toEqual([]);
  await player.start("cheatle/");
  await player.finish();
  expect(await tooSmall()).toEqual([]);
});

test("the winning word lands, and time is called, on the board before the ending comes", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".last-moment"))
        window.lastSaid = document.querySelector(".cheatle[inert] .feedback").textContent;
    }).observe(document, { childList: true, subtree: true });
  });
  await player.start("cheatle/");
  await player.enter(...cheatleOf().top);
  await expect(player.result).toHaveAttribute("data-result", "won");
  expect(await page.evaluate("lastSaid")).toContain("Top word! ROTARY");
  await player.start(`cheatle/?board=${BOARD_A.board}`);
  await page.clock.fastForward("10:01");
  await expect(player.result).toContainText("Time ran out");
  expect(await page.evaluate("lastSaid")).toBe("Time is up!");
});
