/** What a page and its puzzle worker say to each other. */
import type { BoardOfWords } from "../../cheatle/make/boards.ts";
import type { Fault } from "../../core/input-error.ts";
import type { Edition, Labels } from "../../languages/editions.ts";
import type { Game, Puzzle } from "../../play/game.ts";
import type { DailyId, Kind } from "../../play/puzzle.ts";

export type PuzzleRequest = { readonly edition: Edition } & (
  | { readonly daily: DailyId }
  | { readonly practice: Kind; readonly seed: string }
  /** `board` is as it was typed. */
  | { readonly solve: Game; readonly board: string }
);

export interface MakeRequest {
  readonly edition: Edition;
  readonly make: readonly string[];
  readonly seed: string;
  readonly labels: Labels;
}

export type AnswerTo<Request> = Request extends MakeRequest ? BoardOfWords[] : Puzzle;

/** Each message comes with a port for its reply. */
export interface WorkerMessage {
  readonly request: PuzzleRequest | MakeRequest;
  /** The edition's words. */
  readonly packed: string;
}

export type WorkerReply =
  | { readonly answer: Puzzle | BoardOfWords[] }
  | { readonly message: string; readonly fault: Fault | undefined };
