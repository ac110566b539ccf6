/** A safe store keeps in memory whatever the browser's storage will not take, so that play never stops. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { KEY_PREFIX } from "../../saves/save.ts";
import type { KeyValueStore } from "../../saves/store.ts";

/** This is the part of localStorage that is used. Any of it may throw, and so may getting it. */
export interface UnsafeStorage {
  readonly length?: number;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export class SafeStore implements KeyValueStore {
  /** The version rises whenever something stored changes. */
  readonly version = signal(0);
  /** This turns true once the storage has refused anything. */
  readonly failed = signal(false);
  private readonly storage: () => UnsafeStorage;
  private readonly unsaved = new Map<string, string>();

  constructor(storage: () => UnsafeStorage) {
    this.storage = storage;
  }

  /** The size changes whenever a key comes or goes. It counts other sites' keys too, but lists none. */
  get size(): number {
    return (this.attempt((storage) => storage.length) ?? 0) + this.unsaved.size;
  }

  keys(): string[] {
    // `Object.keys` asks the storage about each key again, which takes three times as long.
    const stored = this.attempt(Object.getOwnPropertyNames) ?? [];
    const all = this.unsaved.size > 0 ? [...new Set([...stored, ...this.unsaved.keys()])] : stored;
    return all.filter((key) => key.startsWith(KEY_PREFIX));
  }

  get(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Gives a key's value as a signal, which changes only when that value does. */
  watch(key: string): ReadonlySignal<string | undefined> {
    return computed(() => {
      this.version.value;
      return this.get(key);
    });
  }

  set(key: string, value: string, quietly?: boolean): boolean {
    this.unsaved.set(key, value);
    const saved = this.attempt((storage) => {
      storage.setItem(key, value);
      return this.unsaved.delete(key);
    });
    if (!quietly) this.announce();
    return saved ?? false;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(key));
    this.announce();
  }

  /** Keeps what can be worked out again, or forgets it. A storage that has no room for it has failed nobody. */
  note(key: string, value: string | undefined): void {
    if (this.get(key) === value) return;
    try {
      this.storage().removeItem(key);
      if (value) this.storage().setItem(key, value);
    } catch {}
  }

  /** What another tab has stored is newer than what this one failed to. */
  writtenElsewhere(key: string): void {
    this.unsaved.delete(key);
  }

  announce(): void {
    this.version.value = this.version.peek() + 1;
  }

  private attempt<Value>(work: (storage: UnsafeStorage) => Value): Value | undefined {
    try {
      return work(this.storage());
    } catch {
      // The signal is set later, since this may be a read inside a computed value, where none may be set.
      void Promise.resolve().then(() => {
        this.failed.value = true;
      });
      return undefined;
    }
  }
}
