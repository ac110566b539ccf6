/** What to do after a game: play the next, and come back tomorrow. */
import type { VNode } from "preact";
import { GAMES, type Game, type Puzzle, recordOf } from "../../play/game.ts";
import { chosenSize, isDaily, kindOf } from "../../play/puzzle.ts";
import { currentStreak } from "../../saves/history.ts";
import { boardParams } from "../game/puzzle-request.ts";
import { endingText as text } from "../messages/ending.ts";
import { placeText } from "../messages/places.ts";
import { Button } from "../shell/controls.tsx";
import { linkTo, queryOf, show } from "../shell/route.ts";
import { today } from "../shell/today.ts";
import { timeUntilTomorrow } from "../shell/tomorrow.ts";
import { wasDealt } from "../storage/dealt.ts";
import { liveHistory } from "../storage/history.ts";
import { randomId } from "../storage/store.ts";

/** After a daily, a game that the player has not finished today. After practice, another board. Otherwise, the same again. */
export function NextGame({ puzzle }: { puzzle: Puzzle }): VNode {
  const isDone = (game: Game): boolean =>
    liveHistory(game)
      .on(today.value)
      .some(({ save }) => save.result);
  const game = isDaily(puzzle) ? GAMES.find((name) => !isDone(name)) : undefined;
  if (!isDaily(puzzle) && !wasDealt(puzzle))
    return (
      <Button
        label={text.again}
        onPress={() => show({ query: queryOf({ ...boardParams(puzzle), again: randomId().slice(0, 8) }) })}
      />
    );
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
