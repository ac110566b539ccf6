/** The session and the outbox are given their time by a clock, and a stopwatch times one game. */
import { signal } from "@preact/signals";
import type { Day } from "../../core/day.ts";

export interface Clock {
  /** Gives milliseconds from any start. Setting the device's clock does not move it. */
  now(): number;
  /** Gives milliseconds since 1970. */
  time(): number;
  /** Gives the player's own date. */
  today(): Day;
  /** Runs something later, and gives a way to cancel that. */
  after(milliseconds: number, run: () => void): () => void;
}

/** A stopwatch counts milliseconds of play. It never shows less than the log, which is given to each call. */
export class Stopwatch {
  private readonly clock: Clock;
  /** While the stopwatch runs, this is the clock's reading at which it would have shown nothing played. */
  private readonly zero = signal<number | undefined>(undefined);

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get running(): boolean {
    return this.zero.value !== undefined;
  }

  read(logged: number): number {
    const zero = this.zero.value;
    return zero === undefined ? logged : Math.max(logged, Math.floor(this.clock.now() - zero));
  }

  /** Runs on from the time logged, or from its own reading if that is later. */
  run(logged: number): void {
    this.zero.value = Math.min(this.zero.peek() ?? Number.POSITIVE_INFINITY, this.clock.now() - logged);
  }

  stop(): void {
    this.zero.value = undefined;
  }
}
