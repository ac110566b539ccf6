import { expect, test } from "vitest";
import { listSeparator } from "./separator.ts";

test("a spreadsheet splits where its region does, which is not always where its language does", () => {
  const semicolons = ["es", "es-ES", "es-AR", "fr", "fr-CA", "de", "de-CH", "pt-BR"];
  const commas = ["en", "en-GB", "es-MX", "es-US", "ja"];
  expect([...semicolons, ...commas].filter((locale) => listSeparator(locale) === ";")).toEqual(semicolons);
});
