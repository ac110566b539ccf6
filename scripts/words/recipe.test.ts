import { describe, expect, it } from "vitest";
import type { Edits } from "./data-files.ts";
import { deriveLists, type Lists } from "./recipe.ts";

interface MadeUp {
  readonly levels: Readonly<Record<string, number>>;
  readonly variants?: readonly string[];
  readonly counts?: Readonly<Record<string, number>>;
  readonly flagged?: readonly string[];
  readonly edits?: Partial<Edits>;
}

const NO_EDITS: Edits = {
  additions: [],
  enable: [],
  blocked: [],
  coarse: [],
  innocent: [],
  "familiar-additions": [],
  "familiar-removals": [],
};

function derive({ levels, variants = [], counts = {}, flagged = [], edits }: MadeUp): Lists {
  return deriveLists({
    scowl: { words: new Set([...Object.keys(levels), ...variants]), levels: new Map(Object.entries(levels)) },
    subtitleCounts: new Map(Object.entries(counts)),
    flagged: new Set(flagged),
    edits: { ...NO_EDITS, ...edits },
  });
}

describe("deriveLists", () => {
  it("asks more uses of a word the rarer its level", () => {
    const { familiar } = derive({
      levels: { cat: 20, elk: 40, gnu: 35, ibis: 60, kudu: 50, oryx: 70 },
      counts: { elk: 10, gnu: 9, ibis: 50, kudu: 49, oryx: 1000 },
    });
    expect(familiar).toEqual(["cat", "elk", "ibis"]);
  });

  it("pools a family's uses, but only for forms that occur", () => {
    const { familiar } = derive({
      levels: { sauna: 35, saunas: 35, saunaed: 35 },
      counts: { sauna: 9, saunas: 1 },
    });
    expect(familiar).toEqual(["sauna", "saunas"]);
  });

  it("counts capitalised uses of common words only", () => {
    const { familiar } = derive({ levels: { sheriff: 35, carl: 50 }, counts: { Sheriff: 900, Carl: 900 } });
    expect(familiar).toEqual(["sheriff"]);
  });

  it("accepts a variant spelling without making it familiar", () => {
    expect(derive({ levels: { jail: 10 }, variants: ["gaol"], counts: { gaol: 99 } })).toEqual({
      accepted: ["gaol", "jail"],
      familiar: ["jail"],
    });
  });

  it("adds words to either list", () => {
    const edits = { additions: ["yeet"], enable: ["abamp"], "familiar-additions": ["emoji"] };
    expect(derive({ levels: {}, edits })).toEqual({
      accepted: ["abamp", "emoji", "yeet"],
      familiar: ["emoji"],
    });
  });

  it("lets a removal beat an addition", () => {
    const edits = {
      "familiar-additions": ["bad", "odd", "rude"],
      blocked: ["bad"],
      "familiar-removals": ["odd"],
      coarse: ["rude"],
    };
    expect(derive({ levels: {}, edits })).toEqual({ accepted: ["odd", "rude"], familiar: [] });
  });

  it("treats a flagged word as coarse unless it is cleared", () => {
    const flagged = ["kumquat", "rude"];
    expect(derive({ levels: { kumquat: 10, rude: 10 }, flagged, edits: { innocent: ["kumquat"] } })).toEqual({
      accepted: ["kumquat", "rude"],
      familiar: ["kumquat"],
    });
  });
});
