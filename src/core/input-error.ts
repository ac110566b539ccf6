/** A fault is a mistake that a player can meet. It is a code with its figures, so that a page can say it in any language. */
export type Fault =
  | { readonly code: "not-a-date"; readonly text: string }
  | { readonly code: "day-not-begun"; readonly day: string }
  | { readonly code: "day-too-early"; readonly day: string; readonly first: string }
  | { readonly code: "not-a-size"; readonly text: string; readonly least: number; readonly most: number }
  | { readonly code: "not-a-level"; readonly text: string }
  | { readonly code: "board-empty" }
  | { readonly code: "board-too-long"; readonly most: number }
  | { readonly code: "not-a-letter"; readonly letter: string; readonly row: number | undefined }
  | { readonly code: "row-count"; readonly has: number; readonly least: number; readonly most: number }
  | { readonly code: "row-width"; readonly has: number; readonly least: number; readonly most: number }
  | { readonly code: "uneven-row"; readonly row: number; readonly has: number; readonly needs: number }
  | { readonly code: "not-square"; readonly has: number; readonly needs: number }
  | { readonly code: "tile-count"; readonly has: number; readonly side: number }
  | { readonly code: "not-a-tile"; readonly letters: string }
  | { readonly code: "not-its-size"; readonly stated: string; readonly has: string }
  | { readonly code: "too-many-paths" }
  | { readonly code: "no-word-of-size"; readonly size: number }
  /** A search found nothing playable. Another seed may do better. */
  | { readonly code: "no-puzzle" }
  | { readonly code: "link-damaged" }
  | { readonly code: "link-newer" }
  | { readonly code: "not-a-backup" }
  | { readonly code: "backup-too-large"; readonly megabytes: number }
  | { readonly code: "backup-damaged" }
  | { readonly code: "backup-newer" }
  | { readonly code: "storage-full" };

/** Something a person typed or supplied cannot be used. The message is one line of English, fit to show them. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  /** The fault is missing for a mistake that only a programmer or a host can make. */
  fault?: Fault;
}

export function inputError(fault: Fault, message: string): InputError {
  return Object.assign(new InputError(message), { fault });
}

const LONGEST_QUOTE = 40;

/** Quotes a person's text for a message, keeping it short and on one line. */
export function quote(value: unknown): string {
  // Printing an object can throw, or overflow the stack.
  const text = typeof value === "object" && value !== null ? "[object]" : String(value);
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown);
}
