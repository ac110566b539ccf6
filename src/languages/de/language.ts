import { type BuiltInLanguage, editionsIn } from "../folder.ts";
import rows from "./derived/editions.json" with { type: "json" };
import { GERMAN } from "./tiles.ts";

export const german: BuiltInLanguage = {
  editions: editionsIn(GERMAN, rows),
  words: () => import("./words.generated.ts"),
  labels: () => import("./labels.generated.ts"),
  calendar: () => import("./calendar.generated.ts"),
  spellings: () => import("./spellings.generated.ts"),
};
