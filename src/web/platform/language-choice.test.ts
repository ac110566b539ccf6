import { expect, test } from "vitest";
import { chooseLanguages } from "./language-choice.ts";

const NEWCOMER = {
  offered: ["en", "es", "fr", "de"],
  address: "",
  fromWithin: false,
  browser: ["de-AT", "en"],
  played: [],
  homeLanguage: "",
  puzzleLanguage: "",
  pageLanguage: "",
};

const choose = ({ played, ...visit }) =>
  chooseLanguages({ ...visit, hasPlayed: (code) => played.some((each) => each === (code ?? each)) });

test.each([
  ["a first visit follows the browser", {}, "de de"],
  ["or its next language", { browser: ["gsw", "FR-ch"] }, "fr fr"],
  ["or else the host's first", { browser: ["ja"], offered: ["es", "en"] }, "es es"],
  ["English games keep a player in English", { played: ["en"] }, "en en"],
  ["unless they play their browser's language too", { played: ["en", "de"] }, "de de"],
  ["or the site has no English", { played: ["en"], offered: ["es", "de"] }, "de de"],
  ["the switch sets each apart", { puzzleLanguage: "es", pageLanguage: "en" }, "es en"],
  ["a choice that is no longer offered is passed over", { puzzleLanguage: "nl" }, "de de"],
  ["a shared puzzle leaves the pages alone", { address: "?lang=es&day=2026-01-01" }, "es de"],
  ["as does a room", { address: "?code=BCDFGHJ&lang=es" }, "es de"],
  ["a day with no language is English", { address: "?day=2026-01-01", puzzleLanguage: "fr" }, "en de"],
  ["as is a board", { address: "?size=3&board=abc/def/ghi" }, "en de"],
  ["a whole day's challenge", { address: "#day=2026-01-01&cheatle=abc" }, "en de"],
  ["and a made puzzle", { address: "#made=abc" }, "en de"],
  ["but not where there is no English", { address: "?day=2026-01-01", offered: ["nl"] }, "nl nl"],
  ["a link to the site in a language gives a newcomer both", { address: "?lang=ES-mx" }, "es es"],
  ["and a player only its puzzles", { address: "?lang=es", played: ["en"] }, "es en"],
  ["as does a link within the site", { address: "?lang=es", fromWithin: true }, "es de"],
  ["an unknown code is passed over", { address: "?lang=%3Cb%3E" }, "de de"],
])("%s", (_name, visit, expected) => {
  const { puzzles, pages } = choose({ ...NEWCOMER, ...visit });
  expect(`${puzzles} ${pages}`).toBe(expected);
});

test("playing a friend's puzzle changes nobody's own language", () => {
  for (const [played, address, shared, own] of [
    [[], "?day=2026-01-01", "en", "de"],
    [["en"], "?day=2026-01-01&lang=de", "de", "en"],
  ]) {
    const { remember } = choose({ ...NEWCOMER, played, address });
    const next = choose({ ...NEWCOMER, played: [...played, shared], homeLanguage: remember });
    expect([next.puzzles, next.pages]).toEqual([own, own]);
  }
  expect(choose(NEWCOMER).remember).toBeUndefined();
});

test("an English browser's saves are not listed", () => {
  const hasPlayed = () => expect.unreachable();
  expect(chooseLanguages({ ...NEWCOMER, browser: ["en-GB"], hasPlayed }).puzzles).toBe("en");
});
