/** Keeps this browser's saves and the server's the same, in the background. It knows no browser. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { InputError } from "../../../core/input-error.ts";
import { LARGEST_SAVE, type SyncAnswer, SyncAnswerSchema } from "../../../protocol/sync.ts";
import { decodeSave, KEY_PREFIX, parseSaveKey, saveFromJson } from "../../../saves/save.ts";
import { type KeyValueStore, UNSYNCED_KEY } from "../../../saves/store.ts";
import { type Incoming, takeIn } from "../../../saves/take-in.ts";
import { type Answer, LONGEST_WAIT_MS } from "../../platform/server.ts";
import type { Clock } from "../../session/clock.ts";

export interface SyncerParts {
  readonly clock: Clock;
  readonly store: KeyValueStore;
  newId(): string;
  /** This rejects if there is no answer. */
  post(body: string): Promise<Answer>;
  /** Runs many writes so that the page sees them as one. */
  batch(writes: () => void): void;
}

const SYNC_KEY = `${KEY_PREFIX}sync`;

const StateSchema = v.object({
  /** The run changes whenever sync starts afresh, so that an exchange that was under way is dropped. */
  run: v.string(),
  /** Only dailies are sent until the player links a device or makes a recovery link. A state from release 2 has no scope. */
  scope: v.optional(v.picklist(["dailies", "all"])),
  cursor: v.optional(v.string()),
  /** While every save is being sent, in the order of their keys, this is the last key that has gone. */
  sentUpTo: v.optional(v.string()),
  /** The time is in milliseconds since 1970. */
  syncedAt: v.optional(v.number()),
  /** The server could not store the saves with these keys. */
  refused: v.optional(v.array(v.string()), []),
  /** These are true once the player has been shown their recovery link, and once they have copied or sent it. */
  linkMade: v.optional(v.boolean()),
  linkTaken: v.optional(v.boolean()),
});
export type SyncState = v.InferOutput<typeof StateSchema>;

/** This many bytes are within the 64 KB that the server takes, and that a browser sends for a page that is closing. */
const LARGEST_REQUEST = 56_000;
const REFUSALS_REMEMBERED = 20;
const RETRY_MS = 30_000;

function syncStateIn(store: KeyValueStore): SyncState | undefined {
  const text = store.get(SYNC_KEY);
  if (text === undefined) return undefined;
  try {
    return v.parse(StateSchema, JSON.parse(text));
  } catch {
    return { run: "", sentUpTo: "", refused: [] };
  }
}

export class Syncer {
  readonly status = signal<"idle" | "syncing" | "unreachable" | "no-room">("idle");
  private readonly parts: SyncerParts;
  /** The state is stored quietly, as a page with a long history is slow to redraw. Its readers follow this. */
  private readonly changes = signal(0);
  private syncing = Promise.resolve();
  private queued = false;
  private cancelTimer: (() => void) | undefined;
  private notBefore = Number.NEGATIVE_INFINITY;

  constructor(parts: SyncerParts) {
    this.parts = parts;
  }

  get state(): SyncState | undefined {
    this.changes.value;
    return syncStateIn(this.parts.store);
  }

  /** The saves with these keys have changed here since they were last sent. */
  get waiting(): string[] {
    return this.parts.store.get(UNSYNCED_KEY)?.match(/\S+/g)?.filter(this.inScope()) ?? [];
  }

  /** Turns sync on, or starts it again, by sending every save. */
  sendAll(changes: Partial<SyncState> = {}): Promise<void> {
    const { store, newId } = this.parts;
    store.set(UNSYNCED_KEY, "");
    this.keep({ ...this.state, run: newId(), sentUpTo: "", refused: [], ...changes });
    return this.sync();
  }

  /** Turns sync on for the dailies that change from now on. */
  startFromNow(): void {
    this.parts.store.set(UNSYNCED_KEY, "");
    this.keep({ run: this.parts.newId(), scope: "dailies", refused: [] });
  }

  turnOff(): void {
    if (!this.state) return;
    this.parts.store.remove(SYNC_KEY);
    this.parts.store.remove(UNSYNCED_KEY);
  }

  change(changes: Partial<SyncState>): void {
    const { state } = this;
    if (state) this.keep({ ...state, ...changes });
  }

  /** Sends what has changed here and takes in what has changed there. It never rejects: see `status`. */
  sync(): Promise<void> {
    if (this.queued) return this.syncing;
    this.queued = true;
    this.syncing = this.syncing.then(async () => {
      this.queued = false;
      const { clock } = this.parts;
      if (!this.state) return;
      if (clock.now() < this.notBefore) return this.syncIn(this.notBefore - clock.now());
      this.status.value = "syncing";
      try {
        await this.exchange();
        this.status.value = "idle";
        this.stopTimer();
      } catch (error) {
        this.status.value = error instanceof InputError ? "no-room" : "unreachable";
        if (this.status.peek() === "unreachable")
          this.syncIn(Math.max(0, this.notBefore - clock.now()) || RETRY_MS);
      }
    });
    return this.syncing;
  }

  private inScope(): (key: string) => boolean {
    const isForDailies = this.state?.scope === "dailies";
    return (key) => Boolean(isForDailies ? parseSaveKey(key)?.day : parseSaveKey(key));
  }

  private keep(state: SyncState): void {
    this.parts.store.set(SYNC_KEY, JSON.stringify(state), true);
    this.changes.value = this.changes.peek() + 1;
  }

  private stopTimer(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private syncIn(milliseconds: number): void {
    this.stopTimer();
    this.cancelTimer = this.parts.clock.after(milliseconds, () => {
      this.cancelTimer = undefined;
      return this.sync();
    });
  }

  private async exchange(): Promise<void> {
    const { store, clock, batch } = this.parts;
    const { run, sentUpTo, cursor: since } = this.state as SyncState;
    const isCurrent = (): boolean => this.state?.run === run;
    const unsent =
      sentUpTo === undefined
        ? []
        : store
            .keys()
            .filter((key) => key > sentUpTo)
            .filter(this.inScope());
    const queue = [...unsent.sort(), ...this.waiting];
    // Incoming saves are taken in at the end, since making room for a long history is slow and should be done once.
    const incoming = new Map<string, unknown>();
    let [cursor, done, more] = [since, 0, true];
    try {
      while (more || done < queue.length) {
        const request = nextRequest(store, queue, done);
        const answer = await this.ask(request.saves, cursor);
        if (!isCurrent()) return;
        if (answer.reset) return void this.sendAll({ cursor: undefined });
        for (const [key, save] of Object.entries(answer.saves)) incoming.set(key, save);
        [cursor, done, more] = [answer.cursor, request.end, answer.more];
        this.acknowledge(request, answer, done < unsent.length ? queue[done - 1] : undefined);
      }
    } finally {
      if (isCurrent() && cursor !== since) {
        batch(() => takeIn(store, readable(incoming)));
        this.change({ cursor });
      }
    }
    this.change({ syncedAt: clock.time() });
  }

  private async ask(saves: ReadonlyMap<string, string>, since: string | undefined): Promise<SyncAnswer> {
    const entries = Array.from(saves, ([key, text]) => `${JSON.stringify(key)}:${text}`);
    const { status, retryAfter, body } = await this.parts.post(
      `{"since":${JSON.stringify(since ?? null)},"saves":{${entries}}}`,
    );
    this.notBefore = this.parts.clock.now() + Math.min(retryAfter * 1000, LONGEST_WAIT_MS);
    // Only a damaged cursor makes a bad request.
    if (status === 400 && since) return { saves: {}, cursor: since, more: false, reset: true };
    return v.parse(SyncAnswerSchema, body);
  }

  /** A save that has changed again since it was sent goes on waiting. */
  private acknowledge(
    { read, saves, tooLarge }: Request,
    answer: SyncAnswer,
    sentUpTo: string | undefined,
  ): void {
    const { store } = this.parts;
    const waiting = this.waiting.filter((key) => !read.has(key) || read.get(key) !== store.get(key));
    store.set(UNSYNCED_KEY, waiting.map((key) => `${key} `).join(""), true);
    const earlier = this.state?.refused.filter((key) => !saves.has(key) && !tooLarge.includes(key)) ?? [];
    const refused = [...earlier, ...tooLarge, ...Object.keys(answer.refused ?? {})].slice(
      -REFUSALS_REMEMBERED,
    );
    this.change({ sentUpTo, refused });
  }
}

interface Request {
  /** This map has the text that was read under each key, even where it could not be sent. */
  readonly read: ReadonlyMap<string, string | undefined>;
  readonly saves: ReadonlyMap<string, string>;
  readonly tooLarge: readonly string[];
  /** The next request goes on from this place in the queue. */
  readonly end: number;
}

function nextRequest(store: KeyValueStore, queue: readonly string[], start: number): Request {
  const [read, saves, tooLarge] = [
    new Map<string, string | undefined>(),
    new Map<string, string>(),
    [] as string[],
  ];
  let [end, bytes] = [start, 0];
  for (; end < queue.length; end++) {
    const key = queue[end] as string;
    const [id, text] = [parseSaveKey(key), store.get(key)];
    // A damaged save might not even be JSON, and would spoil the request.
    if (id && text !== undefined && typeof decodeSave(id.game, text) === "object") {
      const size = bytesIn(`"${key}":${text},`);
      if (text.length > LARGEST_SAVE || size > LARGEST_REQUEST) tooLarge.push(key);
      else if (bytes + size > LARGEST_REQUEST) break;
      else {
        bytes += size;
        saves.set(key, text);
      }
    }
    read.set(key, text);
  }
  return { read, saves, tooLarge, end };
}

/** Gives the most bytes that the text can take in UTF-8. */
function bytesIn(text: string): number {
  return text.length + 2 * text.replace(/\p{ASCII}+/gu, "").length;
}

/** A newer version's saves stay on the server, for a newer version. */
function readable(saves: ReadonlyMap<string, unknown>): Incoming {
  return [...saves].flatMap(([key, json]) => {
    const id = parseSaveKey(key);
    const save = id && saveFromJson(id.game, json);
    return id && typeof save === "object" ? [[id, save] as const] : [];
  });
}
