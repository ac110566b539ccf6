/** The recipe of every language but English, and what is committed from it. */
import { describe, expect, test } from "vitest";
import { builtInLanguage, labelsOf, loadLexicon, loadSpellings } from "../../src/languages/built-in.ts";
import { deriveLanguage } from "../../src/languages/tiles.ts";
import { foldLetters } from "../../src/lexicon/language.ts";
import { listWords } from "../../src/lexicon/lexicon.ts";
import { readSpellings, spellingsPath, wiktionaryUrl } from "../../src/lexicon/spellings.ts";
import { formsOf } from "./hunspell.ts";
import { LanguageFolder, languagesWithRecipes } from "./language-folder.ts";
import { deriveLanguageLists, LANGUAGE_EDITS } from "./language-recipe.ts";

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
    deriveLanguageLists(
      {
        alphabet: "abcdefghijklmnopqrstuvwxyzü",
        folding: { ß: "ss" },
        formZipf: 2,
        familyZipf: 3,
        ...recipe,
      },
      {
        listed: listed.split(" "),
        forms: formsOf(AFF, `9\n${dic.replaceAll(" ", "\n")}`),
        uses: zipfs(uses),
        englishUses: zipfs(english),
        edits: { ...Object.fromEntries(LANGUAGE_EDITS.map((name) => [name, []])), ...edits },
      },
    );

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
    expect(lists).toMatchObject({ blocked: ["chat", "chats"], coarse: ["chien", "chiens"] });
    expect([...lists.spellings.keys()]).toEqual(["chien", "chiens", "loup", "loups", "ours", "zebre"]);
    expect(lists.familiar).toEqual(["ours", "zebre"]);
  });
});

const SAMPLES = {
  es: { known: "año ratón pingüino casa", unknown: "diego jorge madrid software etc" },
  fr: { known: "élève cœur français maison", unknown: "arthur robert london black mangeâmes" },
  de: { known: "Grüße Fußball Bahnhof schön", unknown: "lugano arthur tunesien groups peter" },
};

describe.each(languagesWithRecipes())("the committed words of %s", async (code) => {
  const folder = new LanguageFolder(code);
  const { language } = builtInLanguage(code).editions[0];
  const entries = listWords(await loadLexicon(code));
  const accepted = new Set(entries.map(({ word }) => word));
  const familiar = new Set(entries.filter((entry) => entry.familiar).map(({ word }) => word));
  const tilesOf = (word) => foldLetters(language, word);
  const edit = (name) => folder.words(`edits/${name}.txt`).map((word) => tilesOf(word.replace("*", "")));

  test("follow the edits, so none is waiting to be derived", () => {
    const labels = labelsOf(code);
    const gone = [...edit("blocked"), ...edit("removals"), ...labels.blockedSlurs.split(" ")];
    expect(gone.filter((word) => accepted.has(word))).toEqual([]);
    const struck = folder.words("edits/familiar-removals.txt").filter((word) => !word.endsWith("*"));
    const rare = [...edit("coarse"), ...struck.map(tilesOf), ...labels.coarse.split(" ")];
    expect(rare.filter((word) => familiar.has(word))).toEqual([]);
    expect(edit("familiar-additions").filter((word) => !familiar.has(word))).toEqual([]);
    expect(labels.slurs.split(" ").filter((word) => familiar.has(word))).toEqual([]);
  });

  test("give the committed dice and values", () => {
    const words = folder.words("derived/familiar.txt").map(tilesOf);
    expect(words.join()).toBe([...familiar].join());
    const { dice, values } = deriveLanguage(code, words, folder.recipe());
    expect({ dice, values }).toEqual({ dice: language.dice, values: language.values });
  });

  test.runIf(SAMPLES[code])("hold everyday words in their proper spellings, and no names", async () => {
    const files = await loadSpellings(code);
    for (const word of SAMPLES[code].known.split(" ")) {
      const tiles = tilesOf(word);
      expect(familiar.has(tiles), word).toBe(true);
      const spellings = readSpellings(language, files.get(spellingsPath(code, tiles)));
      expect(spellings.get(tiles) ?? tiles).toBe(word);
      expect([...spellings.keys()].filter((other) => !accepted.has(other))).toEqual([]);
    }
    expect(SAMPLES[code].unknown.split(" ").filter((word) => familiar.has(tilesOf(word)))).toEqual([]);
  });
});

test("a word links to its own Wiktionary", () => {
  expect(wiktionaryUrl("de", "Grüße")).toBe("https://de.wiktionary.org/wiki/Gr%C3%BC%C3%9Fe");
});
