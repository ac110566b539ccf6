/** The week shows the last seven days, each with a mark for each game that was played on it. */

import type { VNode } from "preact";
import { addDays, FIRST_DAY } from "../../../core/day.ts";
import { GAMES, type Game } from "../../../play/game.ts";
import { type DayMark, markOn } from "../../../saves/history.ts";
import type { FirstText } from "../../messages/catalogue.ts";
import { homeText } from "../../messages/home.ts";
import { NAMES } from "../../messages/names.ts";
import { useApp } from "../../platform/app.ts";
import { liveHistory } from "../../platform/histories.ts";

function markInWords(text: FirstText, game: Game, mark: DayMark): string {
  const title = NAMES[game];
  return mark === "played" ? title : `${title} (${text.places.marks[mark]})`;
}

/** An empty week is left out, as it would tell a newcomer nothing. */
export function Week(): VNode | null {
  const app = useApp();
  const { text, today } = app;
  const days = [6, 5, 4, 3, 2, 1, 0]
    .map((ago) => addDays(today.value, -ago))
    .filter((day) => day >= FIRST_DAY)
    .map((day) => ({
      day,
      marks: GAMES.map((game) => ({ game, mark: markOn(liveHistory(app, game), day) })),
    }));
  const all = days.flatMap(({ marks }) => marks.flatMap(({ mark }) => mark ?? []));
  if (all.length === 0) return null;
  return (
    <div class="week-and-key">
      <ol class="week" aria-label={homeText(text).lastWeek}>
        {days.map(({ day, marks }) => (
          <li key={day} aria-current={day === today.value ? "date" : undefined}>
            <span class="unseen">
              {text.places.dayPlayed(
                text.printDay(day),
                marks.flatMap(({ game, mark }) => (mark ? markInWords(text, game, mark) : [])),
              )}
            </span>
            <small aria-hidden="true">{text.printDay(day, { weekday: "narrow" })}</small>
            {marks.map(({ game, mark }) => (
              <i key={game} data-game={game} class={mark} />
            ))}
          </li>
        ))}
      </ol>
      <ul class="week-key" aria-hidden="true">
        {GAMES.map((game) => (
          <li key={game} data-game={game}>
            <i class="played" />
            <span translate={false}>{NAMES[game]}</span>
          </li>
        ))}
        {all.includes("late") && (
          <li>
            <i class="late" />
            <span>{text.places.marks.late}</span>
          </li>
        )}
      </ul>
    </div>
  );
}
