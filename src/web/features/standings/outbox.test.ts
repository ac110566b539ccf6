import { expect, test } from "vitest";
import { daily, loadLexicon } from "../../../index.ts";
import { FakeBrowser } from "../../../testing/browser-parts.ts";
import { Outbox } from "./outbox.ts";

const lexicon = await loadLexicon();
const [FIRST, SECOND] = [3, 4].map((size) => daily(lexicon, { game: "griddle", size, day: "2026-06-10" }));
const LOG = [{ at: 5, finish: true }];
const DAY_MS = 86_400_000;

/** A server that gives these answers in turn, and then takes everything. A status of 0 is no answer. */
function setUp(...answers) {
  const browser = new FakeBrowser();
  const [posts, uncounted] = [[], []];
  const settings = { posting: true };
  let ids = 0;
  const newPage = () =>
    new Outbox({
      clock: browser.clock,
      store: browser.newStore(),
      newId: () => `player ${++ids}`,
      mayPost: () => settings.posting,
      onOtherPuzzle: ({ game, size, day }) => uncounted.push([game, size, day]),
      async post(body) {
        posts.push(JSON.parse(body));
        const [status, retryAfter = 0] = answers.shift() ?? [200];
        if (status === 0) throw new Error("offline");
        return { status, retryAfter, body: { players: posts.length } };
      },
    });
  const waiting = () => Object.keys(browser.entries).filter((key) => key.includes(":outbox:")).length;
  return { browser, clock: browser.clock, posts, uncounted, settings, newPage, outbox: newPage(), waiting };
}

test("each result is posted once, under one player, with its edition, lexicon and board", async () => {
  const { outbox, posts, waiting } = setUp();
  await Promise.all([outbox.add(FIRST, LOG), outbox.add(SECOND, LOG), outbox.send()]);
  const heading = {
    player: "player 1",
    playing: expect.stringMatching(/player [23]/),
    game: "griddle",
    day: "2026-06-10",
    edition: 1,
    lexicon: "690e4c28",
  };
  expect(posts).toEqual(
    [FIRST, SECOND].map(({ board }) => ({ ...heading, size: board.indexOf("/"), board, moves: LOG })),
  );
  expect([waiting(), outbox.wasPosted(FIRST), Object.values(outbox.answers.value)]).toEqual([
    0,
    true,
    [{ players: 1 }, { players: 2 }],
  ]);
});

test.each([0, 404, 500, 502])(
  "after %i, a result waits, and goes by itself in half a minute",
  async (status) => {
    const { outbox, clock, posts, waiting } = setUp([status]);
    await outbox.add(FIRST, LOG);
    await clock.pass(29_999);
    expect([posts.length, outbox.heldUp.value, outbox.isWaiting(FIRST)]).toEqual([1, true, true]);
    await clock.pass(1);
    expect([posts.length, outbox.heldUp.value, waiting()]).toEqual([2, false, 0]);
  },
);

test("nothing is sent before Retry-After: not by a timer, a new result or another page", async () => {
  const { outbox, newPage, clock, posts, waiting } = setUp([429, 200]);
  await outbox.add(FIRST, LOG);
  await clock.pass(100_000);
  await outbox.add(SECOND, LOG);
  await newPage().send();
  await clock.pass(99_999);
  await outbox.send();
  expect(posts).toHaveLength(1);
  await clock.pass(1);
  expect([posts.length, waiting()]).toEqual([3, 0]);
});

test("a wait is ignored once the device's clock has been set far back", async () => {
  const { outbox, clock, posts } = setUp([503, 10]);
  await outbox.add(FIRST, LOG);
  await clock.pass(-365 * DAY_MS);
  await outbox.send();
  expect(posts).toHaveLength(2);
});

test.each([400, 413, 422])("a result refused with %i is dropped, and the next still goes", async (status) => {
  const { outbox, waiting } = setUp([status]);
  await Promise.all([outbox.add(FIRST, LOG), outbox.add(SECOND, LOG)]);
  expect([waiting(), outbox.wasPosted(FIRST), outbox.wasPosted(SECOND)]).toEqual([0, false, true]);
});

test("a result for a puzzle that the server lacks is told of once, and tried by later pages for a week", async () => {
  const { outbox, newPage, clock, posts, uncounted, waiting } = setUp([409], [409], [409]);
  await outbox.add(FIRST, LOG);
  await clock.pass(6 * DAY_MS);
  expect([posts.length, outbox.isWaiting(FIRST)]).toEqual([1, false]);
  await newPage().send();
  expect([posts.length, waiting()]).toEqual([2, 1]);
  await clock.pass(2 * DAY_MS);
  await newPage().send();
  expect([posts.length, waiting(), uncounted]).toEqual([3, 0, [["griddle", 3, "2026-06-10"]]]);
});

test("with posting off, nothing is kept or sent", async () => {
  const { outbox, settings, posts, browser } = setUp();
  settings.posting = false;
  await outbox.add(FIRST, LOG);
  expect([posts, browser.entries]).toEqual([[], {}]);
});

test("with full storage, a result still goes from this page", async () => {
  const { outbox, browser, clock, posts } = setUp([0]);
  browser.full = true;
  await outbox.add(FIRST, LOG);
  await clock.pass(30_000);
  expect([posts.length, outbox.wasPosted(FIRST)]).toEqual([2, true]);
});

test("a result that release 2 left waiting has the same id in every browser that restores it", async () => {
  const idOf = async (player, at) => {
    const { browser, outbox, posts } = setUp();
    browser.newStore().set("wordgrid:outbox:old", JSON.stringify({ player, moves: [{ at, finish: true }] }));
    await outbox.send();
    return posts[0].playing;
  };
  const [first, second, other] = [await idOf("a", 5), await idOf("b", 5), await idOf("a", 6)];
  expect([first, second === first, other === first]).toEqual([
    expect.stringMatching(/^[\da-f-]{36}$/),
    true,
    false,
  ]);
});
