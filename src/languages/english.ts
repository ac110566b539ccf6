/** English: its letters, dice, values and promises. Edition 1 is dealt from these, so they cannot change. */
import { A_TO_Z } from "../core/text.ts";
import type { Language, Promises } from "../lexicon/language.ts";

export const FIRST_PROMISES: Promises = {
  familiarWords: 50,
  griddleWords: { 3: [10, 27], 4: [18, 45], 5: [25, 60], 6: [30, 90], 7: [40, 150] },
};

export const ENGLISH: Language = {
  code: "en",
  alphabet: A_TO_Z,
  folding: { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d" },
  dice: (
    "aeionj erstwk aeiouq nrstax elionz aerstf ionduv aeionw " +
    "rstluy aeionm erstyp aeiohc nrstag elionh aerstd ionhub"
  ).split(" "),
  values: ["aeinost", "hlr", "duwy", "bcfgmpv", "jkqxz"],
  promises: { ...FIRST_PROMISES, variedEndings: ["s", "ed", "ing"] },
};

/** What a language's edition 1 keeps to. Only English had dailies before top words were varied. */
export function firstPromises({ code, promises }: Language): Promises {
  return code === ENGLISH.code ? FIRST_PROMISES : promises;
}
