import { expect, test } from "vitest";
import { everyDaily, someSave } from "../testing/saves.ts";
import { makeBackup, restoreBackup } from "./backup.ts";
import { encodeSave } from "./save.ts";
import { memoryStore } from "./store.ts";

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
  expect(restoreBackup(memoryStore(entries), bytes)).toEqual({ added: 12, alreadyHere: 0 });
  expect(entries).toEqual(games(2));
});

test("restoring twice over newer days gives the union", () => {
  const entries = new Map([...games(4)].slice(6));
  restoreBackup(memoryStore(entries), Buffer.from(backup));
  expect(restoreBackup(memoryStore(entries), Buffer.from(backup)).added).toBe(0);
  expect(entries).toEqual(games(4));
});

test.each([
  [false, true, "theirs"],
  [true, false, "mine"],
  [true, true, "mine"],
  [false, false, "mine"],
])("finished here: %s, finished in the backup: %s, so %s stays", (here, there, kept) => {
  const save = (finished, word) =>
    encodeSave(someSave("2026-01-01", { extra: [word], ...(!finished && { result: undefined }) }));
  const store = memoryStore(new Map([[KEY, save(here, "mine")]]));
  restoreBackup(store, Buffer.from(makeBackup(memoryStore(new Map([[KEY, save(there, "theirs")]])))));
  expect(store.get(KEY)).toContain(kept);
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
