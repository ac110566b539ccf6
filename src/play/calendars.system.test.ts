/** Checks the committed calendars against what was released. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { addDays } from "../core/day.ts";
import { BUILT_IN_CODES } from "../languages/built-in.ts";
import { built } from "../testing/built.ts";
import { fixturePath } from "../testing/released.ts";
import { KINDS } from "./puzzle.ts";

const { daily, dailyOf, idOfLine, loadLexicon, readCalendar } = built;
const CHANGE = "2027-01-18";
const sha = (puzzle) => createHash("sha256").update(JSON.stringify(puzzle)).digest("hex").slice(0, 10);

describe.each(BUILT_IN_CODES)("the calendar of %s", (code) => {
  test.each(KINDS)("has every released %j, word for word, up to the change of edition", async (kind) => {
    const lexicon = await loadLexicon(code);
    const { almanac } = lexicon;
    const file = `${code === "en" ? "edition" : code}-1/${kind.game}${kind.size ?? ""}.txt`;
    const pins = readFileSync(fixturePath(file), "utf8").split("\n").slice(0, 382);
    // The pins were taken while the command still printed slurs.
    const whole = { ...almanac, editions: almanac.editions.map((edition) => ({ ...edition, withheld: "" })) };
    const days = pins.map((_, index) => addDays("2026-01-01", index));
    expect(days.map((day) => `${day} ${sha(dailyOf(whole, { ...kind, day }))}`)).toEqual(
      pins.map((pin) => pin.replace(/ \S+\/\S+/, "")),
    );
    expect([addDays(days.at(-1), 1), daily(lexicon, { ...kind, day: CHANGE }).edition]).toEqual([CHANGE, 2]);
  });

  test("has edition 2's first fortnight as it was released, word for word", async () => {
    const lexicon = await loadLexicon(code);
    const days = Array.from({ length: 14 }, (_, index) => addDays(CHANGE, index));
    const puzzles = days.flatMap((day) => KINDS.map((kind) => daily(lexicon, { ...kind, day })));
    expect(
      puzzles.map((puzzle) => `${puzzle.day} ${puzzle.game} ${puzzle.board} ${sha(puzzle)}\n`).join(""),
    ).toBe(readFileSync(fixturePath(`edition-2/${code}.txt`), "utf8"));
  });
});

test("an edition 1 daily leaves out its lexicon's slurs, and keeps its goals and scores", async () => {
  const lexicon = await loadLexicon();
  const [first, second] = lexicon.almanac.editions;
  const whole = { ...lexicon.almanac, editions: [{ ...first, withheld: "" }, second] };
  const slurs = new Set(first.withheld.split(" "));
  let mended = 0;
  for (const id of readCalendar(lexicon.language, whole.calendar)
    .slice(0, 6 * 382)
    .map(idOfLine)) {
    const [{ words, rare, ...released }, now] = [dailyOf(whole, id), daily(lexicon, id)];
    const kept = {
      words: words.filter(({ word }) => !slurs.has(word)),
      rare: rare?.filter((word) => !slurs.has(word)),
    };
    // The matcher takes most of the time over so many puzzles, so it is asked only to show a difference.
    const expected = { ...released, words: kept.words, ...(rare && { rare: kept.rare }) };
    if (!isDeepStrictEqual(now, expected)) expect(now).toEqual(expected);
    if (kept.words.length < words.length) mended++;
  }
  expect(mended).toBeGreaterThan(20);
});
