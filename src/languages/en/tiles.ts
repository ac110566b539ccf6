/** Released scores depend on these letters and values, so they cannot change. */
import { A_TO_Z } from "../../core/text.ts";
import { LATIN_FOLDING, type Language } from "../../lexicon/language.ts";

export const ENGLISH: Language = {
  code: "en",
  alphabet: A_TO_Z,
  folding: LATIN_FOLDING,
  dice: (
    "aeionj erstwk aeiouq nrstax elionz aerstf ionduv aeionw " +
    "rstluy aeionm erstyp aeiohc nrstag elionh aerstd ionhub"
  ).split(" "),
  values: ["aeinost", "hlr", "duwy", "bcfgmpv", "jkqxz"],
  promises: {
    familiarWords: 50,
    griddleWords: { 3: [10, 27], 4: [18, 45], 5: [25, 60], 6: [30, 90], 7: [40, 150] },
    variedEndings: ["s", "ed", "ing"],
    mostInflections: 1,
  },
};
