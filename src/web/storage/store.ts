/** This browser's storage. */
import { STREAKS } from "../../saves/store.ts";
import { SafeStore } from "../session/safe-store.ts";

export const store: SafeStore = new SafeStore(() => localStorage);

const SETTLING_MS = 150;

/** Hears of what other tabs store. */
export function watchStore(): void {
  // A restore in another tab sends an event for each of thousands of games, so a burst counts as one change.
  let settling: ReturnType<typeof setTimeout> | undefined;
  addEventListener("storage", ({ key }) => {
    // It changes no game, and two tabs that differed over it would answer each other for ever.
    if (key?.startsWith(STREAKS)) return;
    store.writtenElsewhere(key ?? "");
    clearTimeout(settling);
    settling = setTimeout(() => store.announce(), SETTLING_MS);
  });
  // A page that comes back from the browser's history has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && store.announce());
}

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, and `getRandomValues` is not. */
export function randomId(): string {
  const nibbles = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot, index: number) => {
    const nibble = (nibbles[index] ?? 0) % 16;
    return (slot === "x" ? nibble : 8 + (nibble % 4)).toString(16);
  });
}
