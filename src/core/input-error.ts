/** Something a person typed or supplied cannot be used. The message is one line, fit to show them. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

const LONGEST_QUOTE = 40;

/** A person's text inside a message: quoted, kept short, and on one line. */
export function quote(value: unknown): string {
  const text = String(value);
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown);
}
