/** The lists that are committed for each language. */
import { describe, expect, test } from "vitest";
import { BUILT_IN_CODES, loadSpellings } from "../../src/languages/built-in.ts";
import { wiktionaryUrl } from "../../src/lexicon/definitions.ts";
import { foldLetters } from "../../src/lexicon/language.ts";
import { isValidWord } from "../../src/lexicon/pack.ts";
import { readSpellings, spellingsPath } from "../../src/lexicon/spellings.ts";
import { built, listsOf } from "../../src/testing/built.ts";
import { readFlaggedWords } from "./flagged.ts";
import { LanguageFolder, languageCodes } from "./language-folder.ts";
import { EDIT_NAMES } from "./lists.ts";

const SAMPLES = {
  en: {
    everyday: `pawn knob the and went children mice colour color centre cafe app blog emoji selfie podcast wifi zen
      welfare beanbag soggy kilogram thickest grail zesty seabird gemstone mulberry gumball hole holes keychain`,
    familiar: "retinue arraign tureen eking holing bayed elate pokey seductive lede jew jews",
    rare: "syzygy uniquest saunaed photoed john dildo",
    absent: "london monday nasa etc mph gypped jewed wog",
  },
  es: { everyday: "año ratón pingüino casa", unfamiliar: "diego jorge madrid software etc" },
  fr: { everyday: "élève cœur français maison", unfamiliar: "arthur robert london black mangeâmes" },
  de: { everyday: "Grüße Fußball Bahnhof schön", unfamiliar: "lugano arthur tunesien groups peter" },
};

const within = (list, words) => words.filter((word) => list.has(word));
const outside = (list, words) => words.filter((word) => !list.has(word));

test("every language that has a folder is built in", () => {
  expect(languageCodes()).toEqual(BUILT_IN_CODES.toSorted());
});

describe.each(BUILT_IN_CODES)("the committed words of %s", async (code) => {
  const folder = new LanguageFolder(code);
  const lexicon = await built.loadLexicon(code);
  const { language, familiar, everyday, ...lists } = listsOf(lexicon);
  const accepted = new Set(lists.accepted);
  const tilesOf = (word) => foldLetters(language, word);
  const edits = folder.edits();
  const edit = (name) => edits[name].map((word) => tilesOf(word.replace("*", "")));
  const label = (name) => lexicon.labels[name].split(" ");

  test("follow the edits, so none is waiting to be derived", () => {
    expect(within(accepted, [...edit("blocked"), ...edit("removals"), ...label("slurs")])).toEqual([]);
    expect(outside(accepted, edit("additions"))).toEqual([]);
    const struck = edits["familiar-removals"].filter((word) => !word.endsWith("*")).map(tilesOf);
    expect(within(familiar, [...struck, ...edit("obscene")])).toEqual([]);
    expect(
      outside(new Set(edit("familiar-only")), within(familiar, [...edit("coarse"), ...label("coarse")])),
    ).toEqual([]);
    expect(outside(familiar, [...edit("familiar-additions"), ...edit("familiar-only")])).toEqual([]);
    expect(within(everyday, edit("familiar-only"))).toEqual([]);
    expect(
      outside(
        new Set(label("obscene")),
        edit("obscene").filter((word) => isValidWord(language, word)),
      ),
    ).toEqual([]);
  });

  test("are those of the newest edition, and are listed for people to read", () => {
    expect(lexicon.id).toBe(lexicon.almanac.editions.at(-1).lexicon);
    const listed = (name) => folder.list(`derived/${name}.txt`).map(tilesOf).join();
    expect([listed("everyday"), listed("familiar")]).toEqual([
      [...everyday].join(),
      outside(everyday, [...familiar]).join(),
    ]);
  });

  test("have a short list of obscene words, all of which count as coarse", () => {
    expect(label("obscene").length).toBeGreaterThan(100);
    expect(label("obscene").length).toBeLessThan(500);
    expect(outside(new Set(label("coarse")), within(accepted, label("obscene")))).toEqual([]);
  });

  test("give sample words their grades and spellings", async () => {
    const gradeOf = (word) =>
      ["absent", "rare", "familiar", "everyday"][
        accepted.has(word) + familiar.has(word) + everyday.has(word)
      ];
    const files = await loadSpellings(code);
    for (const [grade, words] of Object.entries(SAMPLES[code])) {
      for (const word of words.split(/\s+/)) {
        const tiles = tilesOf(word);
        expect(grade === "unfamiliar" ? ["absent", "rare"] : [grade], word).toContain(gradeOf(tiles));
        if (grade !== "everyday" || files.size === 0) continue;
        const spellings = readSpellings(language, files.get(spellingsPath(code, tiles)));
        expect([spellings.get(tiles) ?? tiles, outside(accepted, [...spellings.keys()])]).toEqual([word, []]);
      }
    }
  });
});

const english = listsOf(await built.loadLexicon());

describe("the English edits", () => {
  const edits = new LanguageFolder("en").edits();
  const { language, everyday } = english;

  test.each(EDIT_NAMES)("%s holds well-formed words, each once", (name) => {
    const words = edits[name].toSorted();
    expect(words.filter((word, place) => !isValidWord(language, word) || word === words[place - 1])).toEqual(
      [],
    );
  });

  test("clear every flagged word that is everyday", () => {
    expect(outside(new Set(edits.innocent), within(everyday, [...readFlaggedWords()]))).toEqual([]);
  });

  test("keep ordinary words about bodies and people off the obscene list", () => {
    expect(within(new Set(edits.obscene), ["breast", "groin", "bisexual", "womb", "naked"])).toEqual([]);
    expect(outside(new Set(edits.obscene), ["dildo", "porn", "turd"])).toEqual([]);
  });
});

test("a word links to its own Wiktionary", () => {
  expect(wiktionaryUrl("de", "Grüße")).toBe("https://de.wiktionary.org/wiki/Gr%C3%BC%C3%9Fe");
});
