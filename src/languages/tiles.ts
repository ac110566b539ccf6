/** Works out a language's tiles from its words: for a host's own language, and once for each built-in one. */
import { InputError, quote } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import { A_TO_Z } from "../core/text.ts";
import {
  foldLetters,
  isLanguageCode,
  LATIN_FOLDING,
  type Language,
  type Letters,
  MOST_LETTERS,
  withOneAccent,
} from "../lexicon/language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../lexicon/lexicon.ts";
import { isValidWord } from "../lexicon/pack.ts";
import { ENGLISH } from "./en/tiles.ts";

type Counts = ReadonlyMap<string, number>;

const DICE = 16;
const FACES = 6;
/** Longer words are seldom on a board, so their letters should not load the dice. */
const LONGEST_USUAL_WORD = 9;
/** A letter with less than this share is found only in loan words, and gets no face. */
const SHARE_FOR_A_FACE = 0.001;
/** Q is the QU tile if no more than this share of a language's Qs lack a U. */
const MOST_LONE_QS = 0.1;
/** Where there is no room for both, Polish keeps its own Ź before the V of loan words, which may be commoner. */
const LOANED_DISCOUNT = 4;
/** A letter needs at least these shares to be worth 1, 2, 3, 4 and 5. */
const SHARES_BY_VALUE = [0.06, 0.04, 0.025, 0.009, 0];
/** Where the language's own sorting rules are unknown, an accented letter this common is a tile. */
const SHARE_FOR_A_TILE = 0.003;
/** A list is refused if its tiles cannot spell more than this share of its words. */
export const MOST_LOST = 0.1;
const SHARE_FOR_AN_ENDING = 0.03;
const LONGEST_ENDING = 3;
/** The bound is loose, as an ending alone takes many plain words for inflections. */
const MOST_INFLECTIONS = 3;
/** No accent explains how these letters fold. The last six are Greek and Hebrew shapes for a word's end. */
const VARIANTS: Language["folding"] = { ...LATIN_FOLDING, ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
/** These languages have an apostrophe inside plain words. Elsewhere it joins two words, as in l'acqua. */
const WITH_APOSTROPHES = ["uk", "be", "uz"];

/** Gives the signs that a word loses on its tiles, as O'Neil does. The first two are apostrophes that Unicode calls letters. */
export function apostrophesOf(code: string): Language["folding"] {
  const signs = `\u02bb\u02bc${WITH_APOSTROPHES.includes(code) ? "'`‘’" : ""}`;
  return Object.fromEntries(Array.from(signs, (sign) => [sign, ""]));
}

/**
 * Gives the alphabet, dice, values and inflected endings that suit some lower-case words: the familiar ones, if
 * there is such a list.
 */
export function deriveLanguage(
  code: string,
  words: readonly string[],
  letters: Letters = chooseLetters(code, words),
): Language {
  const spelled = new Set(spellable(letters, words));
  if (spelled.size === 0) throw noWords();
  const usual = [...spelled].filter(({ length }) => length <= LONGEST_USUAL_WORD);
  const sample = usual.length > 0 ? usual : [...spelled];
  const plainQ = needsPlainQ(sample);
  // The QU tile serves no other Q, and its U needs no tile.
  const tiles = plainQ
    ? sample
    : sample.map((word) => word.replace(/qu?/g, (run) => (run === "qu" ? "q" : "")));
  const shares = sharesOf(countLetters(tiles));
  if (shares.size === 0) throw noWords();
  const valueIndex = (letter: string): number =>
    SHARES_BY_VALUE.findIndex((least) => (shares.get(letter) ?? 0) >= least);
  return {
    code,
    alphabet: letters.alphabet,
    ...(plainQ && { plainQ }),
    folding: letters.folding,
    dice: castDice(shares),
    values: SHARES_BY_VALUE.map((_, index) =>
      [...letters.alphabet].filter((letter) => valueIndex(letter) === index).join(""),
    ),
    promises: {
      ...ENGLISH.promises,
      variedEndings: commonEndings(spelled),
      mostInflections: MOST_INFLECTIONS,
    },
  };
}

/** A few names and loan words, such as Iraq and qwerty, do not cost a language its QU tile. */
function needsPlainQ(words: readonly string[]): boolean {
  const text = words.join(" ");
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const lone = count(/q(?!u)/g);
  return lone > count(/q/g) * MOST_LONE_QS && lone >= (text.length - words.length) * SHARE_FOR_A_FACE;
}

function noWords(): InputError {
  return new InputError(`the word list has no word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters`);
}

function spellable(letters: Letters, words: readonly string[]): string[] {
  return words
    .map((word) => (isValidWord(letters, word) ? word : foldLetters(letters, word)))
    .filter((word) => isValidWord(letters, word));
}

function countLetters(words: readonly string[]): Counts {
  const counts = new Map<string, number>();
  for (const word of words) for (const letter of word) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

/** Gives each letter's share, with the commonest first. */
function sharesOf(counts: Counts): Counts {
  const total = sum([...counts.values()]);
  const ranked = [...counts].sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1));
  return new Map(ranked.map(([letter, count]) => [letter, count / total]));
}

/** Gives the commonest letters that the language tells apart. Other accented ones are read as their plain letter. */
export function chooseLetters(code: string, words: readonly string[]): Letters {
  if (!isLanguageCode(code)) {
    throw new InputError(`${quote(code)} is not a language code: use two or three small letters, such as nl`);
  }
  if (words.length === 0) throw noWords();
  const known = Intl.Collator.supportedLocalesOf(code).length > 0;
  const sorting = new Intl.Collator(code, { sensitivity: "base" });
  const tiles = new Map<string, number>();
  for (const [letter, share] of sharesOf(countLetters(words))) {
    const plain = foldLetters({ code, alphabet: "", folding: VARIANTS }, letter);
    // Vietnamese ấ is its letter â with a tone. The two sigmas have one capital, so they are one tile in any language.
    const read = known
      ? [plain, ...withOneAccent(letter)].find((form) => sorting.compare(letter, form) === 0)
      : (share < SHARE_FOR_A_TILE || letter === "ς") && plain;
    for (const tile of read || letter) tiles.set(tile, (tiles.get(tile) ?? 0) + share);
  }
  const shares = sharesOf(tiles);
  const isLatin = `${A_TO_Z}ı`.includes([...shares.keys()][0] ?? "");
  const worth = (tile: string, share = shares.get(tile) ?? 0): number =>
    isLatin && A_TO_Z.includes(tile) && share < SHARE_FOR_A_FACE ? share / LOANED_DISCOUNT : share;
  const ranked = [...shares.keys()]
    .filter((tile) => /[\p{Ll}\p{Lo}]/u.test(tile))
    .sort((a, b) => worth(b) - worth(a));
  // Where there is room, a Latin alphabet is whole, so that a typed board may hold a letter that the list lacks.
  const spare = isLatin ? A_TO_Z : "";
  const alphabet = [...new Set([...ranked, ...spare])].slice(0, MOST_LETTERS).sort().join("");
  const folding = Object.fromEntries(
    Object.entries({ ...VARIANTS, ...apostrophesOf(code) }).filter(
      ([letter, plain]) => !alphabet.includes(letter) && [...plain].every((tile) => alphabet.includes(tile)),
    ),
  );
  const letters = { code, alphabet, folding };
  const lost = 1 - spellable(letters, words).length / words.length;
  if (lost <= MOST_LOST) return letters;
  const example = words.find((word) => spellable(letters, [word]).length === 0);
  const cause =
    ranked.length > MOST_LETTERS
      ? `it has ${ranked.length} letters, and a game can hold only the commonest ${MOST_LETTERS}`
      : "it has signs that cannot be tiles";
  throw new InputError(
    `the word list's script will not fit on tiles: ${cause}, which leaves out ${Math.round(100 * lost)}% of its words, such as ${quote(example)}`,
  );
}

/** Each letter in use has one face, and the rest go by share. They are dealt round, so each die has a mixture. */
function castDice(shares: Counts): string[] {
  const used = [...shares].filter(([, share]) => share >= SHARE_FOR_A_FACE);
  const letters = used.map(([letter, share]) => ({ letter, share, faces: 1 }));
  const claim = ({ share, faces }: (typeof letters)[number]): number => share / (faces + 0.5);
  for (let given = letters.length; given < DICE * FACES; given++) {
    letters.reduce((best, next) => (claim(next) > claim(best) ? next : best)).faces++;
  }
  const faces = [...letters.map(({ letter, faces }) => letter.repeat(faces)).join("")];
  return Array.from({ length: DICE }, (_, die) => faces.filter((_, face) => face % DICE === die).join(""));
}

/** Gives the endings that most often make one word of the list from another. */
function commonEndings(words: ReadonlySet<string>): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (let length = 1; length <= LONGEST_ENDING; length++) {
      if (!words.has(word.slice(0, -length))) continue;
      counts.set(word.slice(-length), (counts.get(word.slice(-length)) ?? 0) + 1);
      break;
    }
  }
  const common = [...counts.keys()].filter(
    (ending) => (counts.get(ending) ?? 0) >= words.size * SHARE_FOR_AN_ENDING,
  );
  // The -D of BAKED is only a case of -ED.
  return common
    .filter((ending) => !common.some((longer) => longer !== ending && longer.endsWith(ending)))
    .sort();
}
