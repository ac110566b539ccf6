/** Opens the games' histories by their checkpoint where it holds, and keeps it true. It knows no browser. */
import type { Day } from "../../core/day.ts";
import { checkpointOf, type Histories, historiesFrom, historiesOf } from "../../saves/checkpoint.ts";
import { STREAKS } from "../../saves/store.ts";
import type { SafeStore } from "./safe-store.ts";

export interface OpenedHistories {
  readonly histories: Histories;
  /** Reads all that the checkpoint stood in for, and renews it. The store announces a change if it was out. */
  check(): void;
}

export function openHistories(store: SafeStore, language: string, today: Day): OpenedHistories {
  const key = STREAKS + language;
  const keys = store.keys();
  const listed = { keys: () => keys, get: (each: string) => store.get(each) };
  const stored = store.get(key);
  const quick = stored && historiesFrom(stored, listed, language);
  if (!quick) {
    const histories = historiesOf(listed, language);
    store.note(key, checkpointOf(listed, histories, today));
    return { histories, check() {} };
  }
  const version = store.version.peek();
  const check = (): void => {
    // Once anything has changed, these keys are stale, and whoever still shows a history opens it again.
    if (store.version.peek() !== version) return;
    const renewed = checkpointOf(listed, historiesOf(listed, language), today);
    if (renewed === stored) return;
    store.note(key, renewed);
    store.announce();
  };
  return { histories: quick, check };
}
