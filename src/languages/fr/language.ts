import { type BuiltInLanguage, editionsIn } from "../folder.ts";
import rows from "./derived/editions.json" with { type: "json" };
import { FRENCH } from "./tiles.ts";

export const french: BuiltInLanguage = {
  editions: editionsIn(FRENCH, rows),
  words: () => import("./words.generated.ts"),
  labels: () => import("./labels.generated.ts"),
  calendar: () => import("./calendar.generated.ts"),
  spellings: () => import("./spellings.generated.ts"),
};
