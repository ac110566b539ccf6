// Written by `npm run words -- es SOURCES`. Released dailies depend on all of it.
import type { Language } from "../../../lexicon/language.ts";
import type { Edition } from "../../editions.ts";

// biome-ignore format: generated
const language: Language = {
  code: "es",
  alphabet: "abcdefghijklmnopqrstuvwxyzñ",
  folding: {},
  dice: ["aericm","aericp","aericp","aericb","aeritb","aerntg","aerntg","aosntv","aosnlf","aosnlh","aosnlj","aosduz","aosduq","aosdux","eoidmñ","eridmy"],
  values: ["aeinors","cdt","lmpu","bfgv","hjkqwxyzñ"],
  promises: {"familiarWords":50,"griddleWords":{"3":[8,27],"4":[18,45],"5":[25,60],"6":[30,90],"7":[40,150]},"variedEndings":["s","do","da","ar","an"]},
};

export const edition: Edition = {
  language,
  number: 1,
  firstDay: "2026-01-01",
  lexicon: "f23fe3a6",
  promises: language.promises,
};
