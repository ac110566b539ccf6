/** This view shows where a result stands among everyone's. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import type { Move } from "../../../core/moves.ts";
import { isRelaxed, type Result, recordOf } from "../../../play/game.ts";
import { type Daily, idOf, isAbout, resultsName } from "../../../play/puzzle.ts";
import { type Standings, StandingsSchema } from "../../../protocol/results.ts";
import { standingsPath } from "../../../protocol/site.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import { BarChart, tally } from "../../ui/charts.tsx";
import { useOutbox } from "./posting.ts";

/** With fewer players than this, a percentage says more than it knows. */
const ENOUGH_PLAYERS = 10;

interface Props {
  readonly daily: Daily;
  readonly result: Result;
  readonly moves: readonly Move[];
  /** A linked player's result may have been posted from another of their devices. */
  readonly isLinked: boolean;
  readonly offersGroup: boolean;
  goalName(goal: string): string;
}

export function StandingsView({ daily, result, moves, isLinked, offersGroup, goalName }: Props): VNode {
  const app = useFullApp();
  const { site, text, server, router } = app;
  const outbox = useOutbox();
  /** This signal turns false once asking has failed. */
  const fetched = useSignal<unknown>(undefined);
  const name = resultsName(daily);
  useEffect(() => {
    void (async () => {
      // Posting again is harmless, and is how the server tells a player's place.
      const again = !outbox.answers.value[name] && outbox.wasPosted(daily) && moves.length > 0;
      await (again ? outbox.add(daily, moves) : outbox.send());
      if (outbox.answers.value[name]) return;
      const headers: HeadersInit = isLinked ? { Authorization: `Bearer ${server.player()}` } : {};
      fetched.value = await fetch(site.apiRoot + standingsPath(idOf(daily)), { headers })
        .then((response) => response.json())
        .catch(() => false);
    })();
  }, [name]);

  const standings = outbox.answers.value[name] ?? fetched.value;
  const unsent = outbox.heldUp.value && outbox.isWaiting(daily) && !outbox.wasPosted(daily);
  if (!v.is(StandingsSchema, standings)) {
    return (
      <p class="muted">
        {unsent
          ? text.ending.willSendLater
          : standings === undefined
            ? text.shell.loading
            : text.ending.noStandings}
      </p>
    );
  }

  if (!isAbout(standings, daily)) return <p class="muted">{text.ending.otherBoard}</p>;

  const { players, histogram, found, beaten } = standings;
  const counted = beaten !== undefined;
  const results = histogram.map((bar) => [bar, bar.players] as const);
  const bars = tally(text, recordOf(daily).standingsBars(daily), results, counted ? result : undefined);
  const goals = Object.entries(found).map(([goal, count]) => ({ name: goalName(goal), count }));
  return (
    <>
      <p class="lead">{placeAmong(app, standings, result, unsent)}</p>
      {players > (counted ? 1 : 0) && (
        <>
          <BarChart title={text.ending.everyone} bars={bars} />
          <BarChart title={text.ending.foundBy(players)} bars={goals} whole={players} />
        </>
      )}
      {offersGroup && (
        <a class="button quiet" href={router.linkTo("friends")}>
          {text.ending.startATable}
        </a>
      )}
    </>
  );
}

function placeAmong(
  { text, settings }: FullApp,
  { players, beaten }: Standings,
  result: Result,
  unsent: boolean,
): string {
  if (beaten === undefined) {
    const why = isRelaxed(result)
      ? text.ending.relaxedLeftOut
      : unsent
        ? text.ending.notYetAmong
        : !settings.value.posting && text.ending.postingOff;
    return [text.ending.playersSoFar(players), why].filter(Boolean).join(" ");
  }
  if (players === 1) return text.ending.first;
  if (beaten === players - 1) return text.ending.aheadOfAll(players);
  const percent = Math.floor((100 * beaten) / (players - 1));
  if (percent === 0) return text.ending.inGoodCompany(players);
  return players < ENOUGH_PLAYERS
    ? text.ending.aheadOfSome(players, beaten)
    : text.ending.aheadOfShare(players, percent);
}
