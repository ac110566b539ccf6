/** The home page and a daily's ending show a group's day with these views. */
import "./tables.css";
import type { VNode } from "preact";
import { type Daily, idOf } from "../../../play/puzzle.ts";
import type { GroupDay } from "../../../protocol/groups.ts";
import { useFullApp } from "../../platform/app.ts";
import { Named } from "../../ui/names.tsx";
import { useOutbox } from "../standings/posting.ts";
import { DailyTable } from "./daily-table.tsx";
import { finishersOf } from "./finishers.ts";
import { useGroups } from "./groups.ts";
import { Names } from "./names.tsx";
import { type Fetched, useEveryGroup } from "./use-fresh.ts";

const NAMES_ON_HOME = 2;

export function WhoHasPlayed(): VNode {
  const { text, today } = useFullApp();
  const { value: tables, failed } = useEveryGroup(today.value);
  if (!tables) return <span>{failed ? text.groups.seeTables : ""}</span>;
  // A member's id differs from group to group, so someone in two is known only by their nickname.
  const played = tables.flatMap(({ members }) =>
    members.filter(({ you, results }) => !you && results.length > 0),
  );
  const distinct = [...new Map(played.map((member) => [member.nickname, member])).values()];
  return (
    <span>
      <span>{distinct.length > 0 ? text.groups.playedToday : text.groups.nobodyYet}</span>{" "}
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

/** The verdict is the player's place in the first group where someone else has finished too. */
export function GroupVerdict({ daily, tables }: EndingProps): VNode {
  const { text, dictionary } = useFullApp();
  for (const table of tables.value ?? []) {
    const finishers = finishersOf(dictionary, table, idOf(daily));
    const mine = finishers.find(({ member }) => member.you);
    if (!mine || finishers.length < 2) continue;
    return (
      <Named name={table.name} say={(name) => text.groups.placeIn(mine.place, finishers.length, name)} />
    );
  }
  return <span>{text.groups.seeTables}</span>;
}

export function GroupTables({ daily, tables: { value, failed } }: EndingProps): VNode {
  const { text, router } = useFullApp();
  const outbox = useOutbox();
  const groups = useGroups();
  const trouble = (): string =>
    outbox.isWaiting(daily) ? `${text.groups.outOfReach} ${text.groups.onItsWay}` : text.groups.outOfReach;
  if (!value) return <p class="muted">{failed ? trouble() : text.shell.loading}</p>;
  return (
    <>
      {value.map((table) => (
        <section key={table.id} class="panel" aria-label={table.name}>
          <div class="daily-head">
            <h2 translate={false} dir="auto">
              {table.name}
            </h2>
            <a class="button quiet" href={router.linkTo("friends")} onClick={() => groups.putFirst(table)}>
              {text.groups.wholeTable}
            </a>
          </div>
          <DailyTable group={table} id={idOf(daily)} />
        </section>
      ))}
    </>
  );
}
