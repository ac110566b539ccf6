/** A week's points, with its leader or its winner. */
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, type Day, FIRST_DAY, mondayOf } from "../../core/day.ts";
import { editionOn } from "../../languages/editions.ts";
import { DAYS_THAT_COUNT, type GroupWeek, GroupWeekSchema } from "../../protocol/groups.ts";
import { editions } from "../host/config.ts";
import { friendsText as text } from "../messages/friends.ts";
import { printDay } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";
import { ask } from "../player/server.ts";
import { Choice } from "../shell/choice.tsx";
import { Icon, Star } from "../shell/controls.tsx";
import { today } from "../shell/today.ts";
import { type Fetched, useFresh } from "./groups.ts";
import { MemberName, Names } from "./names.tsx";

const WEEKS = ["this", "last"] as const;
export type WhichWeek = (typeof WEEKS)[number];
const CUP = "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.3 5M17 6h3c0 3-1 4.5-3.3 5M12 14v6M8 20h8";

/** A week that is over is settled as it is first shown, so that no later game can take a win away. */
export function useWeek(group: string, which: WhichWeek | undefined): Fetched<GroupWeek | undefined> {
  const path = `groups/${group}/weeks/${which === "last" ? lastSunday() : today.value}`;
  return useFresh(`${which} ${path}`, async () =>
    which ? ask(which === "last" ? "POST" : "GET", path, { answer: GroupWeekSchema }) : undefined,
  );
}

function lastSunday(): Day {
  return addDays(mondayOf(today.value), -1);
}

/** Last week's winner is the news until Wednesday. */
export function isLastWeekNews(): boolean {
  return lastSunday() >= FIRST_DAY && today.value <= addDays(lastSunday(), 2);
}

export interface WeeksProps {
  readonly which: Signal<WhichWeek>;
  readonly thisWeek: Fetched<GroupWeek | undefined>;
  readonly lastWeek: Fetched<GroupWeek | undefined>;
}

export function Weeks({ which, thisWeek, lastWeek }: WeeksProps): VNode {
  const { value: week, failed } = which.value === "this" ? thisWeek : lastWeek;
  return (
    <section class="stack weeks" aria-label={text.points}>
      <Choice
        label={text.points}
        options={lastSunday() < FIRST_DAY ? WEEKS.slice(0, 1) : WEEKS}
        value={which.value}
        nameOf={(name) => text.weeks[name]}
        onChoose={(name) => {
          which.value = name;
        }}
      />
      {week ? (
        <WeekTable week={week} over={which.value === "last"} />
      ) : (
        <p class="waiting">{failed ? text.weekOutOfReach : shellText.loading}</p>
      )}
      <p class="muted">{text.pointsRule(DAYS_THAT_COUNT)}</p>
      <p class="muted">
        {week && editionOn(editions, week.monday).number === 1 ? text.anySize : text.daysSize}{" "}
        {text.whatCounts}
      </p>
    </section>
  );
}

/** On a phone the week is far down the page, so this tells who leads it and goes there. */
export function WeekInBrief({ which, thisWeek, lastWeek }: WeeksProps): VNode {
  const news = isLastWeekNews() && lastWeek.value?.winners.length ? lastWeek.value : undefined;
  const week = news ?? thisWeek.value;
  const leaders = week?.members.filter(({ id }) => week.winners.includes(id)) ?? [];
  const label = news ? (news.settled ? text.wonLastWeek : text.aheadLastWeek) : text.leadingThisWeek;
  const open = (): void => {
    which.value = news ? "last" : "this";
    document.querySelector(".weeks")?.scrollIntoView();
  };
  return (
    <button type="button" class="week-in-brief" onClick={open}>
      <Icon path={CUP} />
      <span>
        <span>{leaders.length > 0 ? label : text.seeTheWeek}</span>{" "}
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
  const days = [0, 1, 2, 3, 4, 5, 6].map((offset) => addDays(monday, offset));
  const leaders = members.filter(({ id }) => winners.includes(id));
  return (
    <div class="panel">
      <p class="leader">
        {leaders.length > 0 && <Icon path={CUP} />}
        <span>
          <span>
            {leaders.length > 0 ? text.leaders(over && settled, leaders.length) : text.noPoints(over)}
          </span>{" "}
          <Names members={leaders} most={3} />
        </span>
      </p>
      {over && !settled && leaders.length > 0 && <p class="muted">{text.notFinal}</p>}
      <table class="week-table">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{text.member}</span>
            </th>
            {days.map((day) => (
              <th key={day} scope="col" aria-current={day === today.value ? "date" : undefined}>
                <span aria-hidden="true">{printDay(day, { weekday: "narrow" })}</span>
                <span class="unseen">{printDay(day, { weekday: "long" })}</span>
              </th>
            ))}
            <th scope="col">
              <Star won />
              <span class="unseen">{text.total}</span>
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
