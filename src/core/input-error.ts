/** Something a person typed or supplied cannot be used. The message is one line, fit to show them. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** A search found nothing playable in a word list. Another seed may do better. */
export class NoPuzzle extends InputError {}

const LONGEST_QUOTE = 40;

/** A person's text inside a message: quoted, kept short, and on one line. */
export function quote(value: unknown): string {
  // Printing an object can throw, or overflow the stack.
  const text = typeof value === "object" && value !== null ? "[object]" : String(value);
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown);
}
