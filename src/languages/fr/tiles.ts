/** Released scores depend on these letters and values, so they cannot change. */
import type { Language } from "../../lexicon/language.ts";

export const FRENCH: Language = {
  code: "fr",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  folding: { æ: "ae", œ: "oe" },
  dice: (
    "eratum eratum eratud eratud eratlg eranlg eranlv erinlv " +
    "esincf esincb esinch esiocq esiopx esiopz estopy estomj"
  ).split(" "),
  values: ["aeinrst", "lou", "cmp", "bdfghv", "jkqwxyz"],
  promises: {
    familiarWords: 50,
    griddleWords: { "3": [10, 27], "4": [18, 45], "5": [25, 60], "6": [30, 90], "7": [40, 150] },
    variedEndings: ["s", "ee", "er", "ez", "nt", "ait"],
    mostInflections: 0,
  },
};
