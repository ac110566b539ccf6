/** Bytes as text that is safe inside a script element. It is a sixteenth shorter than base 64. */

/** The digits are the 85 characters from `(` on, with `~` in place of `<`. */
const FIRST_DIGIT = 40;

export function toBase85(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += 4) {
    const value = [0, 1, 2, 3].reduce((total, place) => total * 256 + (bytes[start + place] ?? 0), 0);
    const digits = [4, 3, 2, 1, 0].map((power) => FIRST_DIGIT + (Math.floor(value / 85 ** power) % 85));
    text += String.fromCharCode(...digits.slice(0, bytes.length - start + 1));
  }
  return text.replaceAll("<", "~");
}

/** White space is ignored. */
export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const digits = text.replace(/\s/g, "").replaceAll("~", "<");
  const bytes = new Uint8Array(Math.floor((digits.length * 4) / 5));
  for (let group = 0; group * 5 < digits.length; group++) {
    let value = 0;
    // A short last group was rounded down, so the largest digit stands in for each that it lacks.
    for (let place = group * 5; place < group * 5 + 5; place++)
      value = value * 85 + (place < digits.length ? digits.charCodeAt(place) - FIRST_DIGIT : 84);
    for (let place = 0; place < 4; place++) bytes[group * 4 + place] = value >>> (24 - 8 * place);
  }
  return bytes;
}
