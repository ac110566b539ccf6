import { expect, it } from "vitest";
import { isSuitable } from "./suitable.ts";
import type { Synset } from "./wordnet.ts";

const plain: Synset = { spellings: ["frog", "toad"], gloss: "a leaping amphibian", usageLabels: [] };

it("passes a plain sense, but not a name", () => {
  expect(isSuitable("frog", plain)).toBe(true);
  expect(isSuitable("frog", { ...plain, spellings: ["Frog"] })).toBe(false);
});

it("refuses a sense that is offensive by its label or its wording", () => {
  expect(isSuitable("frog", { ...plain, usageLabels: [{ name: "ethnic_slur", spelling: undefined }] })).toBe(
    false,
  );
  expect(isSuitable("frog", { ...plain, gloss: "an offensive term for a person" })).toBe(false);
});

it("ignores a label on another spelling", () => {
  expect(isSuitable("frog", { ...plain, usageLabels: [{ name: "disparagement", spelling: "toad" }] })).toBe(
    true,
  );
});
