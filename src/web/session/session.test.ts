import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { daily, loadLexicon, replay, resultOf, startGame } from "../../index.ts";
import { decodeSave, saveKey } from "../../saves/save.ts";
import { FakeBrowser } from "../../testing/browser-parts.ts";

const lexicon = await loadLexicon();
const cheatle = daily(lexicon, { game: "cheatle", day: "2026-06-10" });
const griddle = daily(lexicon, { game: "griddle", day: "2026-06-10" });
const KEY = saveKey(cheatle);
/** Five letters each, and none a top word: four earn a hint. */
const FILLERS = cheatle.words.flatMap(({ word }) =>
  word.length === 5 && !cheatle.top.includes(word) ? [word] : [],
);
const MIDDLING = griddle.words.slice(9, 14).map(({ word }) => word);

const enter = ({ session }, ...words) => words.map((word) => session.act({ word }));
const foundIn = ({ session }) => session.progress.value.state.found;
const secondsIn = ({ session }) => session.seconds.value;

function playing(relaxed = false) {
  const browser = new FakeBrowser();
  const tab = browser.open(cheatle);
  tab.session.resume(relaxed);
  return { browser, tab, session: tab.session };
}

describe("the clock", () => {
  test("runs only between Play and a pause, and opening a game stores nothing", async () => {
    const browser = new FakeBrowser();
    const tab = browser.open(cheatle);
    await browser.play(5000);
    expect([secondsIn(tab), browser.entries]).toEqual([0, {}]);
    tab.session.resume();
    await browser.play(2000);
    tab.session.resume();
    await browser.play(1000);
    tab.session.pause();
    await browser.play(60_000);
    expect([secondsIn(tab), secondsIn(browser.open(cheatle))]).toEqual([3, 3]);
  });

  test("ends the game once, at exactly ten minutes", async () => {
    const { browser, tab, session } = playing();
    await browser.play(599_800);
    expect(tab.ended).toEqual([]);
    await browser.play(5000);
    expect([tab.ended.length, session.running.value, session.progress.value.result.time]).toEqual([
      1,
      false,
      600_000,
    ]);
  });

  test("refuses a word that comes after the limit but before the next tick", async () => {
    const { browser, tab } = playing();
    await browser.clock.pass(600_001);
    expect(enter(tab, cheatle.top[0])).toEqual(["time-up"]);
    expect(tab.ended.map(({ moves }) => moves.at(-1))).toEqual([{ at: 600_000, finish: true }]);
  });

  test("has no limit in a relaxed game, which stays relaxed whatever a later Resume asks", async () => {
    const { browser, tab, session } = playing(true);
    session.pause();
    session.resume(false);
    await browser.play(700_000);
    expect([enter(tab, cheatle.top[0]), secondsIn(tab)]).toEqual([[undefined], 700]);
  });
});

describe("a crash", () => {
  test.each([1000, 3900, 20_000, 23_999, 300_000])(
    "%i ms after a word gives back under five seconds",
    async (wait) => {
      const { browser, tab } = playing();
      enter(tab, FILLERS[0]);
      await browser.play(wait);
      tab.kill();
      const next = browser.open(cheatle);
      expect([foundIn(next), next.session.running.value]).toEqual([[FILLERS[0]], false]);
      expect(wait / 1000 - secondsIn(next)).toBeLessThan(5);
    },
  );

  test("costs the log nothing if it never comes", async () => {
    const { browser, tab } = playing();
    for (const word of FILLERS.slice(0, 2)) await browser.play(30_000).then(() => enter(tab, word));
    expect(JSON.parse(browser.entries[KEY])[5]).toBe(`0:- 30000:${FILLERS[0]} 60000:${FILLERS[1]}`);
  });
});

describe("two tabs", () => {
  test("share one game, one clock and one purse of hints", async () => {
    const { browser, tab } = playing();
    enter(tab, ...FILLERS.slice(0, 4));
    await browser.play(61_000);
    const other = browser.open(cheatle);
    other.session.resume();
    await browser.play(30_200);
    expect([tab.session.running.value, secondsIn(other)]).toEqual([false, 91]);
    // The first has not yet heard of the other's hint when it asks for its own.
    expect([other.session.act({ hint: 0 }), tab.session.act({ hint: 1 })]).toEqual([
      undefined,
      "no-hint-points",
    ]);
  });

  test("lose no word to a pause that one logs on a stale copy", () => {
    const { browser, tab } = playing();
    enter(tab, FILLERS[0]);
    const stale = browser.entries[KEY];
    enter(tab, FILLERS[1]);
    browser.newStore().set(KEY, stale);
    browser.deliver();
    expect(foundIn(browser.open(cheatle))).toEqual(FILLERS.slice(0, 2));
  });

  test("that each found half of a win have won it, and the result is reported", () => {
    const browser = new FakeBrowser();
    const [tab, elsewhere] = [browser.open(griddle), new FakeBrowser()];
    enter(tab, griddle.words[0].word);
    enter(elsewhere.open(griddle), griddle.words.at(-1).word);
    browser.newStore().set(saveKey(griddle), elsewhere.entries[saveKey(griddle)]);
    browser.deliver();
    expect(tab.ended.map(resultOf)).toEqual([{ game: "griddle", stars: 2, tries: 2, words: 2 }]);
  });

  test("both see the end, which only one reports", () => {
    const { browser, tab } = playing();
    const other = browser.open(cheatle);
    enter(tab, ...cheatle.top);
    browser.deliver();
    expect([other.session.progress.value.result.stars, tab.ended.length, other.ended.length]).toEqual([
      5, 1, 0,
    ]);
  });

  test("in any order of moves, pauses, ticks and news, keep every word in a log that replays", async () => {
    const step = fc.tuple(fc.nat(1), fc.constantFrom("resume", "pause", "word", "word", "wait", "deliver"));
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 30, size: "max" }), async (steps) => {
        const { browser, tab } = playing();
        const tabs = [tab, browser.open(cheatle)];
        const entered = [];
        for (const [which, action] of steps) {
          const { session } = tabs[which];
          if (action === "word") {
            const { word } = cheatle.words[5 + entered.length];
            if (session.running.value && !session.act({ word })) entered.push(word);
          } else if (action === "wait") await browser.play(2500);
          else if (action === "deliver") browser.deliver();
          else session[action]();
        }
        browser.deliver();
        const { moves } = decodeSave("cheatle", browser.entries[KEY]);
        expect([replay(startGame(cheatle), moves).state.found, ...tabs.map(foundIn)]).toEqual([
          entered,
          entered,
          entered,
        ]);
      }),
    );
  });
});

describe("saving", () => {
  test("with full storage, the game goes on, and is stored whole once there is room", async () => {
    const { browser, tab } = playing();
    enter(tab, FILLERS[0]);
    browser.full = true;
    enter(tab, FILLERS[1]);
    await browser.play(200);
    expect([foundIn(tab), tab.store.failed.value]).toEqual([FILLERS.slice(0, 2), true]);
    expect(foundIn(browser.open(cheatle))).toEqual([FILLERS[0]]);
    browser.full = false;
    enter(tab, FILLERS[2]);
    expect(foundIn(browser.open(cheatle))).toEqual(FILLERS.slice(0, 3));
  });

  test("a tab that once failed to save loses neither its own moves nor another's", () => {
    const browser = new FakeBrowser();
    const [tab, other] = [browser.open(griddle), browser.open(griddle)];
    browser.full = true;
    enter(tab, MIDDLING[0], MIDDLING[1]);
    browser.full = false;
    enter(other, MIDDLING[2]);
    browser.deliver();
    enter(tab, MIDDLING[3]);
    browser.deliver();
    expect([foundIn(tab), foundIn(other)]).toEqual([MIDDLING.slice(0, 4), MIDDLING.slice(0, 4)]);
  });

  test.each([
    ['[1,1,"2026-06-10",0,null,"42:ca', "damaged"],
    ['[1,1,"2026-06-10",0,null,"42:zzzzz"]', "damaged"],
    ['[2,"from the future"]', "newer"],
    ['[1,2,"2026-06-10",0,null]', "newer"],
  ])("%s is set aside as %s, or left in place if there is no room", (text, reason) => {
    for (const full of [false, true]) {
      const browser = Object.assign(new FakeBrowser(), { full });
      browser.entries[KEY] = text;
      const tab = browser.open(cheatle);
      browser.full = false;
      tab.session.resume();
      enter(tab, FILLERS[0]);
      const holder = Object.keys(browser.entries).find((key) => browser.entries[key] === text);
      expect([tab.setAside, foundIn(tab), holder.includes(":aside:")]).toEqual([
        [reason],
        [FILLERS[0]],
        !full,
      ]);
    }
  });

  test("a withheld word is refused, and a log that has one goes on without it and the hint that it paid for", () => {
    const { browser, tab, session } = playing();
    enter(tab, ...FILLERS.slice(0, 4));
    session.act({ hint: 0 });
    const later = browser.open(cheatle, [FILLERS[0]]);
    later.session.resume();
    expect([later.setAside, foundIn(later), enter(later, FILLERS[0])]).toEqual([
      [],
      FILLERS.slice(1, 4),
      ["not-a-word"],
    ]);
    expect(later.session.progress.value.state.hintPoints).toBe(15);
  });

  test("an erase in mid-game stops the clock and starts afresh", () => {
    const { tab, session } = playing();
    enter(tab, FILLERS[0]);
    tab.store.remove(KEY);
    session.storeChanged();
    expect([foundIn(tab), session.running.value]).toEqual([[], false]);
  });

  test("words after the end are kept apart from the result, until the answers are shown", () => {
    const { browser, tab, session } = playing();
    session.act({ finish: true });
    expect(enter(tab, cheatle.top[0], cheatle.top[0])).toEqual([undefined, "already-found"]);
    session.reveal();
    expect(enter(tab, cheatle.top[1])).toEqual(["game-over"]);
    expect(browser.open(cheatle).session.progress.value).toMatchObject({
      extra: [cheatle.top[0]],
      result: { stars: 0 },
    });
  });
});
