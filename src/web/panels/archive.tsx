import "./panels.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, type Day, FIRST_DAY, puzzleNumber, utcMidnight } from "../../core/day.ts";
import { plural } from "../../core/text.ts";
import { isWin } from "../../play/game.ts";
import type { Kind } from "../../play/puzzle.ts";
import type { Save } from "../../saves/save.ts";
import { resultInBrief } from "../home/status.ts";
import { Icon } from "../shell/icon.tsx";
import { dailyParams, linkTo } from "../shell/route.ts";
import { printDay, today } from "../shell/today.ts";
import { liveHistory } from "../storage/store.ts";
import { saveOfKind, useKind } from "./use-kind.tsx";

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

/** The first day of each month since puzzle 1. */
function monthsUpTo(last: Day): Day[] {
  const months: Day[] = [];
  for (let first = FIRST_DAY; first <= last; first = firstOfMonth(addDays(first, 31))) months.push(first);
  return months;
}

export function Archive(): VNode {
  const { kind, picker } = useKind();
  const months = monthsUpTo(today.value);
  const index = useSignal(months.length - 1);
  const month = months[index.value] ?? FIRST_DAY;
  const history = liveHistory(kind.game);
  const days = Array.from({ length: 31 }, (_, offset) => addDays(month, offset)).filter(
    (day) => firstOfMonth(day) === month,
  );
  const sinceMonday = (new Date(utcMidnight(month)).getUTCDay() + 6) % 7;

  const stepper = (step: 1 | -1): VNode => (
    <button
      type="button"
      class="icon-button"
      aria-label={step < 0 ? "Earlier month" : "Later month"}
      disabled={!months[index.value + step]}
      onClick={() => {
        index.value += step;
      }}
    >
      <Icon name={step < 0 ? "back" : "next"} />
    </button>
  );

  return (
    <div class="stack" data-game={kind.game}>
      {picker}
      <div class="months">
        {stepper(-1)}
        <select
          aria-label="Month"
          value={month}
          onChange={(event) => {
            index.value = event.currentTarget.selectedIndex;
          }}
        >
          {months.map((first) => (
            <option key={first} value={first}>
              {printDay(first, { month: "short", year: "numeric" })}
            </option>
          ))}
        </select>
        {stepper(1)}
      </div>
      <div class="calendar">
        {Array.from("MTWTFSS", (initial) => (
          <small aria-hidden="true">{initial}</small>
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
            <DayLink key={day} kind={kind} day={day} save={saveOfKind(history, kind, day)} />
          ),
        )}
      </div>
    </div>
  );
}

function DayLink({ kind, day, save }: { kind: Kind; day: Day; save: Save | undefined }): VNode {
  const result = save?.result;
  const unfinished = save ? "in progress" : "not played";
  const status = result ? `${plural(result.stars, "star")}, ${resultInBrief(result)}` : unfinished;
  return (
    <a
      href={linkTo(kind.game, dailyParams({ ...kind, day }))}
      class={result ? (isWin(result) ? "won" : "finished") : save && "begun"}
      aria-label={`${printDay(day)}, puzzle ${puzzleNumber(day)}: ${status}`}
      aria-current={day === today.value ? "date" : undefined}
      title={status}
    >
      {Number(day.slice(8))}
      <small>{result ? `${result.stars}★${save.relaxed ? "∞" : ""}` : save && "…"}</small>
    </a>
  );
}
