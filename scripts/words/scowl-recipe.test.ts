import { describe, expect, it } from "vitest";
import { EDIT_NAMES, type Edits } from "./lists.ts";
import { listsFromScowl } from "./scowl-recipe.ts";

interface MadeUp {
  readonly levels: Readonly<Record<string, number>>;
  readonly variants?: readonly string[];
  readonly counts?: Readonly<Record<string, number>>;
  readonly flagged?: readonly string[];
  readonly edits?: Partial<Edits>;
}

const NO_EDITS = Object.fromEntries(EDIT_NAMES.map((name) => [name, []]));

function listsOf({ levels, variants = [], counts = {}, flagged = [], edits }: MadeUp) {
  return listsFromScowl({
    scowl: { words: new Set([...Object.keys(levels), ...variants]), levels: new Map(Object.entries(levels)) },
    subtitleCounts: new Map(Object.entries(counts)),
    flagged: new Set(flagged),
    irregular: new Map([["mice", ["mouse"]]]),
    edits: { ...NO_EDITS, ...edits },
  });
}

function derive(madeUp: MadeUp) {
  const { spellings, familiar, everyday } = listsOf(madeUp);
  return { accepted: [...spellings.keys()], familiar, everyday };
}

describe("the English recipe", () => {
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
    expect(derive({ levels: { jail: 10 }, variants: ["gaol"], counts: { gaol: 99 } })).toMatchObject({
      accepted: ["gaol", "jail"],
      familiar: ["jail"],
    });
  });

  it("adds words to either list", () => {
    const edits = { additions: ["yeet", "abamp"], "familiar-additions": ["emoji"] };
    expect(derive({ levels: {}, edits })).toMatchObject({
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
    expect(derive({ levels: {}, edits })).toMatchObject({ accepted: ["odd", "rude"], familiar: [] });
  });

  it("treats a flagged word as coarse unless it is cleared", () => {
    const flagged = ["kumquat", "rude"];
    expect(
      derive({ levels: { kumquat: 10, rude: 10 }, flagged, edits: { innocent: ["kumquat"] } }),
    ).toMatchObject({
      accepted: ["kumquat", "rude"],
      familiar: ["kumquat"],
    });
  });

  it("carries a headword's grade to the forms that occur, unless a form has its own", () => {
    const forms = "hole holes holed holing tureen tureens grail grails grailed";
    const { familiar, everyday } = derive({
      levels: Object.fromEntries(forms.split(" ").map((word) => [word, word.startsWith("hol") ? 10 : 50])),
      counts: { tureens: 1, grails: 1 },
      edits: { "familiar-additions": ["grail"], "familiar-only": ["holing", "tureen"] },
    });
    expect(everyday).toEqual(["grail", "grails", "hole", "holed", "holes"]);
    expect(familiar.filter((word) => !everyday.includes(word))).toEqual(["holing", "tureen", "tureens"]);
  });

  it("tells an inflection from a word that only ends like one", () => {
    const words = "bake baking bonus carries carry mice mouse string".split(" ");
    const levels = Object.fromEntries(words.map((word) => [word, 10]));
    expect(listsOf({ levels }).inflected).toEqual(["baking", "carries", "mice"]);
  });

  it("doubts the words on either side of the familiar grade's edge", () => {
    const { doubtful } = listsOf({
      levels: { cat: 10, gnu: 35, ibis: 60, kudu: 60, oryx: 70, tapir: 50 },
      counts: { ibis: 5, tapir: 5 },
      edits: { "familiar-only": ["kudu", "tapir"] },
    });
    expect(doubtful).toEqual(["gnu", "ibis", "kudu"]);
  });

  it("lets a grim word be familiar, but no obscene one, and neither everyday", () => {
    const edits = { coarse: ["murder"], obscene: ["turd"], "familiar-only": ["murder", "turd"] };
    expect(derive({ levels: { murder: 10, turd: 10 }, edits })).toEqual({
      accepted: ["murder", "turd"],
      familiar: ["murder"],
      everyday: [],
    });
  });
});
