import { describe, expect, it } from "vitest";
import { ENGLISH } from "../../src/languages/english.ts";
import { isValidWord } from "../../src/lexicon/pack.ts";
import { EDIT_NAMES, readEdits, readList } from "./data-files.ts";
import { readFlaggedWords } from "./flagged.ts";
import { readBlockedSlurs, readSlurs } from "./labels.ts";

const lists = { accepted: readList("accepted"), familiar: readList("familiar") };
const accepted = new Set(lists.accepted);
const familiar = new Set(lists.familiar);
const edits = readEdits();

const within = (list: ReadonlySet<string>, words: readonly string[]) =>
  words.filter((word) => list.has(word));
const outside = (list: ReadonlySet<string>, words: readonly string[]) =>
  words.filter((word) => !list.has(word));

describe("the committed lists", () => {
  it.each(["accepted", "familiar"] as const)("%s is sorted, unique and well formed", (name) => {
    const words = lists[name];
    expect(words.filter((word, place) => word <= (words[place - 1] ?? ""))).toEqual([]);
    expect(words.filter((word) => !isValidWord(ENGLISH, word))).toEqual([]);
  });

  it("accept every familiar word", () => {
    expect(outside(accepted, lists.familiar)).toEqual([]);
  });

  it("count ordinary words as familiar", () => {
    const ordinary = `pawn knob the and went children mice colour color centre center cafe app blog emoji selfie
      podcast wifi zen kumquat welfare beanbag soggy kilogram thickest`;
    expect(outside(familiar, ordinary.split(/\s+/))).toEqual([]);
  });

  it("count obscure words, strained forms and names as rare", () => {
    const rare = ["syzygy", "uniquest", "saunaed", "photoed", "john", "smiths"];
    expect(outside(accepted, rare)).toEqual([]);
    expect(within(familiar, rare)).toEqual([]);
  });

  it("leave out capitalised names and abbreviations", () => {
    expect(within(accepted, ["london", "monday", "nasa", "etc", "mph"])).toEqual([]);
  });
});

describe("the edits", () => {
  it.each(EDIT_NAMES)("%s holds well-formed words, each once", (name) => {
    const words = edits[name].toSorted();
    expect(words.filter((word, place) => !isValidWord(ENGLISH, word) || word === words[place - 1])).toEqual(
      [],
    );
  });

  it("add words", () => {
    expect(outside(accepted, [...edits.additions, ...edits.enable])).toEqual([]);
    expect(outside(familiar, edits["familiar-additions"])).toEqual([]);
  });

  it("keep blocked words out altogether", () => {
    expect(within(accepted, edits.blocked)).toEqual([]);
  });

  it.each(["coarse", "familiar-removals"] as const)("leave %s accepted but not familiar", (name) => {
    expect(outside(accepted, edits[name])).toEqual([]);
    expect(within(familiar, edits[name])).toEqual([]);
  });

  it("clear every flagged word that is familiar", () => {
    expect(outside(new Set(edits.innocent), within(familiar, [...readFlaggedWords()]))).toEqual([]);
  });
});

it("the slurs that pages withhold are all accepted and none is familiar, so no daily aims at one", () => {
  const [accepted, familiar] = [new Set(readList("accepted")), new Set(readList("familiar"))];
  expect(readSlurs()).toEqual(expect.arrayContaining(["gyp", "gypped", "gips"]));
  expect(readSlurs().filter((word) => !accepted.has(word) || familiar.has(word))).toEqual([]);
  expect(readBlockedSlurs().length).toBeGreaterThan(100);
  expect(readBlockedSlurs().filter((word) => accepted.has(word) || word === "zzz")).toEqual([]);
});
