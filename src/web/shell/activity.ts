import { signal } from "@preact/signals";

/** Whether the page shows a game that is begun and not finished, paused or not. */
export const inMidGame = signal(false);

/** How many dialogs cover the page. */
export const openDialogs = signal(0);
