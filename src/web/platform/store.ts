import { KEY_PREFIX } from "../../saves/save.ts";
import { STREAKS } from "../../saves/store.ts";
import type { SafeStore } from "../session/safe-store.ts";

/** A page looks at these two keys to tell whether it needs to fetch their features at all. */
export const CHALLENGES_KEY = `${KEY_PREFIX}challenges`;
export const GROUPS_KEY = `${KEY_PREFIX}groups`;

const SETTLING_MS = 150;

/** Tells the store of what other tabs write. */
export function watchStore(store: SafeStore): void {
  // A restore in another tab sends an event for each of thousands of games, so a burst counts as one change.
  let settling: ReturnType<typeof setTimeout> | undefined;
  addEventListener("storage", ({ key }) => {
    // A checkpoint changes no game, and two tabs that differed over it would answer each other for ever.
    if (key?.startsWith(STREAKS)) return;
    store.writtenElsewhere(key ?? "");
    clearTimeout(settling);
    settling = setTimeout(() => store.announce(), SETTLING_MS);
  });
  // A page that comes back from the browser's history has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && store.announce());
}
