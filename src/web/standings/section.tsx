import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { host } from "#host";
import { widthOf } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { plural } from "../../core/text.ts";
import type { Result } from "../../play/game.ts";
import { type Daily, dailyName, idOf, resultsName } from "../../play/puzzle.ts";
import { type Standings, StandingsSchema } from "../../protocol/results.ts";
import { BarChart } from "../charts/bar-chart.tsx";
import { barOf, CHEATLE_BARS, griddleBars, tally } from "../charts/bars.ts";
import { outbox } from "../shell/browser.ts";
import { settings } from "../storage/settings.ts";

/** With fewer, a percentage says more than it knows. */
const ENOUGH_PLAYERS = 10;

interface Props {
  readonly daily: Daily;
  readonly result: Result;
  readonly moves: readonly Move[];
  goalName(goal: string): string;
}

export function StandingsSection({ daily, result, moves, goalName }: Props): VNode | null {
  const fetched = useSignal<unknown>(undefined);
  const name = resultsName(daily);
  useEffect(() => {
    void (async () => {
      // Posting again is harmless, and is how the server tells a player's place.
      if (!outbox.answers.value[name] && outbox.wasPosted(daily) && moves.length > 0)
        void outbox.add(daily, moves);
      await outbox.send();
      if (outbox.answers.value[name] || outbox.isWaiting(daily)) return;
      const response = await fetch(`${host.apiRoot}api/v1/standings/${dailyName(idOf(daily))}`);
      fetched.value = await response.json();
    })().catch(() => {});
  }, [name]);

  const standings = outbox.answers.value[name] ?? fetched.value;
  if (!v.is(StandingsSchema, standings)) {
    if (!outbox.heldUp.value || !outbox.isWaiting(daily) || outbox.wasPosted(daily)) return null;
    return (
      <p class="muted centred">
        The standings are out of reach. Your result is kept, and will be sent later.
      </p>
    );
  }

  // A server with other words has another board for this day.
  if (standings.lexicon !== daily.lexicon) return null;

  const { players, histogram, found } = standings;
  const maxScore = daily.game === "cheatle" ? daily.maxScore : 0;
  const names = daily.game === "cheatle" ? CHEATLE_BARS : griddleBars(widthOf(daily.board));
  const bars = tally(
    names,
    histogram.map((bar) => ["score" in bar ? { ...bar, maxScore } : bar, bar.players]),
  ).map((bar) => ({ ...bar, mine: bar.name === barOf(result) }));
  const goals = Object.entries(found).map(([goal, count]) => ({ name: goalName(goal), count }));
  return (
    <section class="card stack" aria-label="Standings">
      <h2>Standings</h2>
      <p>{placeAmong(standings, result)}</p>
      {players > (standings.beaten === undefined ? 0 : 1) && (
        <>
          <BarChart title="How everyone did" bars={bars} />
          <BarChart title={`Found by, out of ${players}`} bars={goals} whole={players} />
        </>
      )}
    </section>
  );
}

function placeAmong({ players, beaten }: Standings, result: Result): string {
  const count = `${plural(players, "player")} so far.`;
  if (beaten === undefined) {
    if (result.game === "cheatle" && result.relaxed) return `${count} A relaxed game is not among them.`;
    return settings.value.posting ? count : `${count} Sending your results is turned off.`;
  }
  if (players === 1) return "You are the first player to finish. Come back later to compare.";
  if (players < ENOUGH_PLAYERS)
    return `Only ${count} You did better than ${beaten === 0 ? "none" : beaten} of them.`;
  return `${count} You did better than ${Math.floor((100 * beaten) / (players - 1))}% of the others.`;
}
