/** Opens the games' histories by their checkpoint where it holds, and keeps it true. It knows no browser. */
import type { Day } from "../../core/day.ts";
import { fingerprint } from "../../core/hash.ts";
import {
  checkpointIn,
  type Histories,
  historiesFrom,
  historiesOf,
  relist,
  type Summary,
  summarise,
} from "../../saves/checkpoint.ts";
import type { Readable } from "../../saves/collection.ts";
import { PLAYING_KEY, POSTED_KEY, STREAKS } from "../../saves/store.ts";
import type { SafeStore } from "./safe-store.ts";

export interface OpenedHistories {
  readonly histories: Histories;
  /** Reads all that the checkpoint stood in for, and renews it. The store announces a change if it was out. */
  check(): void;
}

/** Gives a view of a store that lists its keys once at most, and only if it must. */
function listedOnce(store: SafeStore): Readable {
  let keys: string[] | undefined;
  return { keys: () => (keys ??= store.keys()), get: (key) => store.get(key) };
}

export function openHistories(store: SafeStore, language: string, today: Day): OpenedHistories {
  const key = STREAKS + language;
  // A new game may arrive just as a result leaves the outbox, but every release marks both playing and posting.
  const stamp = (): string =>
    fingerprint(
      `${store.size - (store.get(key) === undefined ? 0 : 1)} ${store.get(PLAYING_KEY)} ${store.get(POSTED_KEY)}`,
    );
  const keep = (summary: Summary | undefined): void =>
    store.note(key, summary && [JSON.stringify(summary.checkpoint), stamp(), ...summary.rest].join("\n"));

  const listed = listedOnce(store);
  const [text = "", stamped, ...rest] = store.get(key)?.split("\n") ?? [];
  const checkpoint = checkpointIn(text);
  const trusted = checkpoint && (stamped === stamp() ? { checkpoint, rest } : relist(listed, checkpoint));
  const summary = trusted ?? summarise(listed, language, today);
  keep(summary);
  return {
    histories: summary ? historiesFrom(summary, listed, language) : historiesOf(listed, language),
    check() {
      if (!trusted) return;
      const found = summarise(listedOnce(store), language, today);
      keep(found);
      if (JSON.stringify(found) !== JSON.stringify(trusted)) store.announce();
    },
  };
}
