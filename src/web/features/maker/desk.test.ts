import { expect, test } from "vitest";
import { ENGLISH } from "../../../languages/en/tiles.ts";
import { keptLists } from "../../../saves/lists.ts";
import { memoryStore } from "../../../saves/store.ts";
import { openDesk } from "./desk.ts";

const FIRST = "said\nhave\nlike\nsome\ncome";

/** Writes each text in turn over a list that has a title and a clock, and gives what is then open and kept. */
function writeOver(...texts) {
  const store = { ...memoryStore(), note() {} };
  const desk = openDesk({ store, dictionary: { language: ENGLISH } });
  desk.change({ words: FIRST, title: "Week 1", minutes: 5, second: "words" });
  for (const text of texts) desk.write(text);
  const kept = keptLists(store).map(([, { title, words }]) => `${title}=${words}`);
  return { open: desk.list.value, kept: kept.sort() };
}

test.each([[["night\nlight\nsaid"]], [["", "night"]], [["n", "ni", "nig", "nigh", "night"]]])(
  "a list that is replaced by %j stays kept",
  (texts) => {
    const { open, kept } = writeOver(...texts);
    expect(kept).toEqual([`=${texts.at(-1)}`, `Week 1=${FIRST}`]);
    expect([open.minutes, open.second]).toEqual([5, undefined]);
  },
);

test.each([
  `${FIRST}\nwere\nthere\nlittle\nwhen\nwhat\nnight`,
  "said\nhave",
  "saidhave\nlike\nsome\ncome",
  FIRST.toUpperCase(),
])("a list that is changed to %j is the same list", (text) => {
  const { open, kept } = writeOver(text);
  expect([kept, open.second]).toEqual([[`Week 1=${text}`], "words"]);
});
