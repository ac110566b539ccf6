import { describe, expect, test } from "vitest";
import { formsOf } from "./hunspell.ts";
import { listsFromHunspell } from "./hunspell-recipe.ts";
import { EDIT_NAMES } from "./lists.ts";

const AFF = `NEEDAFFIX h
ONLYINCOMPOUND o
COMPOUNDBEGIN x
SFX S Y 1
SFX S 0 s .
SFX V Y 2
SFX V er é er po:ppas
SFX V er a er po:ipsi
PFX R Y 1
PFX R 0 re [^r]
SFX j Y 1
SFX j 0 0/xo .`;

test("a dictionary is spelled out with each form's headword and tags", () => {
  const forms = [...formsOf(AFF, "3\nlaver/VRh po:v\nrater/Vh\nl'eau")];
  expect(forms.map(({ word, headword }) => `${word}<${headword}`).sort()).toEqual([
    "lava<laver",
    "lavé<laver",
    "rata<rater",
    "raté<rater",
    "relava<relaver",
    "relaver<relaver",
    "relavé<relaver",
  ]);
  expect(forms.find(({ word }) => word === "lavé").tags).toBe(" po:v flag:V po:ppas");
});

describe("the recipe", () => {
  const zipfs = (table) => new Map(Object.entries(table).map(([word, zipf]) => [word, 10 ** zipf]));
  const derive = ({ dic, listed = "", uses, english = {}, edits = {}, ...recipe }) =>
    listsFromHunspell(
      {
        alphabet: "abcdefghijklmnopqrstuvwxyzü",
        folding: { ß: "ss" },
        formZipf: 2,
        familyZipf: 3,
        everydayFormZipf: 3,
        everydayFamilyZipf: 4,
        ...recipe,
      },
      {
        listed: listed.split(" "),
        headwords: new Set(),
        forms: formsOf(AFF, `9\n${dic.replaceAll(" ", "\n")}`),
        uses: zipfs(uses),
        englishUses: zipfs(english),
        edits: { ...Object.fromEntries(EDIT_NAMES.map((name) => [name, []])), ...edits },
      },
    );

  test("a form is an inflection unless it is a headword with forms, and a word near the bars is doubtful", () => {
    const uses = { laver: 5, lavé: 4, fut: 5, rater: 3.1, tater: 2.9, dater: 2.5 };
    const { inflected, doubtful } = derive({ dic: "laver/V fut rater/V tater/V dater/V", uses });
    expect([inflected, doubtful]).toEqual([
      ["fut", "lave"],
      ["rater", "tater"],
    ]);
  });

  test("a name, an English word and a strained form are not familiar, however common", () => {
    const { spellings, familiar } = derive({
      dic: "laver/V diego/S Diego Lugano group/S",
      listed: "lavage",
      strained: "po:ipsi",
      uses: { laver: 4, lavé: 3, lava: 4, diego: 5, diegos: 1, lugano: 4, groups: 3.5 },
      english: { diego: 4.5, groups: 5 },
    });
    expect([...spellings.values()]).toEqual(["diego", "diegos", "groups", "lava", "lavage", "lavé", "laver"]);
    expect(familiar).toEqual(["lave", "laver"]);
  });

  test("where nouns have capitals, compounds are found and names are not", () => {
    const { spellings } = derive({
      capitalNouns: true,
      dic: "Fuß/j Ball/S Arthur/S",
      listed: "Ball",
      uses: { fuss: 4, balls: 3, fussball: 5, arthur: 5 },
    });
    expect([...spellings.values()]).toEqual(["Ball", "Balls", "Fuß", "Fußball"]);
  });

  test("a starred edit covers a headword's forms, and a removal beats an addition", () => {
    const lists = derive({
      dic: "chat/S chien/S loup/S ours",
      uses: { chat: 5, chats: 4, chien: 5, chiens: 4, loup: 5, loups: 4, ours: 5 },
      edits: {
        blocked: ["chat*"],
        coarse: ["chien*"],
        "familiar-removals": ["loup*"],
        "familiar-additions": ["chien", "zèbre"],
      },
    });
    expect(lists).toMatchObject({ slurs: ["chat", "chats"], coarse: ["chien", "chiens"] });
    expect([...lists.spellings.keys()]).toEqual(["chien", "chiens", "loup", "loups", "ours", "zebre"]);
    expect(lists.familiar).toEqual(["ours", "zebre"]);
  });

  test("an everyday word is commoner than a familiar one need be, short enough to have been read, and not capped", () => {
    const { familiar, everyday } = derive({
      dic: "chat/S loup/S ours hippopotame",
      uses: { chat: 5, chats: 2.5, loup: 3.5, ours: 5, hippopotame: 5 },
      edits: { "familiar-only": ["ours"], "familiar-additions": ["zèbre"] },
    });
    expect([familiar, everyday]).toEqual([
      ["chat", "chats", "hippopotame", "loup", "ours", "zebre"],
      ["chat", "zebre"],
    ]);
  });
});
