/** Replays posted logs. A log may hold a slur that its edition once took, which still counts and is never shown. */
import { type Move, type Replayed, wordsLogged } from "../../core/moves.ts";
import type { Edition } from "../../languages/editions.ts";
import {
  earnsStar,
  type GameState,
  type Refusal,
  type Result,
  recordOf,
  replay,
  resultOf,
  startGame,
} from "../../play/game.ts";
import type { Daily } from "../../play/puzzle.ts";
import { isPruned, type Summary } from "./queries.ts";

function isWithheld({ withheld }: Edition, word: string): boolean {
  return ` ${withheld} `.includes(` ${word} `);
}

/** Tells whether others may be told that a word was found. A withdrawn word is shown only where it is a goal. */
export function isShown(daily: Daily, edition: Edition, word: string): boolean {
  return (
    !isWithheld(edition, word) &&
    (!` ${edition.withdrawn ?? ""} `.includes(` ${word} `) || earnsStar(daily, word))
  );
}

export function replayLog(
  daily: Daily,
  edition: Edition,
  moves: readonly Move[],
): Replayed<GameState, Refusal> {
  const { refuseWord, withRare } = recordOf(daily);
  const withheld = [...new Set(wordsLogged({ moves }))].filter(
    (word) => isWithheld(edition, word) && refuseWord(daily, [], word) === "not-a-word",
  );
  return replay(startGame(withRare(daily, withheld, edition.language)), moves);
}

/** Gives a stored game's result and its words, unless its log no longer replays. */
export function storedGame(
  daily: Daily,
  edition: Edition,
  moves: string,
): { result: Result; found: readonly string[] } | undefined {
  if (isPruned(moves)) {
    const { figures, found } = JSON.parse(moves) as Summary;
    const result = recordOf(daily).fromFigures(figures, false);
    return result && { result, found };
  }
  const replayed = replayLog(daily, edition, JSON.parse(moves) as Move[]);
  return replayed.ok ? { result: resultOf(replayed.state), found: replayed.state.found } : undefined;
}
