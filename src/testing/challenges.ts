import { type Puzzle, play, resultOf, startGame } from "../play/game.ts";
import { type Challenge, challengeOf } from "../protocol/challenge.ts";

/** The challenge of someone who tried these words, one every 31 seconds, for as long as the game took them. */
export function someChallenge(
  puzzle: Puzzle,
  words: readonly string[],
  name: string,
  options?: { relaxed: boolean },
): Challenge {
  const state = words.reduce(
    (before, word, index) => {
      const outcome = play(before, { at: 31_000 * (index + 1), word });
      return outcome.ok ? outcome.state : before;
    },
    startGame(puzzle, options),
  );
  return challengeOf(resultOf(state), state.moves, name);
}
