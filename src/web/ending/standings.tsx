/** Where a result stands among everyone's. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { host } from "#host";
import type { Move } from "../../core/moves.ts";
import { isRelaxed, type Result, recordOf } from "../../play/game.ts";
import { type Daily, idOf, isAbout, resultsName } from "../../play/puzzle.ts";
import { type Standings, StandingsSchema } from "../../protocol/results.ts";
import { standingsPath } from "../../protocol/site.ts";
import { BarChart, tally } from "../charts/charts.tsx";
import { groups } from "../friends/groups.ts";
import { endingText as text } from "../messages/ending.ts";
import { shellText } from "../messages/shell.ts";
import { currentPlayer } from "../player/identity.ts";
import { syncer } from "../player/server.ts";
import { outbox } from "../shell/outbox.ts";
import { linkTo } from "../shell/route.ts";
import { settings } from "../storage/settings.ts";

/** With fewer, a percentage says more than it knows. */
const ENOUGH_PLAYERS = 10;

interface Props {
  readonly daily: Daily;
  readonly result: Result;
  readonly moves: readonly Move[];
  goalName(goal: string): string;
}

export function StandingsView({ daily, result, moves, goalName }: Props): VNode {
  /** False once asking has failed. */
  const fetched = useSignal<unknown>(undefined);
  const name = resultsName(daily);
  useEffect(() => {
    void (async () => {
      // Posting again is harmless, and is how the server tells a player's place.
      const again = !outbox.answers.value[name] && outbox.wasPosted(daily) && moves.length > 0;
      await (again ? outbox.add(daily, moves) : outbox.send());
      if (outbox.answers.value[name]) return;
      // The result may have been posted from another of the player's devices.
      const headers: HeadersInit = syncer.state ? { Authorization: `Bearer ${currentPlayer()}` } : {};
      fetched.value = await fetch(host.apiRoot + standingsPath(idOf(daily)), { headers })
        .then((response) => response.json())
        .catch(() => false);
    })();
  }, [name]);

  const standings = outbox.answers.value[name] ?? fetched.value;
  const unsent = outbox.heldUp.value && outbox.isWaiting(daily) && !outbox.wasPosted(daily);
  if (!v.is(StandingsSchema, standings)) {
    return (
      <p class="muted">
        {unsent ? text.willSendLater : standings === undefined ? shellText.loading : text.noStandings}
      </p>
    );
  }

  if (!isAbout(standings, daily)) return <p class="muted">{text.otherBoard}</p>;

  const { players, histogram, found, beaten } = standings;
  const counted = beaten !== undefined;
  const results = histogram.map((bar) => [bar, bar.players] as const);
  const bars = tally(recordOf(daily).standingsBars(daily), results, counted ? result : undefined);
  const goals = Object.entries(found).map(([goal, count]) => ({ name: goalName(goal), count }));
  return (
    <>
      <p class="lead">{placeAmong(standings, result, unsent)}</p>
      {players > (counted ? 1 : 0) && (
        <>
          <BarChart title={text.everyone} bars={bars} />
          <BarChart title={text.foundBy(players)} bars={goals} whole={players} />
        </>
      )}
      {groups.value.length === 0 && (
        <a class="button quiet" href={linkTo("friends")}>
          {text.startATable}
        </a>
      )}
    </>
  );
}

function placeAmong({ players, beaten }: Standings, result: Result, unsent: boolean): string {
  if (beaten === undefined) {
    const why = isRelaxed(result)
      ? text.relaxedLeftOut
      : unsent
        ? text.notYetAmong
        : !settings.value.posting && text.postingOff;
    return [text.playersSoFar(players), why].filter(Boolean).join(" ");
  }
  if (players === 1) return text.first;
  if (beaten === players - 1) return text.aheadOfAll(players);
  const percent = Math.floor((100 * beaten) / (players - 1));
  if (percent === 0) return text.inGoodCompany(players);
  return players < ENOUGH_PLAYERS ? text.aheadOfSome(players, beaten) : text.aheadOfShare(players, percent);
}
