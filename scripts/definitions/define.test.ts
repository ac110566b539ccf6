import { describe, expect, it } from "vitest";
import { lexiconOf } from "../../src/languages/almanac.ts";
import { familiarWords, listWords } from "../../src/lexicon/lexicon.ts";
import { LanguageFolder } from "../words/language-folder.ts";
import { loadDictionary } from "./define.ts";
import { readOverrides } from "./overrides.ts";

const define = loadDictionary();
const lexicon = lexiconOf(await new LanguageFolder("en").almanac());
const accepted = listWords(lexicon).map(({ word }) => word);

describe("lemmatising", () => {
  it.each([
    ["lockers", "locker"],
    ["ponies", "pony"],
    ["hoping", "hope"],
    ["hopping", "hop"],
    ["mice", "mouse"],
    ["snowmen", "snowman"],
    ["threw", "throw"],
    ["angrier", "angry"],
    ["hooks", "hook"],
  ])("takes %s to %s", (word, headword) => {
    expect(define(word)?.headword).toBe(headword);
  });

  it.each(["archer", "building", "primer", "news"])("leaves %s as a word in its own right", (word) => {
    expect(define(word)?.headword).toBe(word);
  });

  it("finds British spellings and closed compounds", () => {
    expect(define("utilise")?.meaning).toBe(define("utilize")?.meaning);
    expect(define("seatbelt")).toBeDefined();
  });
});

describe("the choice of sense", () => {
  it.each([
    ["run", "verb"],
    ["door", "noun"],
    ["happy", "adjective"],
  ])("reads %s as its commonest part of speech", (word, partOfSpeech) => {
    expect(define(word)?.partOfSpeech).toBe(partOfSpeech);
  });

  it("gives nothing for names, blocked words and non-words", () => {
    expect(["london", "xqzzy", "wetback"].filter((word) => define(word))).toEqual([]);
  });

  it("follows an override, in a word's inflections too", () => {
    expect(define("tiger")?.meaning).toContain("cat");
    expect(define("tigers")).toEqual(define("tiger"));
  });

  it("picks among a word's overrides by the ending", () => {
    expect(define("parks")).toMatchObject({ headword: "park", partOfSpeech: "noun" });
    expect(define("parked")).toMatchObject({ headword: "park", partOfSpeech: "verb" });
  });

  it("defines function words", () => {
    expect(define("among")?.partOfSpeech).toBe("preposition");
    expect(define("thou")?.partOfSpeech).toBe("pronoun");
  });

  it("has overrides only for accepted words, and all of them resolve", () => {
    const words = new Set(accepted);
    const broken = [...readOverrides()].filter(
      ([word, { kind }]) => !words.has(word) || (define(word) === undefined) !== (kind === "none"),
    );
    expect(broken).toEqual([]);
  });
});

// Top words and Griddle's goals are always familiar, so this covers every year without dealing one.
it("defines every familiar word", () => {
  expect(familiarWords(lexicon).filter((word) => !define(word))).toEqual([]);
});
