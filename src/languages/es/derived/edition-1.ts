// Written by `npm run words -- es SOURCES`. Released dailies depend on all of it.
import type { Language } from "../../../lexicon/language.ts";
import type { Edition } from "../../editions.ts";

// biome-ignore format: generated
const language: Language = {
  code: "es",
  alphabet: "abcdefghijklmnopqrstuvwxyzñ",
  folding: {},
  dice: ["aersdm","aersdp","aersdp","aerstb","aerstb","aerntg","aerntg","aoinlv","aoinlf","aoinlh","aoinlj","aoicuz","aoicuq","aoicux","eoscmñ","ersdmy"],
  values: ["aeinors","cdt","lmpu","bfgv","hjkqwxyzñ"],
  promises: {"familiarWords":50,"griddleWords":{"3":[10,27],"4":[18,45],"5":[25,60],"6":[30,90],"7":[40,150]},"variedEndings":["s","do","da","ar","an"]},
};

export const edition: Edition = {
  language,
  number: 1,
  firstDay: "2026-01-01",
  lexicon: "df01caff",
  promises: language.promises,
};
