/** A puzzle's words are drawn with their own language's spelling, capitals and direction, whatever the page's. */
import { type Language, upperCase } from "../../lexicon/language.ts";

export interface Writing {
  readonly language: Language;
  /** An element that holds a word or a part of one takes these, which styles follow for capitals and direction. */
  readonly wordProps: { readonly lang: string; readonly dir: "ltr" | "rtl"; readonly translate: false };
  /** Gives a word's tiles until its file of spellings has come, and then redraws the view with its accents. */
  spelled(word: string): string;
  /** Gives a word ready for a style to put in capitals. A maker's own spelling comes before the language's. */
  written(word: string, makers?: string): string;
  /** Gives letters as a sentence names them: in capitals, and kept from turning the words around them. */
  capitals(letters: string): string;
  /** Gives a word as a sentence names it, with its accents. */
  named(word: string, makers?: string): string;
}

/** Unicode keeps Hebrew, Arabic and their relatives in this range. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export function writingOf(language: Language, spelled: Writing["spelled"] = (word) => word): Writing {
  const dir = RIGHT_TO_LEFT.test(language.dice[0] ?? "") ? "rtl" : "ltr";
  // A small ß would become SS.
  const written: Writing["written"] = (word, makers) => (makers ?? spelled(word)).replaceAll("ß", "ẞ");
  const capitals: Writing["capitals"] = (letters) =>
    upperCase(language, dir === "rtl" && letters ? `\u2067${letters}\u2069` : letters);
  return {
    language,
    wordProps: { lang: language.code, dir, translate: false },
    spelled,
    written,
    capitals,
    named: (word, makers) => capitals(written(word, makers)),
  };
}
