import fc from "fast-check";
import { expect, test } from "vitest";
import { ENGLISH } from "../languages/en/tiles.ts";
import { buildLexicon } from "../languages/own-words.ts";
import { EVERYDAY, isEveryday, listWords, NO_LABELS } from "./lexicon.ts";
import { markWords, packedId, packWords, unpackTree } from "./pack.ts";
import { differenceOf, unpackLexicon } from "./words.ts";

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
  expect(() => unpackTree(ENGLISH, packed.slice(0, -1))).toThrow("damaged");
  expect(() => unpackTree(ENGLISH, "<!doctype html>\n")).toThrow("not a packed lexicon");
  expect(() => unpackTree(ENGLISH, packed.replace(" 1 ", " 2 "))).toThrow("newer");
});

test("the everyday grade and an earlier lexicon come back as they went in, and the grade is no part of the id", () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[ab]{3,5}$/));
  fc.assert(
    fc.property(
      words,
      words,
      words,
      words,
      words,
      (accepted, familiar, everyday, wereAccepted, wereFamiliar) => {
        const [newest, earlier] = [
          buildLexicon(accepted, familiar),
          buildLexicon(wereAccepted, wereFamiliar),
        ];
        const data = {
          packed: packWords(ENGLISH, accepted, familiar),
          marks: markWords(familiar, (word) => (everyday.includes(word) ? EVERYDAY : 0)),
          doubtful: "",
          labels: NO_LABELS,
          differences: { [earlier.id]: differenceOf(listWords(earlier), listWords(newest)) },
        };
        const graded = unpackLexicon(ENGLISH, data);
        expect([graded.id, listWords(graded)]).toEqual([newest.id, listWords(newest)]);
        expect([...accepted, ...familiar].filter((word) => isEveryday(graded, word))).toEqual(
          [...accepted, ...familiar].filter((word) => familiar.includes(word) && everyday.includes(word)),
        );
        expect(listWords(unpackLexicon(ENGLISH, data, earlier.id))).toEqual(listWords(earlier));
        expect(() => unpackLexicon(ENGLISH, data, "00000000")).toThrow("missing or damaged");
      },
    ),
  );
});
