/** Node and browsers both have it, and the engine's types name neither. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Windows-1252 from 0x80 to 0x9f. Node 20 decodes that range as Latin-1's control characters. */
const WINDOWS_EXTRAS = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/** Text as editors save it: UTF-8 with or without a mark, UTF-16 with one, Windows-1252, or lines of each. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  if (mark === 0xfffe) return new TextDecoder("utf-16le").decode(bytes);
  if (mark === 0xfeff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeMixed(bytes.subarray(mark === 0xefbb ? 3 : 0));
  }
}

/** Windows-1252 that is UTF-8 too by chance: one accented capital, and then a closing quote or a hard space. */
const UTF8_BY_CHANCE = /^\p{ASCII}*[Æ-ß][\u00a0»”“’…](?![a-z])\p{ASCII}*$/u;

/** Lists get joined from several sources, so each line is read as UTF-8 if it can be. */
function decodeMixed(bytes: Uint8Array): string {
  const utf8 = new TextDecoder("utf-8");
  // Each byte gives one character, so a line's place in the text is its place in the bytes.
  return new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_EXTRAS.charAt(character.charCodeAt(0) - 0x80))
    .replace(/[^\r\n]+/g, (line: string, start: number) => {
      if (!/\P{ASCII}/u.test(line) || UTF8_BY_CHANCE.test(line)) return line;
      const decoded = utf8.decode(bytes.subarray(start, start + line.length));
      return decoded.includes("\ufffd") ? line : decoded;
    });
}

/** "1 tile", "2 tiles", in the English of errors and of the command line. Pages use their catalogue. */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The items of a list that has spaces or lines between them. */
export function itemsOf(list: string): string[] {
  return list.match(/\S+/g) ?? [];
}

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

const patterns = new Map<string, RegExp>();

/** Matches text made only of an alphabet's letters. */
export function wordPattern(alphabet: string): RegExp {
  const pattern = patterns.get(alphabet) ?? new RegExp(`^[${alphabet === A_TO_Z ? "a-z" : alphabet}]+$`);
  if (!patterns.has(alphabet)) patterns.set(alphabet, pattern);
  return pattern;
}
