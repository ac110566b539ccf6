import { expect, test } from "vitest";
import * as library from "./index.ts";

test("the library keeps every name that it has released", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "buildLexicon",
    "daily",
    "deal",
    "listWords",
    "loadLexicon",
    "parseBoard",
    "play",
    "replay",
    "resultOf",
    "solve",
    "startGame",
  ]);
});
