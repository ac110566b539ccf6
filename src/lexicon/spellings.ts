/**
 * Spellings tell how words are written where that differs from their tiles: élève, Grüße. A file holds the words
 * of one length. Each is a digit or a capital in base 36, for the characters that it shares with the one before, then a
 * `^` if it begins with a capital, then the rest in lower case.
 */
import { foldLetters, type Language } from "./language.ts";

/** One digit counts no further. A Hebrew word with its vowels may be longer. */
const MOST_SHARED = 35;

/** `word` is in tiles. */
export function spellingsPath(code: string, word: string): string {
  return `spellings/${code}/${word.length}.txt`;
}

/** Maps each word's tiles to its spelling. A word that is missing is written as its tiles are. */
export function readSpellings(language: Language, text: string): Map<string, string> {
  const spellings = new Map<string, string>();
  let lower = "";
  for (const [, shared = "", capital, rest] of text.matchAll(/([0-9A-Z])(\^?)([^0-9A-Z\s]+)/g)) {
    lower = lower.slice(0, Number.parseInt(shared, 36)) + rest;
    spellings.set(
      foldLetters(language, lower),
      capital ? lower.charAt(0).toUpperCase() + lower.slice(1) : lower,
    );
  }
  return spellings;
}

/** Each word is in lower case, but perhaps for its first letter. */
export function writeSpellings(words: readonly string[]): string {
  let previous = "";
  let text = "";
  for (const word of words) {
    const lower = word.toLowerCase();
    let shared = 0;
    while (shared < Math.min(lower.length - 1, MOST_SHARED) && lower[shared] === previous[shared]) shared++;
    text += `${shared.toString(36).toUpperCase()}${lower === word ? "" : "^"}${lower.slice(shared)}`;
    previous = lower;
  }
  return text;
}
