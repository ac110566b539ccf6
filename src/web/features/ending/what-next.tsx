/** These views say what to do after a game: play the next, and come back tomorrow. */
import type { VNode } from "preact";
import { v4 as uuid } from "uuid";
import { GAMES, type Game, type Puzzle, recordOf } from "../../../play/game.ts";
import { chosenSize, isDaily, kindOf } from "../../../play/puzzle.ts";
import { currentStreak } from "../../../saves/history.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { liveHistory } from "../../platform/histories.ts";
import { timeUntilTomorrow } from "../../platform/time.ts";
import { Button } from "../../ui/controls.tsx";
import { wasDealt } from "../puzzles/dealt.ts";
import { boardParams } from "../puzzles/request.ts";

/** A daily leads to a game that is not finished today, practice leads to another board, and any other board is played again. */
export function NextGame({ puzzle }: { puzzle: Puzzle }): VNode {
  const app = useFullApp();
  const { text, store, router, today } = app;
  const isDone = (game: Game): boolean =>
    liveHistory(app, game)
      .on(today.value)
      .some(({ save }) => save.result);
  const game = isDaily(puzzle) ? GAMES.find((name) => !isDone(name)) : undefined;
  if (!isDaily(puzzle) && !wasDealt(store, puzzle))
    return (
      <Button
        label={text.ending.again}
        onPress={() =>
          router.show({ query: router.queryOf({ ...boardParams(puzzle), again: uuid().slice(0, 8) }) })
        }
      />
    );
  const href = game
    ? router.linkTo(game)
    : router.linkTo(puzzle.game, { practice: 1, size: chosenSize(kindOf(puzzle)) });
  return (
    <a class="button" data-game={game} href={href}>
      {game ? text.ending.nextGame(recordOf({ game }).title) : text.ending.another}
    </a>
  );
}

export function StreakLine({ game }: { game: Game }): VNode {
  const app = useApp();
  const { text, now, today } = app;
  const streak = currentStreak(liveHistory(app, game), today.value);
  return (
    // The minutes pass inside a live region, and need not be read out.
    <span aria-live="off">
      {streak > 0 && <b>{text.places.streak(streak)}</b>}{" "}
      <span>{text.places.newPuzzlesIn(...timeUntilTomorrow(now.value))}</span>
    </span>
  );
}
