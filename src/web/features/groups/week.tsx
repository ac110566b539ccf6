/** These views show a week's points, with its leader or its winner. */
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, type Day, FIRST_DAY, mondayOf } from "../../../core/day.ts";
import { editionOn } from "../../../languages/editions.ts";
import { DAYS_THAT_COUNT, type GroupWeek, GroupWeekSchema } from "../../../protocol/groups.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";
import { Icon, Star } from "../../ui/controls.tsx";
import { MemberName, Names } from "./names.tsx";
import { type Fetched, useFresh } from "./use-fresh.ts";

const WEEKS = ["this", "last"] as const;
export type WhichWeek = (typeof WEEKS)[number];
const CUP = "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.3 5M17 6h3c0 3-1 4.5-3.3 5M12 14v6M8 20h8";

export function useWeek(group: string, which: WhichWeek | undefined): Fetched<GroupWeek | undefined> {
  const { server, today } = useFullApp();
  const path = `groups/${group}/weeks/${which === "last" ? lastSunday(today) : today.value}`;
  return useFresh(`${which} ${path}`, async () =>
    which ? server.ask("GET", path, { answer: GroupWeekSchema }) : undefined,
  );
}

function lastSunday(today: ReadonlySignal<Day>): Day {
  return addDays(mondayOf(today.value), -1);
}

/** Last week's winner is the news until Wednesday. */
export function isLastWeekNews(today: ReadonlySignal<Day>): boolean {
  return lastSunday(today) >= FIRST_DAY && today.value <= addDays(lastSunday(today), 2);
}

export interface WeeksProps {
  readonly which: Signal<WhichWeek>;
  readonly thisWeek: Fetched<GroupWeek | undefined>;
  readonly lastWeek: Fetched<GroupWeek | undefined>;
}

export function Weeks({ which, thisWeek, lastWeek }: WeeksProps): VNode {
  const { text, dictionary, today } = useFullApp();
  const { value: week, failed } = which.value === "this" ? thisWeek : lastWeek;
  return (
    <section class="stack weeks" aria-label={text.groups.points}>
      <Choice
        label={text.groups.points}
        options={lastSunday(today) < FIRST_DAY ? WEEKS.slice(0, 1) : WEEKS}
        value={which.value}
        nameOf={(name) => text.groups.weeks[name]}
        onChoose={(name) => {
          which.value = name;
        }}
      />
      {week ? (
        <WeekTable week={week} over={which.value === "last"} />
      ) : (
        <p class="waiting">{failed ? text.groups.weekOutOfReach : text.shell.loading}</p>
      )}
      <p class="muted">{text.groups.pointsRule(DAYS_THAT_COUNT)}</p>
      <p class="muted">
        {week && editionOn(dictionary.editions, week.monday).number === 1
          ? text.groups.anySize
          : text.groups.daysSize}{" "}
        {text.groups.whatCounts}
      </p>
    </section>
  );
}

/** On a phone the week is far down the page, so this tells who leads it and goes there. */
export function WeekInBrief({ which, thisWeek, lastWeek }: WeeksProps): VNode {
  const { text, today } = useFullApp();
  const news = isLastWeekNews(today) && lastWeek.value?.winners.length ? lastWeek.value : undefined;
  const week = news ?? thisWeek.value;
  const leaders = week?.members.filter(({ id }) => week.winners.includes(id)) ?? [];
  const label = news
    ? news.settled
      ? text.groups.wonLastWeek
      : text.groups.aheadLastWeek
    : text.groups.leadingThisWeek;
  const open = (): void => {
    which.value = news ? "last" : "this";
    document.querySelector(".weeks")?.scrollIntoView();
  };
  return (
    <button type="button" class="week-in-brief" onClick={open}>
      <Icon path={CUP} />
      <span>
        <span>{leaders.length > 0 ? label : text.groups.seeTheWeek}</span>{" "}
        <b>
          <Names members={leaders} most={1} />
        </b>
      </span>
    </button>
  );
}

function WeekTable({
  week: { monday, members, winners, settled },
  over,
}: {
  week: GroupWeek;
  over: boolean;
}): VNode {
  const { text, today } = useFullApp();
  const days = [0, 1, 2, 3, 4, 5, 6].map((offset) => addDays(monday, offset));
  const leaders = members.filter(({ id }) => winners.includes(id));
  return (
    <div class="panel">
      <p class="leader">
        {leaders.length > 0 && <Icon path={CUP} />}
        <span>
          <span>
            {leaders.length > 0
              ? text.groups.leaders(over && settled, leaders.length)
              : text.groups.noPoints(over)}
          </span>{" "}
          <Names members={leaders} most={3} />
        </span>
      </p>
      {over && !settled && leaders.length > 0 && <p class="muted">{text.groups.notFinal}</p>}
      <table class="week-table">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{text.groups.member}</span>
            </th>
            {days.map((day) => (
              <th key={day} scope="col" aria-current={day === today.value ? "date" : undefined}>
                <span aria-hidden="true">{text.printDay(day, { weekday: "narrow" })}</span>
                <span class="unseen">{text.printDay(day, { weekday: "long" })}</span>
              </th>
            ))}
            <th scope="col">
              <Star won />
              <span class="unseen">{text.groups.total}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {members.map((member) => {
            const best = days
              .map((_, place) => place)
              .sort((a, b) => (member.days[b] ?? -1) - (member.days[a] ?? -1));
            return (
              <tr key={member.id} class={member.you ? "mine" : ""}>
                <th scope="row">
                  <MemberName member={member} />
                </th>
                {member.days.map((points, place) => (
                  <td class={points === null ? "missed" : ""}>
                    {points !== null && best.indexOf(place) >= DAYS_THAT_COUNT ? (
                      <s>{points}</s>
                    ) : (
                      (points ?? "·")
                    )}
                  </td>
                ))}
                <td class="total">{member.points}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
