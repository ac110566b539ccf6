/** One puzzle being played in this tab: its moves, its clock, and its share in the other tabs' lives. */
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { TIME_LIMIT } from "../../cheatle/rules.ts";
import { type Action, timePlayed } from "../../core/moves.ts";
import { play, type Refusal, refuseWord, resultOf, type StateOf } from "../../play/game.ts";
import { isDaily, type Puzzle } from "../../play/puzzle.ts";
import { KEY_PREFIX } from "../../play/save.ts";
import { postResult } from "../standings/outbox.ts";
import { randomId } from "../storage/random-id.ts";
import { settings } from "../storage/settings.ts";
import { shelf, shelfVersion } from "../storage/shelf.ts";
import { freshProgress, type Progress, wordsFound } from "./progress.ts";
import { SavedGame } from "./saved-game.ts";

/** Whichever tab wrote this key last is the one whose clock runs. */
const PLAYING_KEY = `${KEY_PREFIX}playing`;
const TICK_MS = 200;

export class Session<Of extends Puzzle = Puzzle> {
  readonly puzzle: Of;
  readonly progress: ReadonlySignal<Progress<StateOf<Of>>>;
  /** Whole seconds of play. */
  readonly seconds: ReadonlySignal<number>;
  readonly running: ReadonlySignal<boolean>;
  private readonly saved: SavedGame;
  /** While the clock runs, the reading of `performance.now` at which it would have shown nothing played. */
  private readonly zero = signal<number | undefined>(undefined);
  private readonly ticks = signal(0);

  constructor(puzzle: Of) {
    this.puzzle = puzzle;
    this.saved = new SavedGame(puzzle);
    this.progress = this.saved.progress as ReadonlySignal<Progress<StateOf<Of>>>;
    this.running = computed(() => this.zero.value !== undefined);
    this.seconds = computed(() => {
      this.ticks.value;
      return Math.floor(this.elapsed() / 1000);
    });
  }

  get key(): string {
    return this.saved.key;
  }

  /** Listens to the page and to other tabs until the returned function is called. */
  attach(): () => void {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(
      name: Name,
      run: (event: WindowEventMap[Name]) => void,
    ): void => addEventListener(name, run, listening);
    on("pagehide", () => this.pause());
    on("beforeunload", () => this.pause());
    on("storage", ({ key }) => {
      if (key === PLAYING_KEY) this.yieldToOtherTab();
      if (key === this.key) this.catchUp();
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(), listening);
    // Put off to a microtask, so that a restore or an erase is seen whole.
    const unsubscribe = shelfVersion.subscribe(() => queueMicrotask(() => this.catchUp()));
    const ticker = setInterval(() => this.tick(), TICK_MS);
    return () => {
      this.pause();
      listening.abort();
      unsubscribe();
      clearInterval(ticker);
    };
  }

  resume(): void {
    const { result, begun, state } = this.catchUp();
    if (result || this.running.peek()) return;
    shelf.set(PLAYING_KEY, randomId());
    // Cheatle begins with Play, and the pause at 0 is its record. Griddle begins with its first word.
    if (!begun && state.game === "cheatle") {
      this.commit(freshProgress(this.puzzle, settings.peek().relaxed), { pause: true });
    }
    this.zero.value = performance.now() - timePlayed(state);
  }

  pause(): void {
    if (!this.running.peek()) return;
    const progress = this.catchUp();
    if (progress.begun && !progress.result) this.commit(progress, { pause: true });
    this.zero.value = undefined;
  }

  /** Makes a move now, or gives the reason that it is refused. */
  act(action: Action): Refusal | undefined {
    if (this.puzzle.game === "griddle") this.resume();
    const progress = this.catchUp();
    if (!progress.result) return this.commit(progress, action);
    if (!("word" in action) || progress.revealed) return "game-over";
    const refusal = refuseWord(this.puzzle, wordsFound(progress), action.word);
    if (!refusal) this.saved.write({ ...progress, extra: [...progress.extra, action.word] });
    return refusal;
  }

  reveal(): void {
    this.saved.write({ ...this.catchUp(), revealed: true });
  }

  /** Griddle's other tab is writing its move at this very moment, and no clock is worth a race with that. */
  private yieldToOtherTab(): void {
    if (this.puzzle.game === "cheatle") this.pause();
    else this.zero.value = undefined;
  }

  private elapsed(): number {
    const zero = this.zero.value;
    const logged = timePlayed(this.progress.value.state);
    return zero === undefined ? logged : Math.max(logged, Math.floor(performance.now() - zero));
  }

  private timeIsUp({ state }: Progress): boolean {
    return state.game === "cheatle" && !state.relaxed && this.elapsed() >= TIME_LIMIT;
  }

  private tick(): void {
    if (!this.running.peek()) return;
    if (this.timeIsUp(this.progress.peek())) this.pause();
    this.ticks.value++;
  }

  /** Reads the save again, and sets the clock by it if another tab has played further. */
  private catchUp(): Progress {
    const before = this.progress.peek();
    const progress = this.saved.read();
    const zero = this.zero.peek();
    if (zero !== undefined && progress !== before) {
      const stopped = progress.result || !progress.begun;
      this.zero.value = stopped ? undefined : Math.min(zero, performance.now() - timePlayed(progress.state));
    }
    return progress;
  }

  private commit(progress: Progress, action: Action): Refusal | undefined {
    const late = untracked(() => this.timeIsUp(progress));
    const move = late
      ? { at: TIME_LIMIT, finish: true as const }
      : { at: untracked(() => this.elapsed()), ...action };
    const outcome = play(progress.state, move);
    if (!outcome.ok) return outcome.refusal;
    const { state } = outcome;
    this.saved.write({ ...progress, state, result: state.over ? resultOf(state) : undefined });
    if (state.over) {
      this.zero.value = undefined;
      if (isDaily(state.puzzle) && !(state.game === "cheatle" && state.relaxed))
        postResult(state.puzzle, state.moves);
    }
    return late ? "time-up" : undefined;
  }
}
