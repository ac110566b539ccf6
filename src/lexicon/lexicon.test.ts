import fc from "fast-check";
import { expect, test } from "vitest";
import { buildLexicon } from "../languages/built-in.ts";
import { ENGLISH } from "../languages/english.ts";
import { listWords } from "./lexicon.ts";
import { packedId, packWords, unpackLexicon } from "./pack.ts";

test("a lexicon lists exactly the words that it was built from", () => {
  const words = fc.array(fc.stringMatching(/^[abz]{3,17}$/));
  fc.assert(
    fc.property(words, words, (accepted, familiar) => {
      const all = [...new Set([...accepted, ...familiar])].sort();
      const lexicon = buildLexicon(accepted, familiar);
      expect(listWords(lexicon)).toEqual(all.map((word) => ({ word, familiar: familiar.includes(word) })));
      expect(lexicon.size).toBe(all.length);
    }),
  );
});

test("the id depends on the words and on which are familiar, and not on their order", () => {
  const { id } = buildLexicon(["cat", "dog"]);
  expect(buildLexicon(["dog", "cat", "cat"]).id).toBe(id);
  expect(packedId(packWords(ENGLISH, ["cat", "dog"]))).toBe(id);
  expect(buildLexicon(["cat", "dog"], ["cat"]).id).not.toBe(id);
  expect(buildLexicon(["cat", "dot"]).id).not.toBe(id);
});

test.each(["at", "Cat", "a".repeat(18), "a-b"])("%j is refused as a word", (word) => {
  expect(() => buildLexicon([word])).toThrow("is not 3 to 17 letters");
});

test("a packed lexicon that is cut off, foreign or newer is refused", () => {
  const packed = packWords(ENGLISH, ["cat", "dog"]);
  expect(() => unpackLexicon(ENGLISH, packed.slice(0, -1))).toThrow("damaged");
  expect(() => unpackLexicon(ENGLISH, "<!doctype html>\n")).toThrow("not a packed lexicon");
  expect(() => unpackLexicon(ENGLISH, packed.replace(" 1 ", " 2 "))).toThrow("newer");
});
