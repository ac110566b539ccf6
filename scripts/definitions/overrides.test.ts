import { describe, expect, it } from "vitest";
import { parseOverrides } from "./overrides.ts";

describe("parseOverrides", () => {
  it("reads each kind of line", () => {
    const overrides = parseOverrides(["gust noun 1", "gust verb blow hard", "elves see elf", "hun none"]);
    expect(Object.fromEntries(overrides)).toEqual({
      gust: {
        kind: "senses",
        senses: [
          { partOfSpeech: "noun", meaning: 1 },
          { partOfSpeech: "verb", meaning: "blow hard" },
        ],
      },
      elves: { kind: "inflection", headword: "elf" },
      hun: { kind: "none" },
    });
  });

  it.each(["gust", "gust wind", "Gust noun wind", "gust noun"])("refuses the line %j", (line) => {
    expect(() => parseOverrides([line])).toThrow(`"${line}"`);
  });

  it.each(["gust noun a blast", "gust none"])("refuses %j after a noun", (line) => {
    expect(() => parseOverrides(["gust noun wind", line])).toThrow("twice");
  });
});
