import { describe, expect, it } from "vitest";
import { definitionPath, lookUp } from "../../src/lexicon/definitions.ts";
import { buildDefinitions } from "./build.ts";

const files = buildDefinitions(["locker", "lockers", "mice", "park", "parked", "xqzzy"]);
const fileOf = (word: string) => files.get(definitionPath(word)) ?? {};

describe("buildDefinitions", () => {
  it("points an inflection at its headword in the same file", () => {
    expect(fileOf("lockers")).toMatchObject({ lockers: "locker" });
    expect(lookUp(fileOf("lockers"), "lockers")).toMatchObject({ headword: "locker", partOfSpeech: "noun" });
  });

  it("spells a meaning out when the headword is elsewhere or means something else", () => {
    expect(lookUp(fileOf("mice"), "mice")).toMatchObject({ headword: "mouse" });
    expect(lookUp(fileOf("parked"), "parked")).toMatchObject({ headword: "park", partOfSpeech: "verb" });
  });

  it("makes a file even for a word with no definition", () => {
    expect(files.get(definitionPath("xqzzy"))).toEqual({});
  });
});
