/** A page and its puzzle worker send each other these messages. */
import type { BoardOfWords } from "../../cheatle/make/boards.ts";
import type { Fault } from "../../core/input-error.ts";
import type { Edition, Editions } from "../../languages/editions.ts";
import type { Game, Puzzle } from "../../play/game.ts";
import type { DailyId, KindAtLevel } from "../../play/puzzle.ts";
import type { NotedBoard } from "../../play/record.ts";

export type PuzzleRequest = {
  readonly edition: Edition;
} & (
  | {
      readonly daily: DailyId;
      /** This asks for the daily as a save has it, whatever the calendar says. */
      readonly saved?: NotedBoard;
    }
  | { readonly practice: KindAtLevel; readonly seed: string }
  /** `board` is as it was typed. */
  | { readonly solve: Game; readonly board: string }
);

export interface MakeRequest {
  readonly edition: Edition;
  readonly make: readonly string[];
  readonly seed: string;
}

export type AnswerTo<Request> = Request extends MakeRequest ? BoardOfWords[] : Puzzle;

/** Each message comes with a port for its reply. */
export interface WorkerMessage {
  readonly request: PuzzleRequest | MakeRequest;
  readonly editions: Editions;
  /** The words are the language's `Words`, as JSON. */
  readonly words: string;
  /** The calendar has only as much as the request needs. */
  readonly calendar: string;
}

export type WorkerReply =
  | { readonly answer: Puzzle | BoardOfWords[] }
  | { readonly message: string; readonly fault: Fault | undefined };
