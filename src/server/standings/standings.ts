/** Turns move logs into rows of the store, and the store's counts into standings. */
import type { Move } from "../../core/moves.ts";
import { sum } from "../../core/scored-word.ts";
import { GOALS, goalsHit } from "../../griddle/rules.ts";
import { type GameState, replay, resultOf, startGame } from "../../play/game.ts";
import { type Daily, resultsName } from "../../play/puzzle.ts";
import type { Standings } from "../../play/standings.ts";
import { Problem } from "../problem.ts";
import type { Store } from "../store/store.ts";
import { MOST_AIDS, meritOf, PER_AID, PER_SCORE } from "./merit.ts";
import { countRows, meritRecorded, type Row, recordRow } from "./queries.ts";

/** What a result takes in a database beside its log: its keys, their index and its tallies. */
const ROW_BYTES = 400;

/** Replays a log. One that is illegal or unfinished is a `Problem`. */
export function rowFor(daily: Daily, player: string, moves: readonly Move[]): Row {
  const replayed = replay(startGame(daily), moves);
  if (!replayed.ok) throw new Problem(422, `moves.${replayed.index} is illegal: ${replayed.refusal}`);
  const { state } = replayed;
  if (!state.over)
    throw new Problem(422, "the game is unfinished: the log must end with its last move or a finish");
  return {
    puzzle: resultsName(daily),
    player: player.toLowerCase(),
    merit: meritOf(resultOf(state)),
    goals: goalsReached(state),
    moves: JSON.stringify(state.moves),
  };
}

/** Records a row, unless the player already has a result, and gives the merit that stands. */
export async function recordResult(
  store: Store,
  row: Row,
  countStorage: (bytes: number, write: () => Promise<number>) => Promise<number>,
): Promise<number> {
  // Pages post a result again to learn its place. That needs no lock, and stores nothing.
  const earlier = await store.read((db) => meritRecorded(db, row.puzzle, row.player));
  return earlier ?? countStorage(ROW_BYTES + row.moves.length, () => store.write((db) => recordRow(db, row)));
}

/** Throws unless a result could be recorded now. Nothing is kept. */
export async function tryRecording(store: Store): Promise<void> {
  const undo = new Error("only a trial");
  const row = { puzzle: "trial", player: "trial", merit: 0, goals: [], moves: "[]" };
  await store
    .write((db) => recordRow(db, row).then(() => Promise.reject(undo)))
    .catch((error: unknown) => (error === undo ? undefined : Promise.reject(error)));
}

export async function readStandings(store: Store, daily: Daily, merit?: number): Promise<Standings> {
  const cheatle = daily.game === "cheatle";
  const { bars, goals, below } = await store.read((db) =>
    countRows(db, resultsName(daily), cheatle ? PER_SCORE : PER_AID, merit),
  );
  const histogram = bars.map(({ from, players }) => {
    const score = Math.floor(from / PER_SCORE);
    return cheatle
      ? { score, players }
      : { stars: score, tries: MOST_AIDS - (from % PER_SCORE) / PER_AID, players };
  });
  const found = (cheatle ? daily.top : GOALS).map((name, index) => [name, goals.get(index) ?? 0] as const);
  return {
    lexicon: daily.lexicon,
    players: sum(bars.map(({ players }) => players)),
    histogram,
    found: Object.fromEntries(found),
    ...(merit !== undefined && { beaten: below }),
  };
}

/** Indexes into the top words, or into Griddle's goals. */
function goalsReached(state: GameState): number[] {
  if (state.game === "griddle") return goalsHit(state.puzzle, state.found).map((goal) => GOALS.indexOf(goal));
  return state.puzzle.top.flatMap((word, index) => (state.found.includes(word) ? [index] : []));
}
