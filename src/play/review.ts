/** Reviews either game. It is apart from the records, as pages load each game's review only for its ending. */
import { type CheatleReview, reviewCheatle } from "../cheatle/review.ts";
import { type GriddleReview, reviewGriddle } from "../griddle/review.ts";
import { type Game, type GameState, parseGame } from "./game.ts";

export type Review = CheatleReview | GriddleReview;
type ReviewOf<State extends GameState> = Extract<Review, { game: State["game"] }>;

const REVIEWERS: Readonly<Record<Game, { review(state: GameState): Review }>> = {
  cheatle: { review: reviewCheatle },
  griddle: { review: reviewGriddle },
};

/** Tells how a game was played so far, finished or not. It names unfound words, so a caller decides when to show them. */
export function review<State extends GameState>(state: State): ReviewOf<State> {
  return REVIEWERS[parseGame(state?.game)].review(state) as ReviewOf<State>;
}
