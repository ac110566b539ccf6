/** These views say what to do after a game: share it, play the next, and come back tomorrow. */

import type { VNode } from "preact";
import { v4 as uuid } from "uuid";
import { GAMES, type Game, type Puzzle } from "../../../play/game.ts";
import { chosenSize, isDaily, kindOf } from "../../../play/puzzle.ts";
import { currentStreak } from "../../../saves/history.ts";
import { timeUntilTomorrow } from "../../messages/later-formats.ts";
import { NAMES } from "../../messages/names.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { liveHistory } from "../../platform/histories.ts";
import { Button } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { wasDealt } from "../puzzles/dealt.ts";
import { boardParams } from "../puzzles/request.ts";

interface NextStepsProps {
  readonly puzzle: Puzzle;
  readonly shared: string;
  onCopied(): void;
}

/** The first step stands out: the day's other game while that waits, and otherwise sharing. */
export function NextSteps({ puzzle, shared, onCopied }: NextStepsProps): VNode {
  const app = useFullApp();
  const { text, router, today } = app;
  const isDone = (game: Game): boolean =>
    liveHistory(app, game)
      .on(today.value)
      .some(({ save }) => save.result);
  const game = isDaily(puzzle) ? GAMES.find((name) => !isDone(name)) : undefined;
  return (
    <>
      <ShareButton shared={shared} class={game ? "" : "primary"} onCopied={onCopied} />
      {game ? (
        <a class="button primary" data-game={game} href={router.linkTo(game)}>
          {text.ending.nextGame(NAMES[game])}
        </a>
      ) : (
        <PlayOn puzzle={puzzle} />
      )}
    </>
  );
}

/** A daily or a practice game leads to a fresh board, and any other board is played again. */
function PlayOn({ puzzle }: { puzzle: Puzzle }): VNode {
  const { text, store, router } = useFullApp();
  const again = (): void =>
    router.show({ query: router.queryOf({ ...boardParams(puzzle), again: uuid().slice(0, 8) }) });
  return isDaily(puzzle) || wasDealt(store, puzzle) ? (
    <a class="button" href={router.linkTo(puzzle.game, { practice: 1, size: chosenSize(kindOf(puzzle)) })}>
      {text.ending.another}
    </a>
  ) : (
    <Button label={text.ending.again} onPress={again} />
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
