import { expect, test } from "vitest";
import { everyDaily, someSave } from "../testing/saves.ts";
import { eraseAll, prunePractice, readableSave, saveIds, shedLogs } from "./collection.ts";
import { encodeSave, saveKey } from "./save.ts";
import { memoryStore, setAside } from "./store.ts";

const lexicon = "0123abcd";

test("ten years of every daily fit in 2.5 million characters, with every result and the newest logs", () => {
  const entries = everyDaily(3653, lexicon);
  const unfinished = { game: "cheatle", lexicon, day: "2026-01-01", board: "abc/abc/abc" };
  entries.set(saveKey(unfinished), encodeSave(someSave("2026-01-01", { result: undefined })));
  const store = memoryStore(entries);
  shedLogs(store);
  expect([...entries].flat().join("").length).toBeLessThanOrEqual(2_500_000);
  const saves = saveIds(store).map((id) => readableSave(store, id));
  expect(saves.filter(({ result }) => result)).toHaveLength(3653 * 6);
  expect(saves[0].moves).toEqual([]);
  expect(saves.slice(-600).every(({ moves }) => moves.length > 0)).toBe(true);
});

test("no log is given up while there is room", () => {
  const entries = everyDaily(730, lexicon);
  shedLogs(memoryStore(entries));
  expect(entries).toEqual(everyDaily(730, lexicon));
});

test("only the newest 100 practice games are kept, and every daily", () => {
  const store = memoryStore(everyDaily(5, lexicon));
  const boards = [..."abcde"].flatMap((first) =>
    [..."abcdefghijklmnopqrstu"].map((last) => `a${first}${last}/aaa/aaa`),
  );
  boards.forEach((board, age) => {
    store.set(
      saveKey({ game: "cheatle", lexicon, board }),
      encodeSave(someSave("2026-06-10", { savedAt: 999 - age })),
    );
  });
  prunePractice(store);
  expect(saveIds(store).flatMap(({ day, board }) => (day ? [] : [board]))).toEqual(boards.slice(0, 100));
  expect(saveIds(store)).toHaveLength(130);
});

test("what is set aside is never overwritten, and stays put if there is no room", () => {
  const entries = new Map();
  const store = memoryStore(entries);
  for (const text of ["first", "second"]) {
    store.set("wordgrid:x", text);
    setAside(store, "wordgrid:x");
  }
  store.set("wordgrid:x", "third");
  expect(setAside({ ...store, set: () => false }, "wordgrid:x")).toBe(false);
  expect(Object.fromEntries(entries)).toEqual({
    "wordgrid:aside:1:x": "first",
    "wordgrid:aside:2:x": "second",
    "wordgrid:x": "third",
  });
});

test("erasing leaves other sites' keys", () => {
  const store = memoryStore(new Map([...everyDaily(1, lexicon), ["wordgrid", "theirs"]]));
  eraseAll(store);
  expect(store.keys()).toEqual(["wordgrid"]);
});
