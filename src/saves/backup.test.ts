import { expect, test } from "vitest";
import { everyDaily, someSave } from "../testing/saves.ts";
import { makeBackup, restoreBackup as restoreAs } from "./backup.ts";
import { shedLogs } from "./collection.ts";
import { keptLists } from "./lists.ts";
import { encodeSave } from "./save.ts";
import { memoryStore } from "./store.ts";
import { takeBack } from "./take-in.ts";

const restoreBackup = (store, bytes) => restoreAs(store, bytes, () => "new player");
const games = (days) => everyDaily(days, "0123abcd");
const backup = makeBackup(memoryStore(games(2)));
const [KEY] = games(1).keys();

test.each([
  ["as written", Buffer.from(backup)],
  ["with a mark and CRLF", Buffer.from(`\ufeff${backup.replaceAll("\n", "\r\n")}`)],
  ["in UTF-16", Buffer.from(`\ufeff${backup}`, "utf16le")],
  ["indented", Buffer.from(JSON.stringify(JSON.parse(backup), null, 2))],
])("a backup restores whole %s", (_, bytes) => {
  const entries = new Map();
  expect(restoreBackup(memoryStore(entries), bytes)).toEqual({
    added: 12,
    updated: 0,
    alreadyHere: 0,
    leftOut: 0,
    lists: 0,
  });
  expect(entries).toEqual(games(2));
});

test("restoring twice over newer days gives the union", () => {
  const entries = new Map([...games(4)].slice(6));
  restoreBackup(memoryStore(entries), Buffer.from(backup));
  expect(restoreBackup(memoryStore(entries), Buffer.from(backup)).added).toBe(0);
  expect(entries).toEqual(games(4));
});

const backupOf = (entries) => Buffer.from(makeBackup(memoryStore(new Map(entries))));

test("a restore tells what it added, what it updated and what was here", () => {
  const unfinished = encodeSave(someSave("2026-01-01", { result: undefined, moves: [] }));
  const entries = new Map([...games(1), [KEY, unfinished]]);
  expect(restoreBackup(memoryStore(entries), Buffer.from(backup))).toEqual({
    added: 6,
    updated: 1,
    alreadyHere: 5,
    leftOut: 0,
    lists: 0,
  });
  expect(entries).toEqual(games(2));
});

test("logs that come back only to be given up again are not counted as updates", () => {
  const entries = games(1800);
  shedLogs(memoryStore(entries));
  expect(entries.get(KEY)).not.toBe(games(1).get(KEY));
  expect(restoreBackup(memoryStore(entries), Buffer.from(backup))).toMatchObject({
    updated: 0,
    alreadyHere: 12,
  });
});

test.each([
  [20, 20],
  [100, 97],
])("my three old boards stay beside %i newer practice games, of which %i are added", (count, added) => {
  const practice = (index) => {
    const board = `${String(index)
      .padStart(3, "0")
      .replace(/\d/g, (digit) => "abcdefghij"[digit])}/aaa/aaa`;
    return [
      `wordgrid:cheatle:0123abcd::${board}`,
      encodeSave(someSave("2026-01-01", { savedAt: index + 1 })),
    ];
  };
  const mine = [0, 1, 2].map(practice);
  const theirs = Array.from({ length: count }, (_, index) => practice(index + 3));
  const entries = new Map(mine);
  expect(restoreBackup(memoryStore(entries), backupOf(theirs))).toMatchObject({
    added,
    leftOut: count - added,
  });
  expect(entries).toEqual(new Map([...mine, ...theirs.slice(-added)]));
});

test("a backup carries unsent results, without the secret, and saves that are set aside or unreadable", () => {
  const [first, second] = games(1).keys();
  const aside = (key, copy) => key.replace(":", `:aside:${copy}:`);
  const result = { moves: [{ at: 1, finish: true }], game: "cheatle", day: "2026-01-01" };
  const file = backupOf([
    ["wordgrid:player", "the secret"],
    ["wordgrid:outbox:name", JSON.stringify({ ...result, player: "the secret" })],
    ["wordgrid:outbox:broken", "{"],
    [aside(first, 1), '[2,"from the future"]'],
    [second, "[1,"],
  ]);
  expect(String(file)).not.toContain("the secret");
  const entries = new Map([[aside(first, 1), "another"]]);
  for (const _ of [1, 2]) restoreBackup(memoryStore(entries), file);
  expect(Object.fromEntries(entries)).toEqual({
    "wordgrid:player": "new player",
    "wordgrid:outbox:name": JSON.stringify({ ...result, player: "new player" }),
    [aside(first, 1)]: "another",
    [aside(first, 2)]: '[2,"from the future"]',
    [aside(second, 1)]: "[1,",
  });
});

test("a save that was set aside is taken back once it can be read and replayed, and no other is", async () => {
  const [finished, unsound] = [
    encodeSave(someSave("2026-01-01", { edition: 2 })),
    '[1,1,"2026-01-01",0,null,"1:zzz"]',
  ];
  const aside = (copy) => KEY.replace(":", `:aside:${copy}:`);
  const staying = [
    [aside(2), unsound],
    [aside(3), '[2,"from the future"]'],
  ];
  const entries = new Map([[aside(1), finished], ...staying, [KEY, '[1,1,"2026-01-05",0,null,"1:cat"]']]);
  await takeBack(memoryStore(entries), async (_, { moves }) => moves[0].word !== "zzz");
  expect(entries).toEqual(new Map([...staying, [KEY, finished]]));
});

test.each(
  [
    [backup.slice(0, -40), "damaged or cut off"],
    [backup.replace(/2026-01-02",2/, 'someday",2'), "damaged at"],
    [backup.replace(KEY, "another-site"), "damaged at"],
    [backup.replace('"format":1', '"format":2'), "newer Wordgrid"],
    ['{"wordgrid":"backup","format":1}', "damaged"],
    ['{"name":"something else"}', "not a Wordgrid backup"],
    [
      `{"wordgrid":"backup","format":1,"saves":{"${KEY}":${"[".repeat(20_000)}${"]".repeat(20_000)}}}`,
      "damaged at",
    ],
    [backup.replace('"aside":[]', '"aside":[["wordgrid:player","x"]]'), "damaged at"],
    [backup.replace('"unsent":{}', '"unsent":{"name":{"moves":[[[]]]}}'), "damaged"],
    ["", "not a Wordgrid backup"],
    [backup.padEnd(20_000_001), "over 20 MB"],
  ].map(([text, cause]) => ({ text, cause })),
)("a backup is refused as $cause, and changes nothing", ({ text, cause }) => {
  const entries = new Map([["wordgrid:settings", "{}"]]);
  expect(() => restoreBackup(memoryStore(entries), Buffer.from(text))).toThrow(cause);
  expect([...entries]).toEqual([["wordgrid:settings", "{}"]]);
});

test("a restore that runs out of room is undone", () => {
  const before = new Map([[KEY, encodeSave(someSave("2026-01-01", { result: undefined }))]]);
  const entries = new Map(before);
  const store = memoryStore(entries);
  const small = {
    ...store,
    set: (key, value) => (entries.size < 5 || entries.has(key)) && store.set(key, value),
  };
  expect(() => restoreBackup(small, Buffer.from(backup))).toThrow("full or blocked");
  expect(entries).toEqual(before);
});

test("a maker's lists come back once, and one that was changed since is kept in both forms", () => {
  const list = {
    words: "otter",
    language: "en",
    title: "Week 1",
    message: "",
    minutes: 0,
    bank: true,
    layout: 1,
    savedAt: 5,
  };
  const file = Buffer.from(makeBackup(memoryStore(new Map([["wordgrid:list:a", JSON.stringify(list)]]))));
  const entries = new Map();
  const store = memoryStore(entries);
  expect([1, 2].map(() => restoreBackup(store, file).lists)).toEqual([1, 0]);
  const [[id, restored]] = keptLists(store);
  expect(restored).toEqual(list);
  store.set(`wordgrid:list:${id}`, JSON.stringify({ ...list, words: "heron", savedAt: 9 }));
  restoreBackup(store, file);
  expect(keptLists(store).map(([, { words }]) => words)).toEqual(["heron", "otter"]);
});
