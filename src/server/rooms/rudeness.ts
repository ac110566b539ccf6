/** Tells whether a nickname is rude in any built-in language, through the usual disguises. */
import {
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
} from "obscenity";
import { itemsOf } from "../../core/text.ts";
import { BUILT_IN_CODES, loadLabels } from "../../languages/built-in.ts";
import {
  ALSO_RUDE,
  HARMLESS_PARTS,
  NOT_RUDE,
  RUDE_ALONE,
  RUDE_ANYWHERE,
  RUDE_AS_WORDS,
  RUDE_SIGNS,
  WORDS_AFTER,
  WORDS_BEFORE,
} from "./rude-words.ts";

/** Few names hold a word of this many letters by chance. */
const LONG_WORD = 6;

const withoutAccents = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[ßẞ]/g, "ss");

const labels = await Promise.all(BUILT_IN_CODES.map(loadLabels));
const listed = labels
  .flatMap(({ obscene, slurs }) => [...itemsOf(obscene), ...itemsOf(slurs)])
  // German may be typed with two letters for an umlaut.
  .flatMap((word) => [word, word.replace(/[äöü]/g, "$&e")].map(withoutAccents));
const all = [...new Set([...listed, ...ALSO_RUDE, ...RUDE_ANYWHERE, ...RUDE_ALONE])].filter(
  (word) => !NOT_RUDE.includes(word),
);
const isRudeAnywhere = (word: string): boolean =>
  RUDE_ANYWHERE.includes(word) ||
  (word.length >= LONG_WORD && !RUDE_ALONE.includes(word) && !RUDE_AS_WORDS.includes(word));

/** A word that holds one of the others needs no pattern of its own, unless a harmless part could hide that one. */
const roots = all
  .filter(isRudeAnywhere)
  .filter((root) => !HARMLESS_PARTS.some((part) => part.includes(root)));
const WORDS = all.filter((word) => !roots.some((root) => root !== word && word.includes(root)));

/** Any letter may be doubled, and a space may follow it. */
const patternOf = (word: string): string => Array.from(word, (letter) => `${letter}[${letter}]`).join("[ ]");

const matcher = new RegExpMatcher({
  blacklistedTerms: WORDS.map((word, id) => ({ id, pattern: parseRawPattern(patternOf(word)) })),
  whitelistedTerms: [...HARMLESS_PARTS],
  blacklistMatcherTransformers: [
    resolveConfusablesTransformer(),
    resolveLeetSpeakTransformer(),
    toAsciiLowerCaseTransformer(),
  ],
  whitelistMatcherTransformers: [toAsciiLowerCaseTransformer()],
});

/** Matches whatever cannot stand for a letter. The last range has the letters in squares, circles and flags. */
const GAPS = /[^\p{L}\p{N}@$!|(/€£¢*#\u{1f130}-\u{1f1ff}]+/gu;

/** Gives the ways to read a name, each with single spaces and no letter more than twice running. */
function readingsOf(nickname: string): Set<string> {
  const plain = withoutAccents(nickname).replace(GAPS, " ");
  const readings = [plain, plain.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ")].flatMap(
    (text) => [
      text,
      text.replace(/\P{L}/gu, " "),
      // No pattern reaches across a comma, so here a word cannot take a letter from the next one.
      text.replaceAll(" ", ","),
      text.replace(/[1|!](?=\p{L})|(?<=\p{Ll})I/gu, "l"),
      text.replace(/v/gi, "u").replace(/8/g, "b").replace(/9/g, "g"),
      text.replace(/(?<=\p{Lu})l(?=\p{Lu})/gu, "i"),
      ...Array.from("aeiou", (vowel) => text.replace(/[*#]/g, vowel)),
    ],
  );
  return new Set(readings.map((text) => text.replace(/(.)\1{2,}/giu, "$1$1").replace(/ +/g, " ")));
}

const STARTS_A_WORD = new RegExp(`(^|\\P{L})(${WORDS_BEFORE.join("|")})*$`, "iu");
const ENDS_A_WORD = new RegExp(`^(${WORDS_AFTER.join("|")})*($|\\P{L})`, "iu");
const A_LETTER = /\p{L}/u;

/** Judges a listed word by what it was found as, and by the rest of the name. */
function counts(word: string, before: string, found: string, after: string): boolean {
  // A number such as 455 or 717 is no word.
  if (!/[^\d ]/.test(found)) return false;
  if (RUDE_ALONE.includes(word))
    return !A_LETTER.test(before + after) && found.replaceAll(" ", "").length === word.length;
  const isSplit = found.includes(" ");
  if (isRudeAnywhere(word) && !isSplit) return true;
  // A name and an initial, such as Ana L, may spell a short word by chance.
  if (!isRudeAnywhere(word) && /^\p{L}{3,} .$/u.test(found)) return false;
  return STARTS_A_WORD.test(before) && ENDS_A_WORD.test(after);
}

export function isRude(nickname: string): boolean {
  if (RUDE_SIGNS.test(nickname)) return true;
  // The readings are matched as the lines of one text, since each match costs a pass over every pattern.
  const text = [...readingsOf(nickname)].join("\n");
  return matcher.getAllMatches(text).some(({ termId, startIndex, endIndex }) => {
    const [before = "", after = ""] = [
      text.slice(0, startIndex).split("\n").at(-1),
      text.slice(endIndex + 1).split("\n")[0],
    ];
    return counts(WORDS[termId] as string, before, text.slice(startIndex, endIndex + 1), after);
  });
}
