/** Offers a recovery link, or a backup where there is no server, once there is something to lose. */
import type { VNode } from "preact";
import { host } from "#host";
import { online } from "#online";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { countSaves } from "../../saves/collection.ts";
import { currentStreak } from "../../saves/history.ts";
import { endingText as text } from "../messages/ending.ts";
import { openPanel } from "../shell/activity.ts";
import { Button } from "../shell/controls.tsx";
import { today } from "../shell/today.ts";
import { downloadBackup } from "../storage/backup-file.ts";
import { liveHistory } from "../storage/history.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";

const STREAK_WORTH_KEEPING = 3;
/** Without a streak it is offered after a week's games, and again whenever many more have been played. */
const GAMES_WORTH_KEEPING = 7;
const GAMES_BETWEEN_OFFERS = 100;

export function SafetyOffer(): VNode | null {
  const { gamesAtBackup, offered } = settings.value;
  // A long streak is slow to count, and is offered for only once.
  const streaks = GAMES.map((game) =>
    offered.includes("streak") ? 0 : currentStreak(liveHistory(game), today.value),
  );
  const streak = Math.max(...streaks);
  const { title } = recordOf({ game: GAMES[streaks.indexOf(streak)] as Game });
  store.version.value;
  const games = countSaves(store);
  const sync = online?.syncer.state;
  // Only iOS has this, and only there does an installed app start empty. No event tells that one is being installed.
  const inBrowserOnIos = (navigator as { standalone?: boolean }).standalone === false;
  const due = [
    ...(streak >= STREAK_WORTH_KEEPING ? ["streak" as const] : []),
    ...(inBrowserOnIos && host.offlineRoot ? ["install" as const] : []),
  ].filter((occasion) => !offered.includes(occasion));
  const many =
    !sync && games >= (gamesAtBackup === 0 ? GAMES_WORTH_KEEPING : gamesAtBackup + GAMES_BETWEEN_OFFERS);
  const occasion = due[0] ?? (many && "games");
  if (!occasion || sync?.linkTaken) return null;

  const settle = (): void => changeSettings({ gamesAtBackup: games, offered: [...offered, ...due] });
  const accept = (): void => {
    settle();
    if (online) openPanel("recovery");
    else downloadBackup();
  };
  return (
    <div class="backup-offer">
      <p>{text.offers[occasion](occasion === "streak" ? streak : games, title)}</p>
      <div>
        <Button label={text.notNow} class="quiet" onPress={settle} />
        <Button label={online ? text.recoveryLink : text.backUp} class="quiet" onPress={accept} />
      </div>
    </div>
  );
}
