/** A week's points, with its leader or its winner. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, FIRST_DAY, mondayOf } from "../../core/day.ts";
import { DAYS_THAT_COUNT, type GroupWeek, GroupWeekSchema } from "../../protocol/groups.ts";
import { friendsText as text } from "../messages/friends.ts";
import { printDay } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";
import { ask } from "../player/server.ts";
import { Choice, Icon } from "../shell/controls.tsx";
import { today } from "../shell/today.ts";
import { useFresh } from "./groups.ts";
import { MemberName, Names } from "./names.tsx";

const WEEKS = ["this", "last"] as const;
const CUP = "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.3 5M17 6h3c0 3-1 4.5-3.3 5M12 14v6M8 20h8";

export function Weeks({ group }: { group: string }): VNode {
  const which = useSignal<(typeof WEEKS)[number]>("this");
  const lastSunday = addDays(mondayOf(today.value), -1);
  const day = which.value === "this" ? today.value : lastSunday;
  const path = `groups/${group}/weeks/${day}`;
  const { value: week, failed } = useFresh(path, () => ask("GET", path, { answer: GroupWeekSchema }));
  return (
    <section class="stack weeks" aria-label={text.points}>
      <Choice
        label={text.points}
        options={lastSunday < FIRST_DAY ? WEEKS.slice(0, 1) : WEEKS}
        value={which.value}
        nameOf={(name) => text.weeks[name]}
        onChoose={(name) => {
          which.value = name;
        }}
      />
      {week ? (
        <WeekTable week={week} over={which.value === "last"} />
      ) : (
        <p class="waiting">{failed ? text.outOfReach : shellText.loading}</p>
      )}
      <p class="muted">{text.pointsRule(DAYS_THAT_COUNT)}</p>
    </section>
  );
}

function WeekTable({ week: { monday, members, winners }, over }: { week: GroupWeek; over: boolean }): VNode {
  const days = [0, 1, 2, 3, 4, 5, 6].map((offset) => addDays(monday, offset));
  const leaders = members.filter(({ id }) => winners.includes(id));
  return (
    <div class="panel">
      <p class="leader">
        {leaders.length > 0 && <Icon path={CUP} />}
        <span>
          <span>{leaders.length > 0 ? text.leaders(over, leaders.length) : text.noPoints(over)}</span>{" "}
          <Names members={leaders} most={3} />
        </span>
      </p>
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
            <th scope="col">{text.total}</th>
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
