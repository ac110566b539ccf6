import type { BuiltInLanguage } from "../editions.ts";
import { edition } from "./derived/edition-1.ts";

export const german: BuiltInLanguage = {
  name: "Deutsch",
  editions: [edition],
  words: [() => import("./lexicon-1.generated.ts")],
  labels: async () => ({
    ...(await import("./slurs.generated.ts")),
    ...(await import("./coarse.generated.ts")),
  }),
  spellings: () => import("./spellings.generated.ts"),
};
