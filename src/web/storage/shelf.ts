/** localStorage, made safe: what it will not take is kept in memory, so play never stops. */
import { signal } from "@preact/signals";
import { KEY_PREFIX } from "../../play/save.ts";
import type { Shelf } from "../../play/shelf.ts";
import { notify } from "../shell/notices.tsx";

const SETTLING_MS = 150;

const unsaved = new Map<string, string>();
let warned = false;

/** Rises whenever something stored changes, here or in another tab. */
export const shelfVersion = signal(0);

function changed(): void {
  shelfVersion.value = shelfVersion.peek() + 1;
}

// A restore in another tab sends an event for each of thousands of games, so a burst counts as one change.
let settling: ReturnType<typeof setTimeout> | undefined;
addEventListener("storage", ({ key }) => {
  // What another tab has stored is newer than what this one failed to.
  unsaved.delete(key ?? "");
  clearTimeout(settling);
  settling = setTimeout(changed, SETTLING_MS);
});
// A page that comes back from the browser's history has missed its storage events.
addEventListener("pageshow", ({ persisted }) => persisted && changed());

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    if (!warned)
      notify("storage", "Storage is blocked or full. You can play, but new progress is not saved.");
    warned = true;
    return undefined;
  }
}

export const shelf: Shelf = {
  keys: () => {
    const all = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(KEY_PREFIX));
  },
  get: (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined,
  set: (key, value) => {
    unsaved.set(key, value);
    const saved = attempt(() => {
      localStorage.setItem(key, value);
      return unsaved.delete(key);
    });
    changed();
    return saved ?? false;
  },
  remove: (key) => {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(key));
    changed();
  },
};
