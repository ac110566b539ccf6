/** Grades a language's words by a Hunspell dictionary and their frequency, and spells them. docs/words.md gives the recipe. */
import { foldLetters } from "../../src/lexicon/language.ts";
import { isValidWord } from "../../src/lexicon/pack.ts";
import type { Form } from "./hunspell.ts";
import type { HunspellRecipe } from "./language-folder.ts";
import type { Edits, Lists } from "./lists.ts";
import { countedAs, sortOutNames, sortOutNouns } from "./names.ts";

export interface LanguageSources {
  readonly listed: Iterable<string>;
  /** The headwords are empty unless the lists give them. */
  readonly headwords: ReadonlySet<string>;
  readonly forms: Iterable<Form>;
  /** These are uses in a billion words, keyed by the word in lower case and with ß as ss. */
  readonly uses: ReadonlyMap<string, number>;
  readonly englishUses: ReadonlyMap<string, number>;
  readonly edits: Edits;
}

/** English words turn up in other languages' text at up to about this share of their rate in English. */
const ENGLISH_LEAK = 1 / 20;
/** Names cross borders. A word that is also a name owes its count to the name if English has this share of it. */
const NAME_ABROAD = 1 / 10;
/** A word is doubtful if moving the familiar grade's two bars by this many Zipf would change its grade. */
const DOUBT = 0.15;
/** No editor has checked longer words, so none is a goal. */
const LONGEST_EVERYDAY_WORD = 9;

function append<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function listsFromHunspell(recipe: HunspellRecipe, sources: LanguageSources): Lists {
  const { headwords, uses, edits } = sources;
  const tilesOf = (word: string): string => (isValidWord(recipe, word) ? word : foldLetters(recipe, word));
  const shape = recipe.capitalNouns ? /^\p{L}\p{Ll}+$/u : /^\p{Ll}+$/u;
  const listed = new Set([...sources.listed].filter((word) => shape.test(word)));
  const dictionary = [...sources.forms];
  const { words: forms, names } = recipe.capitalNouns
    ? sortOutNouns(dictionary, new Set([...listed, ...edits.additions]), uses.keys())
    : sortOutNames(dictionary);

  const formsByTiles = new Map<string, Form[]>();
  const families = new Map<string, string[]>();
  for (const form of forms.filter(({ word }) => shape.test(word))) {
    append(formsByTiles, tilesOf(form.word), form);
    append(families, form.headword, form.word);
  }
  /** `word*` stands for a headword with all of its forms. */
  const spelledOut = (edit: readonly string[]): string[] =>
    edit.flatMap((entry) =>
      entry.endsWith("*") ? [entry.slice(0, -1), ...(families.get(entry.slice(0, -1)) ?? [])] : entry,
    );
  const tilesIn = (edit: readonly string[]): Set<string> => new Set(spelledOut(edit).map(tilesOf));

  // A rare headword's forms may also be those of a common one, so they are not struck out by their spelling.
  const rare = new Set(edits["familiar-removals"].filter((entry) => entry.endsWith("*")));
  const isInUse = ({ headword }: Form): boolean => !rare.has(`${headword}*`);
  const { ownUses, familyUses } = measureUses(
    sources,
    [...formsByTiles.values()].flat().filter(isInUse),
    names,
  );
  const strength = ({ word, headword }: Form): number =>
    (uses.get(countedAs(word)) ?? 0) * (word === headword ? 1.01 : 1) +
    // Grüße and grüße are counted as one, so the tie goes to a headword, and then to the commoner family.
    Math.log10(1 + (familyUses.get(headword) ?? 0)) / 1000;
  const bestSpelling = (tiles: string): string | undefined =>
    formsByTiles.get(tiles)?.reduce((best, form) => (strength(form) > strength(best) ? form : best)).word;

  const spellings = new Map<string, string>();
  for (const word of listed) spellings.set(tilesOf(word), word);
  for (const [tiles, forms] of formsByTiles) {
    const accepted = spellings.has(tiles) || forms.some(({ word }) => uses.has(countedAs(word)));
    if (accepted) spellings.set(tiles, bestSpelling(tiles) ?? tiles);
  }
  for (const word of spelledOut([...edits.additions, ...edits["familiar-additions"]]))
    spellings.set(tilesOf(word), word);
  const blocked = tilesIn(edits.blocked);
  for (const tiles of [...blocked, ...tilesIn(edits.removals)]) spellings.delete(tiles);
  const accepted = [...spellings].filter(([tiles]) => isValidWord(recipe, tiles));

  const coarse = tilesIn([...edits.coarse, ...edits.obscene]);
  const capped = tilesIn(edits["familiar-only"]);
  const struck = tilesIn(edits["familiar-removals"].filter((entry) => !rare.has(entry)));
  const added = tilesIn(edits["familiar-additions"]);
  const strained = new RegExp(recipe.strained ?? "(?!)");
  const dull = new RegExp(recipe.dull ?? "(?!)");
  const isAsCommonAs = (tiles: string, formZipf: number, familyZipf: number): boolean =>
    added.has(tiles) ||
    (formsByTiles.get(tiles) ?? []).some(
      ({ word, headword, tags }) =>
        ownUses(word) >= 10 ** (formZipf + (dull.test(tags) ? 1 : 0)) &&
        (familyUses.get(headword) ?? 0) >= 10 ** familyZipf &&
        !strained.test(tags),
    );
  const isFamiliar = (tiles: string): boolean =>
    !coarse.has(tiles) && !struck.has(tiles) && isAsCommonAs(tiles, recipe.formZipf, recipe.familyZipf);
  const isEveryday = (tiles: string): boolean =>
    tiles.length <= LONGEST_EVERYDAY_WORD &&
    !capped.has(tiles) &&
    isAsCommonAs(tiles, recipe.everydayFormZipf, recipe.everydayFamilyZipf);

  // A dictionary lists irregular forms as entries that have no forms of their own.
  const isHeadword = ({ word, headword }: Form): boolean =>
    word === headword && (families.get(headword) ?? []).some((form) => form !== word);
  const isInflected = (tiles: string): boolean =>
    !(formsByTiles.get(tiles) ?? []).some((form) =>
      headwords.size > 0 && listed.has(form.word) ? headwords.has(form.word) : isHeadword(form),
    );
  const passesBy = (tiles: string, margin: number): boolean =>
    isAsCommonAs(tiles, recipe.formZipf + margin, recipe.familyZipf + margin);
  const isDoubtful = (tiles: string): boolean =>
    isFamiliar(tiles) ? !passesBy(tiles, DOUBT) : !struck.has(tiles) && passesBy(tiles, -DOUBT);

  const words = accepted.map(([tiles]) => tiles).sort();
  const familiar = words.filter(isFamiliar);
  const everyday = familiar.filter(isEveryday);
  const valid = (list: ReadonlySet<string>): string[] =>
    [...list].filter((tiles) => isValidWord(recipe, tiles)).sort();
  return {
    spellings: new Map(words.map((tiles) => [tiles, spellings.get(tiles) ?? tiles])),
    familiar,
    everyday,
    inflected: everyday.filter(isInflected),
    usesOf: (tiles) => ownUses(spellings.get(tiles) ?? tiles),
    doubtful: words.filter(isDoubtful),
    coarse: words.filter((tiles) => coarse.has(tiles)),
    obscene: valid(tilesIn(edits.obscene)),
    slurs: valid(blocked),
  };
}

/** Counts uses, leaving out what a word owes to English, to a name, or to another word that is spelled the same. */
function measureUses(
  { uses, englishUses }: LanguageSources,
  forms: readonly Form[],
  names: ReadonlySet<string>,
): { ownUses: (word: string) => number; familyUses: Map<string, number> } {
  const inEnglish = (key: string): number => englishUses.get(key) ?? 0;
  const ownUses = (word: string): number =>
    Math.max(0, (uses.get(countedAs(word)) ?? 0) - inEnglish(countedAs(word)) * ENGLISH_LEAK);

  const headwordsOf = new Map<string, string[]>();
  for (const { word, headword } of forms) {
    const key = countedAs(word);
    const isName = names.has(key) && inEnglish(key) > ownUses(key) * NAME_ABROAD;
    if (uses.has(key) && !isName && !headwordsOf.get(key)?.includes(headword))
      append(headwordsOf, key, headword);
  }
  // A shared form's uses are split by how common each headword is in its unshared forms.
  const unshared = new Map<string, number>();
  for (const [key, [headword = "", ...others]] of headwordsOf) {
    if (others.length === 0) unshared.set(headword, (unshared.get(headword) ?? 0) + ownUses(key));
  }
  const familyUses = new Map<string, number>();
  for (const [key, headwords] of headwordsOf) {
    const weightOf = (headword: string): number => 1 + (unshared.get(headword) ?? 0);
    const total = headwords.reduce((weight, headword) => weight + weightOf(headword), 0);
    for (const headword of headwords)
      familyUses.set(headword, (familyUses.get(headword) ?? 0) + (ownUses(key) * weightOf(headword)) / total);
  }
  return { ownUses, familyUses };
}
