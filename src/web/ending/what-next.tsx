/** What to do after a game: play the next, come back tomorrow, keep a backup. */
import type { VNode } from "preact";
import { GAMES, type Game, type Puzzle, recordOf } from "../../play/game.ts";
import { chosenSize, isDaily, kindOf } from "../../play/puzzle.ts";
import { currentStreak } from "../../saves/history.ts";
import { saveIds } from "../../saves/store.ts";
import { endingText as text } from "../messages/ending.ts";
import { placeText } from "../messages/places.ts";
import { Button } from "../shell/controls.tsx";
import { linkTo } from "../shell/route.ts";
import { timeUntilTomorrow, today } from "../shell/today.ts";
import { downloadBackup } from "../storage/backup-file.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { liveHistory, store } from "../storage/store.ts";

/** A backup is offered after a week's games, and again whenever many more have been played. */
const GAMES_WORTH_KEEPING = 7;
const GAMES_BETWEEN_OFFERS = 100;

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

export function BackupOffer(): VNode | null {
  const games = saveIds(store).length;
  const { gamesAtBackup } = settings.value;
  if (games < (gamesAtBackup === 0 ? GAMES_WORTH_KEEPING : gamesAtBackup + GAMES_BETWEEN_OFFERS)) return null;
  return (
    <div class="backup-offer">
      <p>{text.backupOffer(games)}</p>
      <Button label={text.notNow} class="quiet" onPress={() => changeSettings({ gamesAtBackup: games })} />
      <Button label={text.backUp} class="quiet" onPress={downloadBackup} />
    </div>
  );
}
