/** `at` is whole milliseconds of play. `hint` is an index into the puzzle's top words. */
export type Move =
  | { readonly at: number; readonly word: string }
  | { readonly at: number; readonly hint: number }
  | { readonly at: number; readonly pause: true }
  | { readonly at: number; readonly finish: true };

/** What every game's state has: the log that makes it, and whether that log is complete. */
export interface Logged {
  readonly moves: readonly Move[];
  readonly over: boolean;
}

export type Outcome<State, Refusal> =
  | { readonly ok: true; readonly state: State }
  | { readonly ok: false; readonly refusal: Refusal };

export type Replayed<State, Refusal> =
  | { readonly ok: true; readonly state: State }
  | { readonly ok: false; readonly refusal: Refusal; readonly index: number };

export type LogRefusal = "game-over" | "bad-time";

export function timePlayed({ moves }: Logged): number {
  return moves.at(-1)?.at ?? 0;
}

/** The checks that come before any game's own. */
export function refuseToLog(state: Logged, move: Move): LogRefusal | undefined {
  if (state.over) return "game-over";
  if (!Number.isSafeInteger(move.at) || move.at < timePlayed(state)) return "bad-time";
  return undefined;
}

/** Pauses in a row collapse into the last, so leaving a page again and again never grows the log. */
export function logMove(moves: readonly Move[], move: Move): readonly Move[] {
  const last = moves.at(-1);
  const replacesLast = last !== undefined && "pause" in last && "pause" in move;
  return [...(replacesLast ? moves.slice(0, -1) : moves), move];
}

/** Plays a whole log through a game's move function: all of it, or the first refusal and its place. */
export function replayWith<State, Refusal>(
  play: (state: State, move: Move) => Outcome<State, Refusal>,
  start: State,
  moves: readonly Move[],
): Replayed<State, Refusal> {
  let state = start;
  for (const [index, move] of moves.entries()) {
    const outcome = play(state, move);
    if (!outcome.ok) return { ...outcome, index };
    state = outcome.state;
  }
  return { ok: true, state };
}
