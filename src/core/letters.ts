/** Letters that Unicode does not take apart into a plain letter and a mark. */
const PLAIN_FORMS: Readonly<Record<string, string>> = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d" };

/** Lower case without accents: Café is cafe. */
export function foldLetters(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[æœßøłđ]/g, (letter) => PLAIN_FORMS[letter] ?? letter);
}
