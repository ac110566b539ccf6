import { computed } from "@preact/signals";
import { LEVELS } from "../../cheatle/puzzle.ts";
import { SIZES, USUAL_SIZE } from "../../griddle/puzzle.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { store } from "./store.ts";

const KEY = `${KEY_PREFIX}settings`;

export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly highContrast: boolean;
  readonly sound: boolean;
  readonly relaxed: boolean;
  readonly posting: boolean;
  /** Whether Griddle marks what the counts have ruled out. */
  readonly marks: boolean;
  /** What the player calls themselves in a challenge. Their first nickname in a group fills it, if it is empty. */
  readonly name: string;
  readonly size: number;
  /** The level of a practice Cheatle, or 0 for any. */
  readonly level: number;
  /** The codes that were chosen with the switch. Each is empty until then, and follows the home language. */
  readonly puzzleLanguage: string;
  readonly pageLanguage: string;
  /** The language that the player began in, kept from when they first open a puzzle in another. */
  readonly homeLanguage: string;
  /** The games, and the marks, that are no longer explained unasked. */
  readonly learned: readonly string[];
  /** How many games were stored when a backup was last made or offered. */
  readonly gamesAtBackup: number;
  /** The occasions on which keeping the games safe has been offered. */
  readonly offered: readonly string[];
}

const USUAL: Settings = {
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

const stored = computed(() => {
  store.version.value;
  return store.get(KEY);
});

/** A value of the wrong kind counts as the usual one. Settings from a newer version pass through unharmed. */
export const settings = computed((): Settings => {
  try {
    const values: Record<string, unknown> = { ...JSON.parse(stored.value ?? "{}") };
    for (const [name, usual] of Object.entries(USUAL)) {
      const fits = CHOICES[name]?.includes(values[name]) ?? values[name]?.constructor === usual.constructor;
      if (!fits) values[name] = usual;
    }
    return values as unknown as Settings;
  } catch {
    return USUAL;
  }
});

export function changeSettings(changes: Partial<Settings>): void {
  store.set(KEY, JSON.stringify({ ...settings.peek(), ...changes }));
}
