import { type BuiltInLanguage, editionsIn } from "../folder.ts";
import rows from "./derived/editions.json" with { type: "json" };
import { ENGLISH } from "./tiles.ts";

export const english: BuiltInLanguage = {
  editions: editionsIn(ENGLISH, rows),
  words: () => import("./words.generated.ts"),
  labels: () => import("./labels.generated.ts"),
  calendar: () => import("./calendar.generated.ts"),
  hasDefinitions: true,
};
