/** Activity is what the player is in the middle of, for the parts of the page that must not get in their way. */

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { GAMES, type Game } from "../../play/game.ts";
import type { Catalogue, FirstText } from "../messages/catalogue.ts";
import { NAMES } from "../messages/names.ts";
import type { Session } from "../session/session.ts";
import type { Page } from "./site.ts";

/** A place is a page or a panel. A new one begins with its name in the catalogue, and the type checker asks for the rest. */
export type Place = Game | keyof FirstText["places"]["names"];

/** A panel opens over the page. Those that link devices are in no menu. */
export type PanelName = Exclude<Place, Page> | keyof Catalogue["sync"]["titles"];

export interface Activity {
  /** This turns true when a game page first shows its puzzle, or says why it cannot. */
  readonly hasLoaded: Signal<boolean>;
  /** This is true while the page shows a game that is begun and not finished, even if it is paused. */
  readonly inMidGame: Signal<boolean>;
  /** The page has shown these games unfinished, so a win in one of them is news. */
  readonly seenInPlay: WeakSet<Session>;
  /** This count rises with each result that a game leaves for the outbox, which loads later. */
  readonly resultsQueued: Signal<number>;
  /** The size that the player last pressed becomes their usual one only once it has opened. */
  readonly pressedSize: Signal<number | undefined>;
  readonly openDialogs: Signal<number>;
  readonly helpIsOpen: Signal<boolean>;
  readonly panel: ReadonlySignal<PanelName | undefined>;
  openPanel(name: PanelName | undefined): void;
  /** `ui/shield.tsx` draws the shield at this point, or over the whole screen if it names none. */
  readonly shield: Signal<{ left?: number; top?: number } | undefined>;
  shieldScreen(): void;
}

export function createActivity(): Activity {
  const panel = signal<PanelName | undefined>(undefined);
  const shield: Activity["shield"] = signal(undefined);
  return {
    hasLoaded: signal(false),
    inMidGame: signal(false),
    seenInPlay: new WeakSet(),
    resultsQueued: signal(0),
    pressedSize: signal(undefined),
    openDialogs: signal(0),
    helpIsOpen: signal(false),
    panel,
    openPanel(name) {
      panel.value = name;
    },
    shield,
    shieldScreen() {
      shield.value = {};
    },
  };
}

export function placeName(text: FirstText, place: Place): string {
  const game = GAMES.find((name) => name === place);
  return game ? NAMES[game] : text.places.names[place as Exclude<Place, Game>];
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
