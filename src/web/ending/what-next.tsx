/** What to do after a game: play the next, and come back tomorrow. */
import type { VNode } from "preact";
import { GAMES, type Game, type Puzzle, recordOf } from "../../play/game.ts";
import { chosenSize, isDaily, kindOf } from "../../play/puzzle.ts";
import { currentStreak } from "../../saves/history.ts";
import { endingText as text } from "../messages/ending.ts";
import { placeText } from "../messages/places.ts";
import { linkTo } from "../shell/route.ts";
import { timeUntilTomorrow, today } from "../shell/today.ts";
import { liveHistory } from "../storage/history.ts";

/** After a daily, a game that the player has not finished today. Otherwise, another board like this one. */
export function NextGame({ puzzle }: { puzzle: Puzzle }): VNode {
  const isDone = (game: Game): boolean =>
    liveHistory(game)
      .on(today.value)
      .some(({ save }) => save.result);
  const game = isDaily(puzzle) ? GAMES.find((name) => !isDone(name)) : undefined;
  const href = game ? linkTo(game) : linkTo(puzzle.game, { practice: 1, size: chosenSize(kindOf(puzzle)) });
  return (
    <a class="button" data-game={game} href={href}>
      {game ? text.nextGame(recordOf({ game }).title) : text.another}
    </a>
  );
}

export function StreakLine({ game }: { game: Game }): VNode {
  const streak = currentStreak(liveHistory(game), today.value);
  return (
    // The minutes pass inside a live region, and need not be read out.
    <span aria-live="off">
      {streak > 0 && <b>{placeText.streak(streak)}</b>}{" "}
      <span>{placeText.newPuzzlesIn(...timeUntilTomorrow())}</span>
    </span>
  );
}
