/** What the player is in the middle of, for the parts of the page that must not get in the way. */
import { signal } from "@preact/signals";

/** Whether the page shows a game that is begun and not finished, paused or not. */
export const inMidGame = signal(false);

export type PanelName =
  "menu" | "practice" | "archive" | "statistics" | "ownBoard" | "settings" | "language" | "about";

/** Those that link devices are in no menu. */
export type ViewName = PanelName | "showCode" | "enterCode" | "recovery";

/** The view that is open over the page, if any. */
export const panel = signal<ViewName | undefined>(undefined);

export function openPanel(name: ViewName | undefined): void {
  panel.value = name;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
