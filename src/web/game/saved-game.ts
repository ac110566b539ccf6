import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { localDay } from "../../core/day.ts";
import { isDaily, type Puzzle } from "../../play/puzzle.ts";
import { decodeSave, encodeSave, saveKey, type Unreadable } from "../../play/save.ts";
import { prunePractice, setAside, shedLogs } from "../../play/shelf.ts";
import { notify } from "../shell/notices.tsx";
import { shelf } from "../storage/shelf.ts";
import { freshProgress, lagsBehind, type Progress, progressFrom, saveFrom } from "./progress.ts";

const SET_ASIDE: Readonly<Record<Unreadable, string>> = {
  damaged: "This game's save was damaged. It has been set aside, and the game starts afresh.",
  newer:
    "This game was saved by a newer Wordgrid, and that save has been set aside. Please update this copy.",
};

/** Keeps one game's progress and its stored save the same. */
export class SavedGame {
  readonly key: string;
  private readonly puzzle: Puzzle;
  private readonly current: Signal<Progress>;
  /** The stored text that `current` agrees with. */
  private stored: string | undefined;
  /** Set when the key holds something unreadable and there was no room to move it. */
  private keyIsTaken = false;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.key = saveKey({ ...puzzle, day: isDaily(puzzle) ? puzzle.day : undefined });
    this.current = signal(freshProgress(puzzle));
    this.read();
  }

  get progress(): ReadonlySignal<Progress> {
    return this.current;
  }

  /** Takes in whatever another tab, a restore or an erase has done. */
  read(): Progress {
    const text = shelf.get(this.key);
    if (text !== this.stored) {
      this.stored = text;
      if (text === undefined) this.current.value = freshProgress(this.puzzle);
      else this.adopt(text);
    }
    return this.current.peek();
  }

  write(progress: Progress): void {
    const before = this.current.peek();
    const begun = progress.begun ?? localDay(new Date());
    if (!this.keyIsTaken) {
      this.stored = encodeSave(saveFrom(progress, begun));
      shelf.set(this.key, this.stored);
    }
    this.current.value = { ...progress, begun };
    if (!before.begun && !isDaily(this.puzzle)) prunePractice(shelf);
    if (!before.result && progress.result) shedLogs(shelf);
  }

  private adopt(text: string): void {
    const save = decodeSave(this.puzzle.game, text);
    const theirs = typeof save === "object" ? progressFrom(this.puzzle, save) : undefined;
    const mine = this.current.peek();
    if (!theirs) {
      this.stored = undefined;
      this.keyIsTaken = !setAside(shelf, this.key);
      if (this.keyIsTaken) this.stored = text;
      notify("set-aside", SET_ASIDE[save === "newer" ? save : "damaged"]);
    } else if (lagsBehind(theirs, mine)) {
      // Storage reaches other tabs a moment late, so one may have logged its pause on a stale copy.
      this.write(mine);
    } else {
      this.current.value = theirs;
    }
  }
}
