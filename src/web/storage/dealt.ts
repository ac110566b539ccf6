/** Which boards were dealt for practice. Their addresses are like those of boards that people type. */
import { KEY_PREFIX } from "../../saves/save.ts";
import { store } from "./store.ts";

const KEY = `${KEY_PREFIX}dealt`;
/** Enough for as many practice games as are kept. */
const MOST_CHARACTERS = 6000;

export function noteDealt(board: string): void {
  store.set(KEY, ` ${board}${store.get(KEY) ?? " "}`.slice(0, MOST_CHARACTERS), true);
}

export function wasDealt({ board }: { readonly board: string }): boolean {
  return Boolean(store.get(KEY)?.includes(` ${board} `));
}
