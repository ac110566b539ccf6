import type { VNode } from "preact";
import { plural } from "../../core/text.ts";
import { type Puzzle, recordOf } from "../../play/game.ts";
import { chosenSize, kindOf } from "../../play/puzzle.ts";
import { currentStreak } from "../../saves/history.ts";
import { saveIds } from "../../saves/store.ts";
import { openPanel } from "../shell/panels.tsx";
import { linkTo } from "../shell/route.ts";
import { timeUntilTomorrow, today } from "../shell/today.ts";
import { downloadBackup } from "../storage/backup-file.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { liveHistory, store } from "../storage/store.ts";

/** A backup is offered after a week's games, and again whenever many more have been played. */
const GAMES_WORTH_KEEPING = 7;
const GAMES_BETWEEN_OFFERS = 100;

export function WhatNext({ puzzle }: { puzzle: Puzzle }): VNode {
  const kind = kindOf(puzzle);
  const other = kind.game === "cheatle" ? "griddle" : "cheatle";
  const streak = currentStreak(liveHistory(kind.game), today.value);
  const practice = { practice: 1, size: kind.game === "griddle" ? chosenSize(kind) : undefined };
  return (
    <section class="stack centred" aria-label="What next">
      <p class="muted">
        {streak > 0 && `Streak: ${plural(streak, "day")} · `}
        New puzzles in {timeUntilTomorrow()}
      </p>
      <div class="links">
        <a href={linkTo(other)}>Today's {recordOf({ game: other }).title}</a>
        <a href={linkTo(kind.game, practice)}>Practice</a>
        <button type="button" class="link" onClick={() => openPanel("Statistics")}>
          Statistics
        </button>
      </div>
      <BackupOffer />
    </section>
  );
}

function BackupOffer(): VNode | null {
  const games = saveIds(store).length;
  const { gamesAtBackup } = settings.value;
  if (games < (gamesAtBackup === 0 ? GAMES_WORTH_KEEPING : gamesAtBackup + GAMES_BETWEEN_OFFERS)) return null;
  return (
    <div class="card stack">
      <p>Your {games} games live only in this browser, which may clear them. A backup keeps them safe.</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => changeSettings({ gamesAtBackup: games })}>
          Not now
        </button>
        <button type="button" class="button" onClick={downloadBackup}>
          Back up
        </button>
      </div>
    </div>
  );
}
