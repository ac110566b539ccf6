/** Released scores depend on these letters and values, so they cannot change. */
import type { Language } from "../../lexicon/language.ts";

export const SPANISH: Language = {
  code: "es",
  alphabet: "abcdefghijklmnopqrstuvwxyzñ",
  folding: {},
  dice: (
    "aericm aericp aericp aericb aeritb aerntg aerntg aosntv " +
    "aosnlf aosnlh aosnlj aosduz aosduq aosdux eoidmñ eridmy"
  ).split(" "),
  values: ["aeinors", "cdt", "lmpu", "bfgv", "hjkqwxyzñ"],
  promises: {
    familiarWords: 50,
    griddleWords: { "3": [8, 27], "4": [18, 45], "5": [25, 60], "6": [30, 90], "7": [40, 150] },
    variedEndings: ["s", "do", "da", "ar", "an"],
    mostInflections: 1,
  },
};
