/** Released scores depend on these letters and values, so they cannot change. */
import type { Language } from "../../lexicon/language.ts";

export const GERMAN: Language = {
  code: "de",
  alphabet: "abcdefghijklmnopqrstuvwxyzäöü",
  folding: { ß: "ss" },
  dice: (
    "entigd enrigd enrigk enragk enrauf enrauf enraup enrabz " +
    "enslbw etslbä etsloü etslov etshcö etshcj etihmy etihmx"
  ).split(" "),
  values: ["enrt", "ahils", "bgou", "cdfkmpwzäü", "jqvxyö"],
  promises: {
    familiarWords: 50,
    griddleWords: { "3": [7, 27], "4": [18, 45], "5": [25, 60], "6": [30, 90], "7": [40, 150] },
    variedEndings: ["en", "er", "es", "em", "te", "st"],
    mostInflections: 0,
  },
};
