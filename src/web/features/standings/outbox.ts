/** Finished dailies wait here, in the store, until the server has taken them. It knows no browser. */
import { signal } from "@preact/signals";
import { v4 as uuid } from "uuid";
import type { Move } from "../../../core/moves.ts";
import { seededRandom } from "../../../core/random.ts";
import { type Daily, type DailyId, resultsName } from "../../../play/puzzle.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import { OUTBOX, POSTED_KEY } from "../../../saves/store.ts";
import { type Answer, LONGEST_WAIT_MS } from "../../platform/server.ts";
import type { Clock } from "../../session/clock.ts";
import { type QueueParts, queueResult } from "../../session/result-queue.ts";

export interface OutboxParts extends QueueParts {
  readonly clock: Clock;
  /** This rejects if there is no answer. */
  post(body: string): Promise<Answer>;
  /** This is told once of a result that the server does not count, as its puzzle for that day is another. */
  onOtherPuzzle(id: DailyId): void;
}

/** This key holds the time before which the server wants no more posts, so that every tab and reload keeps to it. */
const NOT_BEFORE_KEY = `${KEY_PREFIX}post-after`;
const POSTS_REMEMBERED = 60;
const RETRY_MS = 30_000;
const DAY_MS = 86_400_000;
/** These statuses say that the result itself is at fault, so sending it again cannot help. */
const REFUSED_FOR_GOOD = [400, 413, 422];
/** The server has another puzzle for the result's day. It may only be waiting for its update, so later pages try again. */
const UNKNOWN_PUZZLE = 409;
const UNKNOWN_PUZZLE_KEPT_MS = 7 * DAY_MS;

export class Outbox {
  /** The server's answers to this page's posts are kept by `resultsName`. */
  readonly answers = signal<Readonly<Record<string, unknown>>>({});
  /** This is true if the last attempt left results waiting. */
  readonly heldUp = signal(false);
  private readonly parts: OutboxParts;
  /** This page has stopped trying these keys. */
  private readonly unknown = new Set<string>();
  private sending = Promise.resolve();
  private cancelRetry = (): void => {};

  constructor(parts: OutboxParts) {
    this.parts = parts;
  }

  isWaiting(daily: Daily): boolean {
    return this.parts.mayPost() && this.waitingKeys().includes(OUTBOX + resultsName(daily));
  }

  countWaiting(): number {
    return this.parts.mayPost() ? this.waitingKeys().length : 0;
  }

  /** Tells whether this browser's player posted a daily lately. A game from a backup may have been another player's. */
  wasPosted(daily: Daily): boolean {
    return this.postedNames().includes(resultsName(daily));
  }

  add(daily: Daily, moves: readonly Move[]): Promise<void> {
    queueResult(this.parts, daily, moves);
    return this.send();
  }

  /** Sends what is waiting, and sets a time to try again if any is left. */
  send(): Promise<void> {
    this.sending = this.sending.then(async () => {
      this.cancelRetry();
      if (!this.parts.mayPost()) return;
      for (const key of this.waitingKeys())
        if (this.timeToWait() === 0) await this.sendOne(key).catch(() => {});
      this.heldUp.value = this.waitingKeys().length > 0;
      if (this.heldUp.peek())
        this.cancelRetry = this.parts.clock.after(this.timeToWait() || RETRY_MS, () => this.send());
    });
    return this.sending;
  }

  private waitingKeys(): string[] {
    return this.parts.store.keys().filter((key) => key.startsWith(OUTBOX) && !this.unknown.has(key));
  }

  private postedNames(): string[] {
    return this.parts.store.get(POSTED_KEY)?.split(" ") ?? [];
  }

  /** A stored wait that is longer than any that is asked for means that the device's clock has been set back. */
  private timeToWait(): number {
    const wait = Number(this.parts.store.get(NOT_BEFORE_KEY)) - this.parts.clock.time();
    return wait > 0 && wait <= LONGEST_WAIT_MS ? wait : 0;
  }

  private async sendOne(key: string): Promise<void> {
    const { store, clock, post } = this.parts;
    const text = store.get(key);
    if (text === undefined) return;
    const { status, retryAfter, body } = await post(withPlaying(key, text));
    if (status === 200) {
      const name = key.slice(OUTBOX.length);
      this.answers.value = { ...this.answers.peek(), [name]: body };
      store.set(POSTED_KEY, [...new Set([name, ...this.postedNames()])].slice(0, POSTS_REMEMBERED).join(" "));
      store.remove(key);
    } else if (status === UNKNOWN_PUZZLE) {
      this.unknown.add(key);
      const sent = JSON.parse(text) as DailyId & { readonly refusedAt?: number };
      if (sent.refusedAt === undefined) this.parts.onOtherPuzzle(sent);
      const result = { refusedAt: clock.time(), ...sent };
      if (clock.time() - result.refusedAt > UNKNOWN_PUZZLE_KEPT_MS) store.remove(key);
      else store.set(key, JSON.stringify(result));
    } else if (REFUSED_FOR_GOOD.includes(status)) store.remove(key);
    else if (retryAfter > 0)
      store.set(NOT_BEFORE_KEY, String(clock.time() + Math.min(retryAfter * 1000, LONGEST_WAIT_MS)));
  }
}

/** Releases 1 and 2 gave a waiting result no id. One that follows from its log is the same in every browser that restores it. */
function withPlaying(key: string, text: string): string {
  const log = /"moves":\[.*\]/.exec(text)?.[0];
  if (!log || text.includes('"playing"')) return text;
  const draw = seededRandom(key + log);
  return text.replace(
    "{",
    `{"playing":"${uuid({ random: Uint8Array.from({ length: 16 }, () => draw(256)) })}",`,
  );
}
