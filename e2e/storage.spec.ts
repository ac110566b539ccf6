import { readFileSync } from "node:fs";
import { shedLogs } from "../src/saves/collection.ts";
import { saveKey } from "../src/saves/save.ts";
import { memoryStore } from "../src/saves/store.ts";
import { everyDaily } from "../src/testing/saves.ts";
import { BOARD_A, cheatleOf, DAY, expect, griddleOf, Player, test } from "./player.ts";

const FIXTURES = "src/testing/fixtures/format-1";
const savesIn = (stored) =>
  Object.fromEntries(Object.entries(stored).filter(([key]) => /^wordgrid:(cheatle|griddle):/.test(key)));

/** The file is made in the page, since 20 MB would take seconds to send there. */
const restore = (page, content, times = 1) =>
  page.getByLabel("Restore").evaluate(
    (input, [text, times]) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text.repeat(times)], "<i>mine.json", { type: "application/json" }));
      input.files = chosen.files;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    },
    [String(content), times],
  );

test("with storage blocked, both games play with one notice", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const { words } = griddleOf();
  for (const [address, answers] of [
    ["cheatle/", cheatleOf().top],
    ["griddle/", [words[0].word, words.at(-1).word]],
  ]) {
    await player.start(address);
    await player.enter(...answers);
    await expect(player.result).toHaveAttribute("data-result", "won");
    await expect(page.locator(".notice")).toHaveText([/Storage is blocked or full/]);
  }
});

test("with storage full, the word counts, a warning shows and old data survives", async ({
  player,
  page,
}) => {
  await player.start(`cheatle/?board=${BOARD_A.board}`);
  await player.enter("cat");
  await page.evaluate(() => {
    for (let size = 2 ** 22, part = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${part++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.enter("beef", "quit", "feet");
  await player.expectFound("cat", "beef", "quit", "feet");
  await expect(page.locator(".notice")).toHaveCount(1);
  await page.reload();
  await expect(page.locator('[data-found="cat"]')).toHaveCount(1);
});

test("two tabs share one game, one clock and one purse of hints", async ({ player, page, context }) => {
  await page.clock.pauseAt(`${DAY}T13:00:00Z`);
  const address = `cheatle/?board=${BOARD_A.board}`;
  const first = ["cat", "cats", "feet", "bite", "test", "feed"];
  await player.start(address);
  await player.enter(...first);
  await page.locator(".slot").first().click();
  await page.clock.fastForward("01:00");
  const other = new Player(await context.newPage());
  await other.start(address);
  await expect(player.button("Resume")).toBeVisible();
  await expect(other.timer).toHaveText("9:00");
  await page.clock.fastForward("00:30");
  await other.enter("beef");
  for (const tab of [player, other]) {
    await tab.expectFound(...first, "beef");
    await expect(tab.timer).toHaveText("8:30");
    await expect(tab.page.locator(".hint-meter")).toHaveText("0 hints");
  }
});

test("a damaged save is set aside, with a notice", async ({ player, page }) => {
  const text = '[1,1,"2026-06-10",0,null,"42:ca';
  await player.store([[saveKey(cheatleOf()), text]]);
  await player.start("cheatle/");
  await player.enter(cheatleOf().top[0]);
  await expect(page.locator(".notice")).toContainText("damaged");
  expect(Object.values(await player.stored())).toContain(text);
});

test("statistics count unfinished games and every size, and show the records", async ({ player, page }) => {
  await player.store([
    ...everyDaily(3, cheatleOf().lexicon),
    [saveKey(griddleOf(4)), '[1,1,"2026-06-10",0,null,"0:word"]'],
    [saveKey(cheatleOf()), '[1,1,"2026-06-10",0,[5,5,54,54,0,83000],"0:warrior"]'],
  ]);
  await page.goto("./");
  await player.openPanel("Statistics");
  await expect(player.dialog.locator("dd")).toHaveText(["4", "1", "1", "3", "1:23", "WWWWW", "125"]);
  await expect(player.dialog.getByLabel("3 days, reached")).toBeVisible();
  await expect(player.dialog.getByLabel("7 days, still to come")).toBeVisible();
  await expect(player.dialog).toContainText("Your last 4 games averaged 3.5 stars");
  await expect(player.dialog.getByRole("link", { name: /June 10.*5 stars/ })).toBeVisible();
  await page.getByRole("radio", { name: "Griddle" }).check();
  await expect(player.dialog.locator("dd").first()).toHaveText("16");
  await expect(player.dialog).toContainText("1 game not finished");
  await page.getByRole("radio", { name: "5×5" }).check();
  await expect(player.dialog.locator("dd").first()).toHaveText("3");
});

test("a backup is offered, made, and merged back over newer days after an erase", async ({
  player,
  page,
}) => {
  await player.refuseCookies();
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await player.store([...everyDaily(2, cheatleOf().lexicon), ["another-site", "theirs"]]);
  await player.start("cheatle/");
  await player.finish();
  await page.waitForFunction(() => window.askedToPersist);
  await player.button("Recovery link").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.button("Back up to a file instead").click(),
  ]);
  await player.closeDialog();
  await expect(player.button("Recovery link")).toHaveCount(0);
  const backup = readFileSync(await download.path());
  const before = savesIn(await player.stored());

  await player.openPanel("Settings");
  await player.button("Erase all").click();
  await player.button("Cancel").click();
  expect(savesIn(await player.stored())).toEqual(before);
  await player.button("Erase all").click();
  await player.button("Erase everything").click();
  await expect.poll(() => player.stored()).toEqual({ "another-site": "theirs" });
  await player.closeDialog();

  await player.start("griddle/");
  await player.finish();
  const newer = await player.stored();
  await player.openPanel("Settings");
  for (const outcome of ["Restored 13 games.", "Restored 0 games; 13 already here."]) {
    await restore(page, backup);
    await expect(player.dialog.getByRole("status")).toHaveText(outcome);
  }
  expect(savesIn(await player.stored())).toEqual({ ...before, ...savesIn(newer) });
});

test("a file that is no whole backup is refused with its cause, and changes nothing", async ({
  player,
  page,
}) => {
  const backup = readFileSync(`${FIXTURES}/backup.json`);
  await player.store(everyDaily(1, cheatleOf().lexicon));
  await page.goto("./");
  await player.openPanel("Settings");
  const before = savesIn(await player.stored());
  for (const [content, outcome, times] of [
    [backup.subarray(0, -30), "cut off"],
    ["{}", "not a Wordgrid backup"],
    ["x", "over 20 MB", 20_000_001],
  ]) {
    await restore(page, content, times);
    await expect(player.dialog.getByRole("status")).toHaveText(
      new RegExp(`^<i>mine.json was not restored.*${outcome}`),
    );
    expect(savesIn(await player.stored())).toEqual(before);
  }
});

test("ten years of history open, and an old game keeps its result without its log", async ({
  player,
  page,
}) => {
  const entries = everyDaily(3653, cheatleOf().lexicon);
  const [firstKey, firstSave] = entries.entries().next().value;
  entries.delete(firstKey);
  const history = new Map([[saveKey(cheatleOf("2026-01-01")), firstSave], ...entries]);
  shedLogs(memoryStore(history));
  // Over the budget again, so that the page has to make room by itself.
  const regrown = [...entries].slice(0, 30);
  for (const [key, save] of regrown) history.set(key, save);
  await page.clock.setSystemTime("2036-01-01T12:00Z");
  const idle = await page.context().newPage();
  await idle.goto("./");
  await player.store(history);
  await expect(idle.getByText("Streak: 3653 days")).toHaveCount(2);
  await page.goto("./");
  await expect(page.getByText("Streak: 3653 days")).toHaveCount(2);
  await page.waitForFunction(([key, save]) => localStorage[key].length < save.length, regrown[0]);
  await player.openPanel("Statistics");
  await expect(player.dialog.locator("dl").first().locator("dd")).toHaveText(["3653", "0", "3653", "3653"]);
  await page.goto("cheatle/?day=2026-01-01");
  await expect(player.result).toContainText("61 of 72");
  // As the first release's restore may do: a save inside the streak is replaced by one with no word.
  const [lateKey] = [...entries.keys()].filter((key) => /cheatle.*2035-12-01/.test(key));
  await page.evaluate((key) => localStorage.setItem(key, '[1,1,"2035-12-01",0,[0,0,0,72,0,0]]'), lateKey);
  await expect(idle.getByText("Streak: 31 days")).toBeVisible();
});

for (const [source, target] of [
  ["storage", "website"],
  ["backup", "website"],
  ["storage", "single file"],
  ["backup", "single file"],
]) {
  test(`the ${source} of format 1 opens whole in the ${target}`, async ({ player, page, singleFile }) => {
    const released = JSON.parse(readFileSync(`${FIXTURES}/local-storage.json`, "utf8"));
    const root = target === "website" ? "./" : `${singleFile}#/`;
    await page.goto(root);
    if (source === "storage") {
      await page.evaluate((entries) => void Object.assign(localStorage, entries), released);
      await page.goto("about:blank");
    } else {
      await player.openPanel("Settings");
      await restore(page, readFileSync(`${FIXTURES}/backup.json`));
      await expect(player.dialog).toContainText("Restored 4 games.");
    }
    const [cheatle, griddle] = [cheatleOf(), griddleOf()];
    await page.goto(`${root}cheatle/`);
    await expect(player.result).toContainText(/Time3:00Hints1Words4/);
    await player.expectFound(...cheatle.top);
    await page.goto(`${root}griddle/?size=5`);
    await expect(player.result).toContainText("Tries3 of 8Bonus words1");
    await expect(player.button("Answers")).toBeVisible();
    await player.expectFound(griddle.rare[0], ...[0, 9, -1].map((index) => griddle.words.at(index).word));
    await page.goto(`${root}griddle/?size=3&day=2026-06-09`);
    await expect(page.locator(".tries-left")).toHaveText("5 tries left");
    await page.goto(`${root}cheatle/?board=${BOARD_A.board}`);
    await expect(page.locator(".clock")).toHaveText("12:00relaxed");
    await player.expectFound("cat", "quit");
    await expect(page.locator(".notice")).toHaveCount(0);
  });
}

test("settings take effect at once and last", async ({ player, page }) => {
  await page.goto("./");
  await player.openPanel("Settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(25, 23, 20)");
  await page.getByLabel("High contrast").check();
  await page.goto("griddle/");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await player.openPanel("About");
  await expect(player.dialog).toContainText("J Ross Beresford");
});
