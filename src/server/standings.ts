/** Turns move logs into rows of the store, and the store's counts into standings. */
import type { Move } from "../core/moves.ts";
import { sum } from "../core/scored-word.ts";
import { GOALS, goalsHit } from "../griddle/rules.ts";
import { type GameState, replay, resultOf, startGame } from "../play/game.ts";
import { type Daily, resultsName } from "../play/puzzle.ts";
import type { Standings } from "../play/standings.ts";
import { MOST_AIDS, meritOf, PER_AID, PER_SCORE } from "./merit.ts";
import { Problem } from "./problem.ts";
import type { ResultStore } from "./store/results.ts";

/** Replays a log and records it, unless the player already has a result, which then stands. */
export async function recordResult(
  store: ResultStore,
  daily: Daily,
  player: string,
  moves: readonly Move[],
): Promise<Standings> {
  const replayed = replay(startGame(daily), moves);
  if (!replayed.ok) throw new Problem(422, `moves.${replayed.index} is illegal: ${replayed.refusal}`);
  const { state } = replayed;
  if (!state.over)
    throw new Problem(422, "the game is unfinished: the log must end with its last move or a finish");
  const merit = await store.record({
    puzzle: resultsName(daily),
    player: player.toLowerCase(),
    merit: meritOf(resultOf(state)),
    goals: goalsReached(state),
    moves: JSON.stringify(state.moves),
  });
  return readStandings(store, daily, merit);
}

export async function readStandings(store: ResultStore, daily: Daily, merit?: number): Promise<Standings> {
  const cheatle = daily.game === "cheatle";
  const { bars, goals, below } = await store.count(resultsName(daily), cheatle ? PER_SCORE : PER_AID, merit);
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
