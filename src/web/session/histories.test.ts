import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { addDays, FIRST_DAY } from "../../core/day.ts";
import { GAMES } from "../../play/game.ts";
import { makeBackup } from "../../saves/backup.ts";
import { eraseAll } from "../../saves/collection.ts";
import { bestStreak, currentStreak, historyOf } from "../../saves/history.ts";
import { encodeSave, parseSaveKey } from "../../saves/save.ts";
import { everyDaily, someSave } from "../../testing/saves.ts";
import { openHistories } from "./histories.ts";
import { SafeStore } from "./safe-store.ts";

const DAYS = 200;
const TODAY = addDays(FIRST_DAY, DAYS);
const NOTE = "wordgrid:streaks:en";
const PLAYED = Object.fromEntries(
  [...everyDaily(DAYS, "0123abcd")].map(([key, text]) => [key, JSON.stringify(JSON.parse(text).slice(0, 5))]),
);
const dayAt = (offset) => addDays(FIRST_DAY, offset);
const cheatleKey = (offset) => `wordgrid:cheatle:0123abcd:${dayAt(offset)}:xxxx/xxxx/xxxx/xxxx`;
const begunLate = encodeSave(someSave("2030-01-01"));

/** Writing to `entries` is what another tab does, or a release that knows of no checkpoint. */
function setUp(played = PLAYED) {
  const methods = {
    getItem: vi.fn((key) => entries[key] ?? null),
    setItem: vi.fn((key, value) => Object.assign(entries, { [key]: value })),
    removeItem: (key) => delete entries[key],
    get length() {
      return Object.keys(entries).length;
    },
  };
  const entries = Object.assign(Object.create(methods), played);
  const store = new SafeStore(() => entries);
  const open = (today = TODAY) => openHistories(store, "en", today);
  const streaks = (today = TODAY) => {
    const { histories } = open(today);
    return GAMES.map((game) => currentStreak(histories[game], today));
  };
  streaks();
  return { entries, methods, store, open, streaks };
}

test("a long streak is counted from a few saves once it has been counted from all", () => {
  const { methods, store, streaks } = setUp();
  const listing = vi.spyOn(store, "keys");
  methods.getItem.mockClear();
  expect([streaks(), listing.mock.calls]).toEqual([[DAYS, DAYS], []]);
  expect(methods.getItem.mock.calls.length).toBeLessThan(40);
});

test("games that come, go or fill a gap count at once", () => {
  const { entries, streaks } = setUp();
  entries[cheatleKey(DAYS)] = encodeSave(someSave(TODAY));
  expect(streaks()).toEqual([DAYS + 1, DAYS]);
  delete entries[cheatleKey(100)];
  expect(streaks()).toEqual([100, DAYS]);
  entries[cheatleKey(100)] = begunLate;
  expect(streaks()).toEqual([100, DAYS]);
  entries[cheatleKey(100)] = PLAYED[cheatleKey(100)];
  expect(streaks()).toEqual([DAYS + 1, DAYS]);
  expect([streaks(dayAt(50)), streaks(dayAt(DAYS + 1))]).toEqual([
    [DAYS + 1, DAYS],
    [DAYS + 1, 0],
  ]);
});

test.each(["playing", "posted"])(
  "a game that came as a result went counts at once, by the mark in %s",
  (mark) => {
    const { entries, streaks } = setUp({ ...PLAYED, [`wordgrid:${mark}`]: "a", "wordgrid:outbox:x": "{}" });
    delete entries["wordgrid:outbox:x"];
    Object.assign(entries, { [`wordgrid:${mark}`]: "b", [cheatleKey(DAYS)]: encodeSave(someSave(TODAY)) });
    expect(streaks()).toEqual([DAYS + 1, DAYS]);
  },
);

test("a save that was changed in place is found by the check, which otherwise announces nothing", () => {
  const { entries, store, open, streaks } = setUp();
  open().check();
  expect(store.version.value).toBe(0);
  entries[cheatleKey(100)] = begunLate;
  open().check();
  expect([store.version.value, streaks()]).toEqual([1, [99, DAYS]]);
});

test("after any changes and a check, it tells what the saves do", () => {
  const change = fc.tuple(fc.nat(DAYS + 2), fc.constantFrom(undefined, "damaged", begunLate, "sound"));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 4 }), fc.nat(DAYS + 3), (changes, offset) => {
      const { entries, store, open } = setUp();
      const today = dayAt(offset % 2 ? offset : DAYS);
      for (const [at, text] of changes) {
        if (text) entries[cheatleKey(at)] = text === "sound" ? encodeSave(someSave(dayAt(at))) : text;
        else delete entries[cheatleKey(at)];
      }
      open(today).check();
      const told = (history) => [
        currentStreak(history, today),
        bestStreak(history),
        history.on(dayAt(offset)),
      ];
      expect(told(open(today).histories.cheatle)).toEqual(told(historyOf(store, "cheatle", "en")));
    }),
    { numRuns: 25 },
  );
});

test.each(["", "{", "[]", '["2026-07-01",1,2,3]'])("a checkpoint of %j is made again", (text) => {
  const { entries, streaks } = setUp();
  const sound = entries[NOTE];
  entries[NOTE] = text;
  expect([streaks(), entries[NOTE]]).toEqual([[DAYS, DAYS], sound]);
});

test("a full storage does without it, and says nothing", async () => {
  const { entries, methods, store, streaks } = setUp();
  methods.setItem.mockImplementation(() => expect.unreachable());
  delete entries[cheatleKey(100)];
  expect([streaks(), store.get(NOTE)]).toEqual([[99, DAYS], undefined]);
  await Promise.resolve();
  expect(store.failed.value).toBe(false);
});

test("it is no save, stays out of backups, is not kept for a short history, and is erased for good", () => {
  const { entries, store, open, streaks } = setUp();
  expect([NOTE in entries, parseSaveKey(NOTE), makeBackup(store).includes("streaks")]).toEqual([
    true,
    undefined,
    false,
  ]);
  const { check } = open(dayAt(DAYS + 1));
  eraseAll(store);
  check();
  expect([streaks(), store.keys()]).toEqual([[0, 0], []]);
  expect(NOTE in setUp({ [cheatleKey(0)]: PLAYED[cheatleKey(0)] }).entries).toBe(false);
});
