/** The calendar shows a month of dailies, each a link that says what it is and how it went. The archive is the calendar alone. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addDays, type Day, FIRST_DAY, monthOf, puzzleNumber, utcMidnight } from "../../../core/day.ts";
import { widthOf } from "../../../core/grid.ts";
import { editionOn } from "../../../languages/editions.ts";
import { lineOn } from "../../../play/calendar.ts";
import { type Game, isWin } from "../../../play/game.ts";
import { featuredSize, kindAt } from "../../../play/puzzle.ts";
import type { Notes } from "../../../play/record.ts";
import { hasMonth } from "../../../protocol/packs.ts";
import { type History, markOn, type PlayedDaily } from "../../../saves/history.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { liveHistory } from "../../platform/histories.ts";
import { dailyParams } from "../../platform/router.ts";
import { resultInBrief } from "../../ui/charts.tsx";
import { ICONS, Icon, LevelBars, Star } from "../../ui/controls.tsx";
import { sizeOn } from "../puzzles/request.ts";
import { usePicker } from "./picker.tsx";

const FORWARD = "M9 5l7 7-7 7";
const A_MONDAY = "2026-01-05";

export function Archive(): VNode {
  const app = useApp();
  const { game, size, picker } = usePicker(true);
  return (
    <div class="stack" data-game={game}>
      {picker}
      <Calendar game={game} size={size} history={liveHistory(app, game)} />
    </div>
  );
}

/** Gives a day's games at one size, or at every size, with the most stars first. */
export function playedOn(history: History, day: Day, size: number | undefined): PlayedDaily[] {
  const starsOf = ({ save }: PlayedDaily): number => save.result?.stars ?? -1;
  return history
    .on(day)
    .filter(({ id }) => widthOf(id.board) === (size ?? widthOf(id.board)))
    .sort((a, b) => starsOf(b) - starsOf(a));
}

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

/** Gives the first day of each month since puzzle 1. */
function monthsUpTo(last: Day): Day[] {
  const months: Day[] = [];
  for (let first = FIRST_DAY; first <= last; first = firstOfMonth(addDays(first, 31))) months.push(first);
  return months;
}

interface CalendarProps {
  readonly game: Game;
  readonly size: number | undefined;
  readonly history: History;
}

export function Calendar(props: CalendarProps): VNode {
  const { text, dictionary, router, today } = useFullApp();
  const months = monthsUpTo(today.value);
  const [index, setIndex] = useState(months.length - 1);
  const month = months[index] ?? FIRST_DAY;
  const days = Array.from({ length: 31 }, (_, offset) => addDays(month, offset)).filter(
    (day) => firstOfMonth(day) === month,
  );
  const notes = useMonthsNotes(props.game, month);
  const themed = days.flatMap((day) => (day <= today.value && notes(day).theme ? [day] : []));
  const sinceMonday = (new Date(utcMidnight(month)).getUTCDay() + 6) % 7;

  const stepper = (step: 1 | -1): VNode => (
    <button
      type="button"
      class="icon-button repeats"
      aria-label={step < 0 ? text.panels.earlierMonth : text.panels.laterMonth}
      disabled={!months[index + step]}
      onClick={() => setIndex(index + step)}
    >
      <Icon path={step < 0 ? ICONS.back : FORWARD} />
    </button>
  );

  return (
    <div>
      <div class="months">
        {stepper(-1)}
        <select
          aria-label={text.panels.month}
          value={month}
          onChange={(event) => setIndex(event.currentTarget.selectedIndex)}
        >
          {months.map((first) => (
            <option key={first} value={first}>
              {text.printDay(first, { month: "short", year: "numeric" })}
            </option>
          ))}
        </select>
        {stepper(1)}
      </div>
      <div class="calendar">
        {Array.from({ length: 7 }, (_, weekday) => (
          <small aria-hidden="true">{text.printDay(addDays(A_MONDAY, weekday), { weekday: "narrow" })}</small>
        ))}
        {Array.from({ length: sinceMonday }, () => (
          <span />
        ))}
        {days.map((day) =>
          day > today.value ? (
            <span key={day} class="muted" aria-hidden="true">
              {Number(day.slice(8))}
            </span>
          ) : (
            <DayLink key={day} {...props} day={day} notes={notes(day)} />
          ),
        )}
      </div>
      {days.some((day) => markOn(props.history, day) === "late") && (
        <p class="late-key muted">
          <i class="late" /> <span>{text.places.marks.late}</span>
        </p>
      )}
      {themed.length > 0 && (
        <ul class="recent" aria-label={text.panels.themedDays}>
          {themed.map((day) => (
            <li key={day}>
              <a href={router.linkTo(props.game, { day })}>
                <Icon path={ICONS.tag} />
                <span dir="auto" lang={dictionary.language.code}>
                  {notes(day).theme?.title}
                </span>
                <small>{text.printDay(day, { day: "numeric", month: "short" })}</small>
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Gives each day's level and theme from the month's file of the calendar. Without that file, the days are plain. */
function useMonthsNotes(game: Game, first: Day): (day: Day) => Notes {
  const { dictionary } = useApp();
  const lines = useSignal("");
  useEffect(() => {
    if (!hasMonth(dictionary.config, monthOf(first))) return;
    dictionary.readText(`calendar-${monthOf(first)}`).then(
      (file) => {
        lines.value = lines.peek() + file;
      },
      () => {},
    );
  }, [first]);
  return (day) => lineOn(lines.value, { game, day }) ?? {};
}

function DayLink({ game, size, history, day, notes }: CalendarProps & { day: Day; notes: Notes }): VNode {
  const app = useFullApp();
  const { text, dictionary, router, today } = app;
  const [played] = playedOn(history, day, size);
  const result = played?.save.result;
  const isLate = played && markOn(history, day) === "late";
  const kind = kindAt(game, size ?? (played ? widthOf(played.id.board) : sizeOn(app, game, day)));
  const side = size ? undefined : featuredSize(game, day, editionOn(dictionary.editions, day).number);
  const { level, theme } = notes;
  const status = [
    result
      ? `${text.ending.starsBar(result.stars)}, ${resultInBrief(text, result)}`
      : played
        ? text.places.inProgress
        : text.places.notPlayed,
    isLate && text.places.marks.late,
    level && text.cheatle.level(level),
    theme && `${text.cheatle.theme} ${theme.title}`,
  ]
    .filter(Boolean)
    .join(", ");
  const look = result ? (isWin(result) ? "won" : "finished") : played && "begun";
  return (
    <a
      href={router.linkTo(game, dailyParams({ ...kind, day }))}
      class={[look, isLate && "late"].filter(Boolean).join(" ")}
      aria-label={text.panels.dayStatus(text.printDay(day), puzzleNumber(day), status)}
      aria-current={day === today.value ? "date" : undefined}
      title={status}
    >
      <span>{Number(day.slice(8))}</span>
      {theme && <Icon path={ICONS.tag} class="theme-tag" />}
      {result ? (
        <small>
          <span>{result.stars}</span>
          <Star won={result.stars > 0} />
        </small>
      ) : (
        <small class="muted">{played ? "…" : side && `${side}×${side}`}</small>
      )}
      {level && <LevelBars level={level} />}
    </a>
  );
}
