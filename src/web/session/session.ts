/**
 * A session is one puzzle being played in one tab: its moves, and when its clock runs. It knows no browser. The page
 * gives it a clock and a store, and tells it of ticks and of changes to the store.
 */
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Action, timePlayed } from "../../core/moves.ts";
import {
  earnsStar,
  isRelaxed,
  type Puzzle,
  play,
  type Refusal,
  recordOf,
  resultOf,
  type StateOf,
} from "../../play/game.ts";
import { PLAYING_KEY } from "../../saves/store.ts";
import { Stopwatch } from "./clock.ts";
import { freshProgress, type Progress, SavedGame, type SavingParts, wordsFound } from "./saved-game.ts";

export interface SessionParts extends SavingParts {
  /** Gives text that differs at every call. */
  newId(): string;
}

/** A running clock is saved this often, so a crash gives back about this much time at most. */
const SAVE_TIME_EVERY_MS = 4000;

/** The games' views need only this of a game in play. */
export interface Session<Of extends Puzzle = Puzzle> {
  readonly puzzle: Of;
  readonly progress: ReadonlySignal<Progress<StateOf<Of>>>;
  /** The game has been played for this many whole seconds. */
  readonly seconds: ReadonlySignal<number>;
  readonly running: ReadonlySignal<boolean>;
  /** A game that begins with Play and can be paused has a limit, whether or not it is played relaxed. */
  readonly timeLimit: number | undefined;
  /** Starts the clock. `relaxed` matters only to a game that has not begun. */
  resume(relaxed?: boolean): void;
  pause(): void;
  /** Makes a move now, or gives the reason that it is refused. After the end, words are only collected. */
  act(action: Action): Refusal | undefined;
  reveal(): void;
}

/** A solo session is played by one player, by this device's clock, and is saved here. */
export class SoloSession<Of extends Puzzle = Puzzle> implements Session<Of> {
  readonly puzzle: Of;
  readonly progress: ReadonlySignal<Progress<StateOf<Of>>>;
  readonly seconds: ReadonlySignal<number>;
  readonly running: ReadonlySignal<boolean>;
  readonly timeLimit: number | undefined;
  private readonly parts: SessionParts;
  private readonly saved: SavedGame;
  private readonly stopwatch: Stopwatch;
  private readonly ticks = signal(0);
  private timeSaved = 0;

  constructor(puzzle: Of, parts: SessionParts) {
    this.parts = parts;
    this.timeLimit = recordOf(puzzle).timeLimitOf(puzzle);
    this.saved = new SavedGame(puzzle, parts);
    this.puzzle = this.saved.puzzle as Of;
    this.stopwatch = new Stopwatch(parts.clock);
    this.progress = this.saved.progress as ReadonlySignal<Progress<StateOf<Of>>>;
    this.running = computed(() => this.stopwatch.running);
    this.seconds = computed(() => {
      this.ticks.value;
      return Math.floor(this.stopwatch.read(timePlayed(this.progress.value.state)) / 1000);
    });
  }

  resume(relaxed: boolean = false): void {
    const { result, begun, state } = this.catchUp();
    if (result || this.running.peek()) return;
    this.parts.store.set(PLAYING_KEY, this.parts.newId());
    // A timed game begins with Play, which is logged as a pause at 0. Any other begins with its first word.
    if (!begun && this.timeLimit) this.commit(freshProgress(this.puzzle, relaxed), { pause: true });
    this.timeSaved = timePlayed(state);
    this.stopwatch.run(timePlayed(state));
  }

  pause(): void {
    if (!this.running.peek()) return;
    const progress = this.catchUp();
    if (progress.begun && !progress.result) this.commit(progress, { pause: true });
    this.stopwatch.stop();
  }

  act(action: Action): Refusal | undefined {
    if ("word" in action && this.parts.withdrawn?.has(action.word) && !earnsStar(this.puzzle, action.word))
      return "not-a-word";
    if (!this.timeLimit) this.resume();
    const progress = this.catchUp();
    if (!progress.result) return this.commit(progress, action);
    if (!("word" in action) || progress.revealed) return "game-over";
    const refusal = recordOf(this.puzzle).refuseWord(this.puzzle, wordsFound(progress), action.word);
    if (!refusal) this.saved.write({ ...progress, extra: [...progress.extra, action.word] });
    return refusal;
  }

  reveal(): void {
    this.saved.write({ ...this.catchUp(), revealed: true });
  }

  /** The page calls this a few times a second. */
  tick(): void {
    if (!this.running.peek() || !this.timeLimit) return;
    // Past the limit, `commit` logs this pause as the finish.
    if (this.timeIsUp(this.progress.peek())) this.pause();
    else if (this.elapsed() >= this.timeSaved + SAVE_TIME_EVERY_MS) {
      this.catchUp();
      this.timeSaved = this.elapsed();
      if (this.running.peek()) this.saved.noteTime(this.timeSaved);
    }
    this.ticks.value++;
  }

  /** The page calls this when another tab has written a key, or with no key when anything may have changed. */
  storeChanged(key: string = this.saved.key): void {
    if (key === this.saved.key) this.catchUp();
    if (key !== PLAYING_KEY) return;
    // An untimed game's other tab is writing its move just now, and logging a pause here could overwrite it.
    if (this.timeLimit) this.pause();
    else this.stopwatch.stop();
  }

  private elapsed(): number {
    return untracked(() => this.stopwatch.read(timePlayed(this.progress.value.state)));
  }

  private timeIsUp({ state }: Progress): boolean {
    return this.timeLimit !== undefined && !isRelaxed(state) && this.elapsed() >= this.timeLimit;
  }

  /** Reads the save again, and sets the clock by it if another tab has played further. */
  private catchUp(): Progress {
    const before = this.progress.peek();
    const progress = this.saved.read();
    if (this.running.peek() && progress !== before) {
      if (progress.result || !progress.begun) this.stopwatch.stop();
      else this.stopwatch.run(timePlayed(progress.state));
    }
    return progress;
  }

  /** Whatever comes after the time limit ends the game at the limit instead. */
  private commit(progress: Progress, action: Action): Refusal | undefined {
    const late = this.timeIsUp(progress);
    const move = late
      ? { at: this.timeLimit ?? 0, finish: true as const }
      : { at: this.elapsed(), ...action };
    const outcome = play(progress.state, move);
    if (!outcome.ok) return outcome.refusal;
    const { state } = outcome;
    this.saved.write({ ...progress, state, result: state.over ? resultOf(state) : undefined });
    if (state.over) this.stopwatch.stop();
    return late ? "time-up" : undefined;
  }
}
