/** `hint` is an index into the puzzle's top words. */
export type Action =
  | { readonly word: string }
  | { readonly hint: number }
  | { readonly pause: true }
  | { readonly finish: true };

/** `at` is whole milliseconds of play. */
export type Move = { readonly at: number } & Action;

/** Every game's state has the log that makes it, and tells whether that log is complete. */
export interface Logged {
  readonly moves: readonly Move[];
  readonly over: boolean;
}

export type Outcome<State, Refusal> =
  { readonly ok: true; readonly state: State } | { readonly ok: false; readonly refusal: Refusal };

export type Replayed<State, Refusal> =
  | { readonly ok: true; readonly state: State }
  | { readonly ok: false; readonly refusal: Refusal; readonly index: number };

export type LogRefusal = "bad-move" | "game-over" | "bad-time";
export type WordRefusal = "too-short" | "not-on-board" | "not-a-word" | "already-found";

export function timePlayed({ moves }: Pick<Logged, "moves">): number {
  return moves.at(-1)?.at ?? 0;
}

export function wordsLogged({ moves }: Pick<Logged, "moves">): string[] {
  return moves.flatMap((move) => ("word" in move ? [move.word] : []));
}

/** Makes the checks that come before any game's own. */
export function refuseToLog(state: Logged, move: Move): LogRefusal | undefined {
  if (!isOneAction(move)) return "bad-move";
  if (state.over) return "game-over";
  if (!Number.isSafeInteger(move.at) || move.at < timePlayed(state)) return "bad-time";
  return undefined;
}

/** Callers with no type checker can pass anything. */
function isOneAction(move: Move): boolean {
  if (typeof move !== "object" || move === null) return false;
  if (["word", "hint", "pause", "finish"].filter((action) => action in move).length !== 1) return false;
  if ("word" in move) return typeof move.word === "string" && !/\p{Lu}/u.test(move.word);
  if ("hint" in move) return Number.isInteger(move.hint);
  return ("pause" in move ? move.pause : move.finish) === true;
}

/** Pauses in a row collapse into the last, so leaving a page again and again never grows the log. */
export function logMove(moves: readonly Move[], move: Move): readonly Move[] {
  const last = moves.at(-1);
  const replacesLast = last !== undefined && "pause" in last && "pause" in move;
  return [...(replacesLast ? moves.slice(0, -1) : moves), move];
}
