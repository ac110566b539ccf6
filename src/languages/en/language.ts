import { FIRST_DAY } from "../../core/day.ts";
import type { BuiltInLanguage, Edition } from "../editions.ts";
import { ENGLISH, FIRST_PROMISES } from "../english.ts";

export const FIRST_EDITION: Edition = {
  language: ENGLISH,
  number: 1,
  firstDay: FIRST_DAY,
  lexicon: "690e4c28",
  promises: FIRST_PROMISES,
};

export const english: BuiltInLanguage = {
  name: "English",
  editions: [FIRST_EDITION],
  words: [() => import("../english-1.generated.ts")],
  labels: async () => ({
    ...(await import("../slurs.generated.ts")),
    ...(await import("../coarse.generated.ts")),
  }),
};
