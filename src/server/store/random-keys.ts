/** Makes the random keys under which rows are stored, so that no key tells anything of another. */
import { randomBytes, randomInt } from "node:crypto";

/** An id is in hexadecimal, which no chat app cuts short. */
export function randomId(bytes: number = 8): string {
  return randomBytes(bytes).toString("hex");
}

/** A code is short enough to type, so its caller must try another if it is taken. */
export function randomCode(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}
