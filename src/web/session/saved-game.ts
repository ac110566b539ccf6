/** Keeps one game's progress and its stored save the same, whatever other tabs do to the save. */
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Day } from "../../core/day.ts";
import { fingerprint } from "../../core/hash.ts";
import { logMove, timePlayed, wordsLogged } from "../../core/moves.ts";
import {
  type GameState,
  isRelaxed,
  isWin,
  notesOf,
  type Puzzle,
  play,
  type Result,
  recordOf,
  replay,
  resultOf,
  startGame,
} from "../../play/game.ts";
import { isDaily, withoutWords } from "../../play/puzzle.ts";
import { mergeSaves, withStars } from "../../saves/merge.ts";
import { decodeSave, encodeSave, type Save, saveKey, type Unreadable } from "../../saves/save.ts";
import { type KeyValueStore, markUnsynced, setAside } from "../../saves/store.ts";
import type { Clock } from "./clock.ts";

/** Progress is a game as the page holds it. */
export interface Progress<State extends GameState = GameState> {
  readonly state: State;
  /** The result is fixed when the game ends. It outlives the log, which an old game may have given up. */
  readonly result: Result | undefined;
  readonly begun: Day | undefined;
  /** These words were found after the end. */
  readonly extra: readonly string[];
  readonly revealed: boolean;
}

export interface SavingParts {
  readonly clock: Clock;
  readonly store: KeyValueStore;
  /** This names one more playing of a board that is no daily, which has a save of its own. */
  readonly again?: string | null;
  /** These words are left out of the puzzle. */
  readonly withheld: ReadonlySet<string>;
  /** These words are refused unless they are goals, but a daily's log that has one still counts it. */
  readonly withdrawn?: ReadonlySet<string>;
  /** This is told when the key held something that could not be used, and the game starts afresh. */
  onSetAside(reason: Unreadable): void;
  /** This is told only in the tab in which the game ends. */
  onEnd(state: GameState): void;
}

export function freshProgress(puzzle: Puzzle, relaxed: boolean = false): Progress {
  return {
    state: startGame(puzzle, { relaxed }),
    result: undefined,
    begun: undefined,
    extra: [],
    revealed: false,
  };
}

/** Gives every word found, before the end and after it. */
export function wordsFound({ state, extra }: Progress): string[] {
  return [...state.found, ...extra];
}

/** Tells whether a goal is still hidden, and can still be looked for. */
export function hasMoreToFind(progress: Progress): boolean {
  const { state, result, revealed } = progress;
  const { goals, goalsReached } = recordOf(state);
  const reached = goalsReached(state.puzzle, wordsFound(progress));
  return !revealed && !(result && isWin(result)) && reached.length < goals(state.puzzle).length;
}

/** A board that is played again has a key of its own. Erasing the first save would not do, as sync would bring it back. */
export function keyOfGame(puzzle: Puzzle, again?: string | null): string {
  return saveKey(
    again && !isDaily(puzzle) ? { ...puzzle, lexicon: fingerprint(puzzle.lexicon + again) } : puzzle,
  );
}

export class SavedGame {
  readonly key: string;
  /** The puzzle has none of the withheld words. */
  readonly puzzle: Puzzle;
  private readonly parts: SavingParts;
  /** A board that is no daily is the same in every edition. */
  private readonly edition: number;
  private readonly current: Signal<Progress>;
  /** `current` agrees with this stored text. */
  private stored: string | undefined;
  /** This is set when the key holds something unreadable and there was no room to move it. */
  private keyIsTaken = false;

  constructor(puzzle: Puzzle, parts: SavingParts) {
    this.puzzle = withoutWords(puzzle, parts.withheld);
    this.parts = parts;
    this.edition = isDaily(puzzle) ? puzzle.edition : 1;
    this.key = keyOfGame(puzzle, parts.again);
    this.current = signal(freshProgress(this.puzzle));
    this.read();
  }

  get progress(): ReadonlySignal<Progress> {
    return this.current;
  }

  /** Takes in whatever another tab, a sync, a restore or an erase has done. */
  read(): Progress {
    const text = this.parts.store.get(this.key);
    if (text !== this.stored) {
      const mine = this.stored;
      this.stored = text;
      if (text === undefined) this.current.value = freshProgress(this.puzzle);
      else this.adopt(text, mine);
    }
    return this.current.peek();
  }

  write(changed: Progress): void {
    const { store, clock } = this.parts;
    const before = this.current.peek();
    const progress = { ...changed, begun: changed.begun ?? clock.today() };
    this.keep(this.saveOf(progress));
    markUnsynced(store, this.key);
    this.current.value = progress;
    if (!before.result && progress.result) this.parts.onEnd(progress.state);
  }

  /** Stores the game as if it had been paused at this time. The next move overwrites that, so the log does not grow. */
  noteTime(at: number): void {
    const save = this.saveOf(this.current.peek());
    this.keep({ ...save, moves: logMove(save.moves, { at, pause: true }) });
  }

  private saveOf({ state, result, extra, revealed, begun }: Progress): Save {
    const { clock } = this.parts;
    const save = {
      edition: this.edition,
      begun: begun ?? clock.today(),
      relaxed: isRelaxed(state),
      revealed,
      result,
      moves: state.moves,
      extra,
      savedAt: isDaily(this.puzzle) ? 0 : clock.time(),
      par: notesOf(this.puzzle).par,
      occasion: notesOf(this.puzzle).occasion,
    };
    return withStars(save, this.puzzle);
  }

  private keep(save: Save): void {
    if (this.keyIsTaken) return;
    this.stored = encodeSave(save);
    this.parts.store.set(this.key, this.stored);
  }

  private adopt(text: string, before: string = ""): void {
    const [theirs, mine] = [this.saveIn(text), this.saveIn(before)];
    if (typeof theirs === "string") {
      this.stored = undefined;
      this.keyIsTaken = !setAside(this.parts.store, this.key);
      if (this.keyIsTaken) this.stored = text;
      this.parts.onSetAside(theirs);
      return;
    }
    // Storage reaches other tabs a moment late, so one may have written over a move that it had not seen.
    const save = typeof mine === "string" ? theirs : mergeSaves(mine, theirs, this.puzzle);
    const progress = this.progressOf(save);
    // A game that had ended already did not end here.
    if (save.result) this.current.value = progress;
    if (encodeSave(save) !== encodeSave(theirs) || (!save.result && save.extra.length > 0))
      this.write(progress);
    else this.current.value = progress;
  }

  /** A log that is not a legal game of this puzzle counts as damaged. */
  private saveIn(text: string): Save | Unreadable {
    const save = decodeSave(this.puzzle.game, text);
    if (typeof save === "string") return save;
    if (save.edition > this.edition) return "newer";
    return isLegal(this.puzzle, save, this.parts) ? save : "damaged";
  }

  private progressOf(save: Save): Progress {
    // Words that another copy of an unfinished game had found are played now.
    const carried = save.result ? [] : save.extra.map((word) => ({ at: timePlayed(save), word }));
    // A log from before a word was withheld goes on without that word, and without any hint that only it paid for.
    const state = [...save.moves, ...carried].reduce(
      (before, move) => {
        const outcome = play(before, move);
        return outcome.ok ? outcome.state : before;
      },
      startGame(this.puzzle, save),
    );
    const result = save.result ?? (state.over ? resultOf(state) : undefined);
    const isLeftOver = (word: string): boolean =>
      !this.parts.withheld.has(word) && !state.found.includes(word);
    return {
      state,
      result,
      begun: save.begun,
      // Carried words may end the game, and those that come too late for it are kept as found after the end.
      extra: result ? save.extra.filter(isLeftOver) : [],
      revealed: save.revealed && Boolean(save.result),
    };
  }
}

/** A log from before a word was withheld cannot be checked without that word, so it is trusted. */
export function isLegal(
  puzzle: Puzzle,
  save: Save,
  { withheld, withdrawn }: Pick<SavingParts, "withheld" | "withdrawn">,
): boolean {
  return (
    replay(startGame(puzzle, save), save.moves).ok ||
    wordsLogged(save).some((word) => withheld.has(word) || withdrawn?.has(word))
  );
}
