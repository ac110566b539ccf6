/** The names that players give themselves and their groups are text in any script, and are shown as typed. */

/** Lengths are in characters as a reader counts them, where a flag or an accented letter is one. */
export const LONGEST_NICKNAME = 20;
export const LONGEST_GROUP_NAME = 40;

export type NameFault = "empty" | "too-long" | "hidden-character";

/** This leaves room for a family emoji or a stack of accents, but not for a tower of them. */
const MOST_UNITS_IN_A_CHARACTER = 16;
/** Matches controls, direction marks and the like. Persian, Indic scripts and emoji need the two joiners and the flag tags. */
const HIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{Cf}/u;
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}])[\p{L}\p{N}\p{P}\p{S}]/u;

/** Composes a name's accents, and leaves single spaces and none at either end. */
export function tidyName(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .replace(/^ | $/g, "");
}

/** Says what is wrong with a tidy name, if anything. */
export function nameFault(name: string, longest: number): NameFault | undefined {
  if (name.length > longest * MOST_UNITS_IN_A_CHARACTER) return "too-long";
  if (HIDDEN.test(name)) return "hidden-character";
  if (!VISIBLE.test(name)) return "empty";
  const characters = charactersOf(name);
  const overlong = characters.some(({ length }) => length > MOST_UNITS_IN_A_CHARACTER);
  return overlong || characters.length > longest ? "too-long" : undefined;
}

/** Firefox before 125 has no segmenter, and counts a joined emoji as its parts. */
function charactersOf(name: string): string[] {
  if (!Intl.Segmenter) return name.match(/\P{M}\p{M}*/gu) ?? [];
  return Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
}
