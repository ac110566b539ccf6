/** The codes in challenge links and made puzzles' links share an alphabet and a check. docs/links.md gives both. */
import { hash } from "../core/hash.ts";

/** With no vowel a code spells nothing, and with no punctuation a chat app takes it whole. */
export const SYMBOLS = "23456789bcdfghjklmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ";
const CHECK_LENGTH = 6;

/** Writes a number as a fixed count of symbols, with the lowest digit first. */
export function printDigits(number: number, length: number): string {
  return Array.from({ length }, (_, place) =>
    SYMBOLS.charAt(Math.floor(number / SYMBOLS.length ** place) % SYMBOLS.length),
  ).join("");
}

/** Ends a body with its check. The check also covers `context`, which the reader must know already. */
export function withCheck(body: string, context: readonly string[] = []): string {
  return body + printDigits(hash([...context, body].join(" ")), CHECK_LENGTH);
}

/** Gives a code's body, or undefined if the code was cut or altered, or belongs to another context. */
export function checkedBody(code: string, context: readonly string[] = []): string | undefined {
  const body = code.slice(0, -CHECK_LENGTH);
  return code === withCheck(body, context) ? body : undefined;
}
