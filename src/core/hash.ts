/** Released ids and links depend on every bit of this hash. */

/** Computes FNV-1a over UTF-16 code units, as an unsigned 32-bit integer. It spots accidents, not forgery. */
export function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  }
  return state >>> 0;
}

/** Gives the hash as eight hexadecimal digits. */
export function fingerprint(text: string): string {
  return hash(text).toString(16).padStart(8, "0");
}
