/** The browser remembers which boards were dealt for practice, since their addresses are like those of typed boards. */
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { SafeStore } from "../../session/safe-store.ts";

const KEY = `${KEY_PREFIX}dealt`;
/** This length holds the boards of as many practice games as are kept. */
const MOST_CHARACTERS = 6000;

export function noteDealt(store: SafeStore, board: string): void {
  store.set(KEY, ` ${board}${store.get(KEY) ?? " "}`.slice(0, MOST_CHARACTERS), true);
}

export function wasDealt(store: SafeStore, { board }: { readonly board: string }): boolean {
  return Boolean(store.get(KEY)?.includes(` ${board} `));
}
