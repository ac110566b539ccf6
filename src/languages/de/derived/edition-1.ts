// Written by `npm run words -- de SOURCES`. Released dailies depend on all of it.
import type { Language } from "../../../lexicon/language.ts";
import type { Edition } from "../../editions.ts";

// biome-ignore format: generated
const language: Language = {
  code: "de",
  alphabet: "abcdefghijklmnopqrstuvwxyzäöü",
  folding: {"ß":"ss"},
  dice: ["entigd","enrigd","enrigk","enragk","enrauf","enrauf","enraup","enrabz","enslbw","etslbä","etsloü","etslov","etshcö","etshcj","etihmy","etihmx"],
  values: ["enrt","ahils","bgou","cdfkmpwzäü","jqvxyö"],
  promises: {"familiarWords":50,"griddleWords":{"3":[7,27],"4":[18,45],"5":[25,60],"6":[30,90],"7":[40,150]},"variedEndings":["en","er","es","em","te","st"]},
};

export const edition: Edition = {
  language,
  number: 1,
  firstDay: "2026-01-01",
  lexicon: "2f27e1c4",
  promises: language.promises,
};
