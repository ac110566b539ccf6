/** A group's view has a day's tables, and the week's points. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, type Day, FIRST_DAY, isDay, puzzleNumber } from "../../../core/day.ts";
import { type DailyId, dailyName, KINDS } from "../../../play/puzzle.ts";
import type { GroupDay, GroupName } from "../../../protocol/groups.ts";
import { kindName } from "../../messages/names.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { dailyParams } from "../../platform/router.ts";
import { Button, ICONS, Icon } from "../../ui/controls.tsx";
import { ONWARD, PLACE_ICONS } from "../../ui/places.tsx";
import { DailyTable } from "./daily-table.tsx";
import { PlayedElsewhere } from "./elsewhere.tsx";
import { finishersOf, isUsual, saveOf } from "./finishers.ts";
import { useGroups } from "./groups.ts";
import { InviteDialog, InviteLink, ManageDialog } from "./manage.tsx";
import { useFresh } from "./use-fresh.ts";
import { isLastWeekNews, useWeek, WeekInBrief, Weeks, type WhichWeek } from "./week.tsx";

export function GroupView({ group: { id, name } }: { group: GroupName }): VNode {
  const { text, router, today } = useFullApp();
  const groups = useGroups();
  const dialog = useSignal<typeof InviteDialog | undefined>(undefined);
  const open = (next?: typeof InviteDialog): void => {
    dialog.value = next;
    // The invitation may have been replaced since the table was fetched.
    if (next) groups.refreshTables();
  };
  // The day is in the address, so that Back from an earlier day's game comes back to that day.
  const asked = new URLSearchParams(router.route.value.query).get("day") ?? "";
  const day = isDay(asked) && asked >= FIRST_DAY && asked < today.value ? asked : today.value;
  const daysAgo = puzzleNumber(today.value) - puzzleNumber(day);
  const which = useSignal<WhichWeek>("this");
  const weeks = {
    which,
    thisWeek: useWeek(id, "this"),
    lastWeek: useWeek(id, which.value === "last" || isLastWeekNews(today) ? "last" : undefined),
  };
  const { value: table, failed } = useFresh(`${id} ${day}`, () => groups.fetchDay(id, day));
  const Shown = dialog.value;
  const step = (by: number, label: string, icon: string, possible: boolean): VNode => (
    <button
      type="button"
      class="icon-button repeats"
      aria-label={label}
      disabled={!possible}
      onClick={() =>
        router.show({ query: router.queryOf({ day: daysAgo + by > 0 ? addDays(day, -by) : undefined }) })
      }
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
        <Button label={text.groups.invite} onPress={() => open(InviteDialog)} />
        <Button
          icon={PLACE_ICONS.settings}
          label={text.groups.groupSettings}
          onPress={() => open(ManageDialog)}
        />
      </div>
      {failed && (
        <div class="left-out" role="alert">
          <p class="muted">{table ? text.groups.mayBeStale : text.groups.outOfReach}</p>
          <Button label={text.groups.tryAgain} class="quiet" onPress={groups.refreshTables} />
        </div>
      )}
      {table?.members.length === 1 && (
        <div class="panel stack centred">
          <p>{text.groups.aloneSoFar}</p>
          <InviteLink group={table} />
        </div>
      )}
      {table?.members.length !== 1 && <WeekInBrief {...weeks} />}
      <div class="group-columns">
        <section class="stack" aria-label={text.groups.tables}>
          <div class="day-steps">
            {step(1, text.groups.earlierDay, ICONS.back, day > FIRST_DAY)}
            <h3 aria-live="polite">{text.groups.recentDays[daysAgo] ?? text.printDay(day)}</h3>
            {step(-1, text.groups.laterDay, ONWARD, daysAgo > 0)}
          </div>
          {table ? (
            <DayTables table={table} day={day} />
          ) : (
            !failed && <p class="waiting">{text.shell.loading}</p>
          )}
        </section>
        <Weeks {...weeks} />
      </div>
      {Shown && table && <Shown group={table} onClose={() => open()} />}
    </>
  );
}

/** Each game has a table at its usual size, and at any other size that someone has played. */
function DayTables({ table, day }: { table: GroupDay; day: Day }): VNode {
  const app = useApp();
  const { text, dictionary, router } = app;
  const isShown = (id: DailyId): boolean =>
    isUsual(dictionary, id) ||
    finishersOf(dictionary, table, id).length > 0 ||
    saveOf(app, id)?.result !== undefined;
  return (
    <>
      {KINDS.map((kind) => ({ ...kind, day }))
        .filter(isShown)
        .sort((a, b) => Number(isUsual(dictionary, b)) - Number(isUsual(dictionary, a)))
        .map((id) => {
          const save = saveOf(app, id);
          const done = save?.result || finishersOf(dictionary, table, id).some(({ member }) => member.you);
          return (
            <section key={dailyName(id)} class="panel" data-game={id.game} aria-label={kindName(id)}>
              <div class="daily-head">
                <Icon path={PLACE_ICONS[id.game]} />
                <h4 translate={false}>{kindName(id)}</h4>
                {!done && (
                  <a class="button primary" href={router.linkTo(id.game, dailyParams(id))}>
                    {save ? text.places.resume : text.places.play}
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
