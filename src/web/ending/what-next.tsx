import type { VNode } from "preact";
import { plural } from "../../core/plural.ts";
import { currentStreak } from "../../play/history.ts";
import { GAME_TITLES, kindOf, type Puzzle, sizeOf } from "../../play/puzzle.ts";
import { saveIds } from "../../play/shelf.ts";
import { openPanel } from "../shell/panels.tsx";
import { linkTo } from "../shell/route.ts";
import { timeUntilTomorrow, today } from "../shell/today.ts";
import { downloadBackup } from "../storage/backup-file.ts";
import { liveHistory } from "../storage/history.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { shelf } from "../storage/shelf.ts";

/** A backup is offered after a week's games, and again whenever many more have been played. */
const GAMES_WORTH_KEEPING = 7;
const GAMES_BETWEEN_OFFERS = 100;

export function WhatNext({ puzzle }: { puzzle: Puzzle }): VNode {
  const kind = kindOf(puzzle);
  const other = kind.game === "cheatle" ? "griddle" : "cheatle";
  const streak = currentStreak(liveHistory(kind.game), today.value);
  const practice = { practice: 1, size: kind.game === "griddle" ? sizeOf(kind) : undefined };
  return (
    <section class="stack centred" aria-label="What next">
      <p class="muted">
        {streak > 0 && `Streak: ${plural(streak, "day")} · `}
        New puzzles in {timeUntilTomorrow()}
      </p>
      <div class="links">
        <a href={linkTo(other)}>Today's {GAME_TITLES[other]}</a>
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
  const games = saveIds(shelf).length;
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
