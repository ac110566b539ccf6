/** A group's day as other pages show it: on the home page, and at the end of a daily. */
import "./tables.css";
import type { VNode } from "preact";
import { type Daily, idOf } from "../../play/puzzle.ts";
import type { GroupDay } from "../../protocol/groups.ts";
import { Named } from "../challenge/named.tsx";
import { friendsText as text } from "../messages/friends.ts";
import { shellText } from "../messages/shell.ts";
import { outbox } from "../shell/outbox.ts";
import { linkTo } from "../shell/route.ts";
import { today } from "../shell/today.ts";
import { DailyTable } from "./daily-table.tsx";
import { finishersOf } from "./finishers.ts";
import { type Fetched, putFirst, useEveryGroup } from "./groups.ts";
import { Names } from "./names.tsx";

const NAMES_ON_HOME = 2;

export function WhoHasPlayed(): VNode {
  const { value: tables, failed } = useEveryGroup(today.value);
  if (!tables) return <span>{failed ? text.seeTables : ""}</span>;
  // A member's id differs from group to group, so someone in two is known only by their nickname.
  const played = tables.flatMap(({ members }) =>
    members.filter(({ you, results }) => !you && results.length > 0),
  );
  const distinct = [...new Map(played.map((member) => [member.nickname, member])).values()];
  return (
    <span>
      <span>{distinct.length > 0 ? text.playedToday : text.nobodyYet}</span>{" "}
      <b>
        <Names members={distinct} most={NAMES_ON_HOME} />
      </b>
    </span>
  );
}

interface EndingProps {
  readonly daily: Daily;
  readonly tables: Fetched<GroupDay[]>;
}

/** The player's place in the first group where someone else has finished too. */
export function GroupVerdict({ daily, tables }: EndingProps): VNode {
  for (const table of tables.value ?? []) {
    const finishers = finishersOf(table, idOf(daily));
    const mine = finishers.find(({ member }) => member.you);
    if (!mine || finishers.length < 2) continue;
    return <Named name={table.name} say={(name) => text.placeIn(mine.place, finishers.length, name)} />;
  }
  return <span>{text.seeTables}</span>;
}

export function GroupTables({ daily, tables: { value, failed } }: EndingProps): VNode {
  const trouble = (): string =>
    outbox.isWaiting(daily) ? `${text.outOfReach} ${text.onItsWay}` : text.outOfReach;
  if (!value) return <p class="muted">{failed ? trouble() : shellText.loading}</p>;
  return (
    <>
      {value.map((table) => (
        <section key={table.id} class="panel" aria-label={table.name}>
          <div class="daily-head">
            <h2 translate={false} dir="auto">
              {table.name}
            </h2>
            <a class="button quiet" href={linkTo("friends")} onClick={() => putFirst(table)}>
              {text.wholeTable}
            </a>
          </div>
          <DailyTable group={table} id={idOf(daily)} />
        </section>
      ))}
    </>
  );
}
