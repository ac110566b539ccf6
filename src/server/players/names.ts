/** Checks the names that players send, and tells which could be taken for each other. */
import { LONGEST_NICKNAME, type NameFault, nameFault, tidyName } from "../../protocol/names.ts";
import { Problem } from "../http/problem.ts";

/** Gives the name tidied, or throws a 400 `Problem` that names the field. */
export function checkName(field: string, text: string, longest: number): string {
  const name = tidyName(text);
  const fault = nameFault(name, longest);
  if (!fault) return name;
  const causes: Record<NameFault, string> = {
    empty: "it has nothing to see",
    "too-long": `it is over ${longest} characters`,
    "hidden-character": "it has a control or direction character",
  };
  throw new Problem(400, `${field}: ${causes[fault]}`, {}, fault);
}

export interface Nickname {
  readonly nickname: string;
  /** Nicknames that look alike have the same likeness. */
  readonly likeness: string;
}

export async function checkNickname(text: string): Promise<Nickname> {
  const nickname = checkName("nickname", text, LONGEST_NICKNAME);
  return { nickname, likeness: await likenessOf(nickname) };
}

/** These are only the accents of alphabets. In other scripts a mark is often a vowel, and tells two names apart. */
const ACCENTS = /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\u20d0-\u20ff]|[\ufe20-\ufe2f]/gu;
const BLANKS = /[\s\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/gu;

/**
 * Gives a name as it looks and as it reads, with a space between. Names that share either form differ
 * only in case, accents, spaces or the look-alike letters of Unicode's list (UTS 39), such as Cyrillic А for A.
 */
export async function likenessOf(name: string): Promise<string> {
  // The library's table is 100 KB, which a server with no groups need not hold.
  const { default: skeleton } = await import("unhomoglyph");
  const bare = (text: string): string => text.normalize("NFKD").replace(ACCENTS, "").replace(BLANKS, "");
  const fold = (text: string): string => bare(skeleton(bare(skeleton(text)).toLowerCase())).toLowerCase();
  // I looks like l, and reads as i. One form cannot hold both, or Ali and All would be one name.
  return `${fold(bare(name))} ${fold(bare(name.toUpperCase().toLowerCase()))}`;
}

export function areAlike(one: string, other: string): boolean {
  const forms = other.split(" ");
  return one.split(" ").some((form) => forms.includes(form));
}
