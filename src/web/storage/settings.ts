import { computed } from "@preact/signals";
import * as v from "valibot";
import { SIZES, USUAL_SIZE } from "../../griddle/puzzle.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { store } from "./store.ts";

const KEY = `${KEY_PREFIX}settings`;

export const THEMES = ["system", "light", "dark"] as const;

/** Loose, so that settings from a newer version pass through unharmed. */
const SettingsSchema = v.looseObject({
  theme: v.fallback(v.picklist(THEMES), "system"),
  highContrast: v.fallback(v.boolean(), false),
  relaxed: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), false),
  posting: v.fallback(v.boolean(), true),
  size: v.fallback(v.picklist(SIZES), USUAL_SIZE),
  /** The games whose how-to-play is no longer offered unasked. */
  learned: v.fallback(v.array(v.string()), []),
  /** How many games were stored when a backup was last made or offered. */
  gamesAtBackup: v.fallback(v.number(), 0),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const stored = computed(() => {
  store.version.value;
  return store.get(KEY);
});

export const settings = computed((): Settings => {
  try {
    return v.parse(SettingsSchema, JSON.parse(stored.value ?? "{}"));
  } catch {
    return v.parse(SettingsSchema, {});
  }
});

export function changeSettings(changes: Partial<Settings>): void {
  store.set(KEY, JSON.stringify({ ...settings.peek(), ...changes }));
}
