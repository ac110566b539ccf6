/** Where no cookie can bring a history back, this offers a recovery link, or with no server a backup, once there is something to lose. */

import type { VNode } from "preact";
import { GAMES, type Game } from "../../../play/game.ts";
import { countSaves } from "../../../saves/collection.ts";
import { currentStreak } from "../../../saves/history.ts";
import { NAMES } from "../../messages/names.ts";
import { useFullApp } from "../../platform/app.ts";
import { downloadBackup } from "../../platform/backup-file.ts";
import { liveHistory } from "../../platform/histories.ts";
import { Button } from "../../ui/controls.tsx";
import { useSync } from "../sync/sync.ts";

const STREAK_WORTH_KEEPING = 3;
/** A player with no streak gets the offer after a week's games, and again whenever many more have been played. */
const GAMES_WORTH_KEEPING = 7;
const GAMES_BETWEEN_OFFERS = 100;

export function SafetyOffer(): VNode | null {
  const app = useFullApp();
  const { site, text, store, settings, activity, today } = app;
  const sync = useSync();
  const { gamesAtBackup, offered } = settings.value;
  // A long streak is slow to count, and is offered for only once.
  const streaks = GAMES.map((game) =>
    offered.includes("streak") ? 0 : currentStreak(liveHistory(app, game), today.value),
  );
  const streak = Math.max(...streaks);
  const title = NAMES[GAMES[streaks.indexOf(streak)] as Game];
  store.version.value;
  const games = countSaves(store);
  const [isSafe, linkTaken] = [sync.cookie.isKept(), sync.syncer.state?.linkTaken];
  // Only iOS has `standalone`, and only there does an installed app start empty. No event tells that one is being installed.
  const inBrowserOnIos = (navigator as { standalone?: boolean }).standalone === false;
  const due = [
    ...(!isSafe && streak >= STREAK_WORTH_KEEPING ? ["streak" as const] : []),
    ...(inBrowserOnIos && site.offlineRoot ? ["install" as const] : []),
  ].filter((occasion) => !offered.includes(occasion));
  const many =
    !isSafe &&
    !sync.isLinked() &&
    games >= (gamesAtBackup === 0 ? GAMES_WORTH_KEEPING : gamesAtBackup + GAMES_BETWEEN_OFFERS);
  const occasion = due[0] ?? (many && "games");
  if (!occasion || linkTaken) return null;

  const settle = (): void => settings.change({ gamesAtBackup: games, offered: [...offered, ...due] });
  const accept = (): void => {
    settle();
    if (site.apiRoot) activity.openPanel("recovery");
    else downloadBackup(app);
  };
  return (
    <div class="backup-offer">
      <p>{text.ending.offers[occasion](occasion === "streak" ? streak : games, title)}</p>
      <div>
        <Button label={text.ending.notNow} class="quiet" onPress={settle} />
        <Button
          label={site.apiRoot ? text.ending.recoveryLink : text.ending.backUp}
          class="quiet"
          onPress={accept}
        />
      </div>
    </div>
  );
}
