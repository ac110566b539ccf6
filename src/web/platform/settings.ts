import { computed } from "@preact/signals";
import { LEVELS } from "../../cheatle/puzzle.ts";
import { SIZES, USUAL_SIZE } from "../../griddle/puzzle.ts";
import type { Game } from "../../play/game.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import type { SafeStore } from "../session/safe-store.ts";

const KEY = `${KEY_PREFIX}settings`;

export const THEMES = ["system", "light", "dark"] as const;

export interface Preferences {
  readonly theme: (typeof THEMES)[number];
  readonly highContrast: boolean;
  readonly sound: boolean;
  readonly relaxed: boolean;
  readonly posting: boolean;
  /** With this on, Griddle marks what the counts have ruled out. */
  readonly marks: boolean;
  /** A challenge carries this name. The player's first nickname fills it, if it is empty. */
  readonly name: string;
  readonly size: number;
  /** A practice Cheatle has this level, or any level if it is 0. */
  readonly level: number;
  /** Each of these two codes is empty until the player chooses, and meanwhile follows the home language. */
  readonly puzzleLanguage: string;
  readonly pageLanguage: string;
  /** The player began in this language. It is stored when they first open a puzzle in another. */
  readonly homeLanguage: string;
  /** These games are no longer explained unasked. With `leads` among them, Griddle no longer says where to look next. */
  readonly learned: readonly string[];
  /** This many games were stored when a backup was last made or offered. */
  readonly gamesAtBackup: number;
  /** A way to keep the games safe has been offered on these occasions. */
  readonly offered: readonly string[];
}

const USUAL: Preferences = {
  theme: "system",
  highContrast: false,
  sound: false,
  relaxed: false,
  posting: true,
  marks: true,
  name: "",
  size: USUAL_SIZE,
  level: 0,
  puzzleLanguage: "",
  pageLanguage: "",
  homeLanguage: "",
  learned: [],
  gamesAtBackup: 0,
  offered: [],
};
const CHOICES: Readonly<Record<string, readonly unknown[]>> = { theme: THEMES, size: SIZES, level: LEVELS };

export interface Settings {
  /** A view that reads this is redrawn when a setting changes. `peek` reads it without that. */
  readonly value: Preferences;
  peek(): Preferences;
  change(changes: Partial<Preferences>): void;
  markLearned(lesson: Game | "leads"): void;
}

export function createSettings(store: SafeStore): Settings {
  const stored = store.watch(KEY);
  const current = computed(() => readPreferences(stored.value));
  const change = (changes: Partial<Preferences>): void =>
    void store.set(KEY, JSON.stringify({ ...current.peek(), ...changes }));
  return {
    get value() {
      return current.value;
    },
    peek: () => current.peek(),
    change,
    markLearned(lesson) {
      const { learned } = current.peek();
      if (!learned.includes(lesson)) change({ learned: [...learned, lesson] });
    },
  };
}

/** A value of the wrong kind counts as the usual one. Settings from a newer version pass through unharmed. */
function readPreferences(json: string = "{}"): Preferences {
  try {
    const values: Record<string, unknown> = { ...JSON.parse(json) };
    for (const [name, usual] of Object.entries(USUAL)) {
      const fits = CHOICES[name]?.includes(values[name]) ?? values[name]?.constructor === usual.constructor;
      if (!fits) values[name] = usual;
    }
    return values as unknown as Preferences;
  } catch {
    return USUAL;
  }
}
