/** How keys change the word in hand, in either game. */
import type { Session } from "../session/session.ts";

export interface Typing {
  readonly text: string;
  add(letter: string): void;
  undo(): void;
  clear(): void;
  enter(): void;
}

/** `fits` says whether the board can spell a word's beginning. */
export type Loosen = (typing: Typing, session: Session, fits: (text: string) => unknown) => Typing;

/** Lets plain keys stand for tiles such as Ñ. English has none, so it never fetches the code that does it. */
export let loosen: Loosen = (typing) => typing;
/** Gives a found word its accents. English never fetches that code either. */
export let withAccents = (word: string): string => word;

export function setAccents(loose: Loosen, written: typeof withAccents): void {
  [loosen, withAccents] = [loose, written];
}
