/** One group: a day's tables, and the week's points. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, type Day, FIRST_DAY, isDay, puzzleNumber } from "../../core/day.ts";
import { type DailyId, dailyName, KINDS, kindTitle } from "../../play/puzzle.ts";
import type { GroupDay, GroupName } from "../../protocol/groups.ts";
import { friendsText as text } from "../messages/friends.ts";
import { printDay } from "../messages/locale.ts";
import { placeText } from "../messages/places.ts";
import { shellText } from "../messages/shell.ts";
import { Button, ICONS, Icon } from "../shell/controls.tsx";
import { ONWARD, PLACE_ICONS } from "../shell/places.tsx";
import { dailyParams, linkTo, queryOf, route, show } from "../shell/route.ts";
import { today } from "../shell/today.ts";
import { DailyTable } from "./daily-table.tsx";
import { PlayedElsewhere } from "./elsewhere.tsx";
import { finishersOf, isUsual, saveOf } from "./finishers.ts";
import { fetchDay, refreshTables, useFresh } from "./groups.ts";
import { InviteDialog, InviteLink, ManageDialog } from "./manage.tsx";
import { isLastWeekNews, useWeek, WeekInBrief, Weeks, type WhichWeek } from "./week.tsx";

export function GroupView({ group: { id, name } }: { group: GroupName }): VNode {
  const dialog = useSignal<typeof InviteDialog | undefined>(undefined);
  const open = (next?: typeof InviteDialog): void => {
    dialog.value = next;
    // The invitation may have been replaced since the table was fetched.
    if (next) refreshTables();
  };
  // In the address, so that Back from an earlier day's game comes back to that day.
  const asked = new URLSearchParams(route.value.query).get("day") ?? "";
  const day = isDay(asked) && asked >= FIRST_DAY && asked < today.value ? asked : today.value;
  const daysAgo = puzzleNumber(today.value) - puzzleNumber(day);
  const which = useSignal<WhichWeek>("this");
  const weeks = {
    which,
    thisWeek: useWeek(id, "this"),
    lastWeek: useWeek(id, which.value === "last" || isLastWeekNews() ? "last" : undefined),
  };
  const { value: table, failed } = useFresh(`${id} ${day}`, () => fetchDay(id, day));
  const Shown = dialog.value;
  const step = (by: number, label: string, icon: string, possible: boolean): VNode => (
    <button
      type="button"
      class="icon-button repeats"
      aria-label={label}
      disabled={!possible}
      onClick={() => show({ query: queryOf({ day: daysAgo + by > 0 ? addDays(day, -by) : undefined }) })}
    >
      <Icon path={icon} />
    </button>
  );

  return (
    <>
      <div class="group-head">
        <h2 translate={false} dir="auto">
          {table?.name ?? name}
        </h2>
        <Button label={text.invite} onPress={() => open(InviteDialog)} />
        <Button icon={PLACE_ICONS.settings} label={text.groupSettings} onPress={() => open(ManageDialog)} />
      </div>
      {failed && (
        <div class="left-out" role="alert">
          <p class="muted">{table ? text.mayBeStale : text.outOfReach}</p>
          <Button label={text.tryAgain} class="quiet" onPress={refreshTables} />
        </div>
      )}
      {table?.members.length === 1 && (
        <div class="panel stack centred">
          <p>{text.aloneSoFar}</p>
          <InviteLink group={table} />
        </div>
      )}
      {table?.members.length !== 1 && <WeekInBrief {...weeks} />}
      <div class="group-columns">
        <section class="stack" aria-label={text.tables}>
          <div class="day-steps">
            {step(1, text.earlierDay, ICONS.back, day > FIRST_DAY)}
            <h3 aria-live="polite">{text.recentDays[daysAgo] ?? printDay(day)}</h3>
            {step(-1, text.laterDay, ONWARD, daysAgo > 0)}
          </div>
          {table ? (
            <DayTables table={table} day={day} />
          ) : (
            !failed && <p class="waiting">{shellText.loading}</p>
          )}
        </section>
        <Weeks {...weeks} />
      </div>
      {Shown && table && <Shown group={table} onClose={() => open()} />}
    </>
  );
}

/** Each game at its usual size, and at any other that someone has played. */
function DayTables({ table, day }: { table: GroupDay; day: Day }): VNode {
  const isShown = (id: DailyId): boolean =>
    isUsual(id) || finishersOf(table, id).length > 0 || saveOf(id)?.result !== undefined;
  return (
    <>
      {KINDS.map((kind) => ({ ...kind, day }))
        .filter(isShown)
        .sort((a, b) => Number(isUsual(b)) - Number(isUsual(a)))
        .map((id) => {
          const save = saveOf(id);
          const done = save?.result || finishersOf(table, id).some(({ member }) => member.you);
          return (
            <section key={dailyName(id)} class="panel" data-game={id.game} aria-label={kindTitle(id)}>
              <div class="daily-head">
                <Icon path={PLACE_ICONS[id.game]} />
                <h4 translate={false}>{kindTitle(id)}</h4>
                {!done && (
                  <a class="button primary" href={linkTo(id.game, dailyParams(id))}>
                    {save ? placeText.resume : placeText.play}
                  </a>
                )}
              </div>
              <DailyTable group={table} id={id} />
            </section>
          );
        })}
      <PlayedElsewhere table={table} day={day} />
    </>
  );
}
