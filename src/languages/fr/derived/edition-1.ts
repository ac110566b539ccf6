// Written by `npm run words -- fr SOURCES`. Released dailies depend on all of it.
import type { Language } from "../../../lexicon/language.ts";
import type { Edition } from "../../editions.ts";

// biome-ignore format: generated
const language: Language = {
  code: "fr",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  folding: {"æ":"ae","œ":"oe"},
  dice: ["eratum","eratum","eratud","eratud","eratlg","eranlg","eranlv","erinlv","esincf","esincb","esinch","esiocq","esiopx","esiopz","estopy","estomj"],
  values: ["aeinrst","lou","cmp","bdfghv","jkqwxyz"],
  promises: {"familiarWords":50,"griddleWords":{"3":[10,27],"4":[18,45],"5":[25,60],"6":[30,90],"7":[40,150]},"variedEndings":["s","ee","er","ez","nt","ait"]},
};

export const edition: Edition = {
  language,
  number: 1,
  firstDay: "2026-01-01",
  lexicon: "ddec7e06",
  promises: language.promises,
};
