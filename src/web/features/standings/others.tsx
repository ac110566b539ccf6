/** These views say how many other players found each word. With no server, no network or nobody else, they say nothing. */
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import * as v from "valibot";
import type { Puzzle } from "../../../play/game.ts";
import { type Daily, idOf, isAbout, isDaily } from "../../../play/puzzle.ts";
import { standingsPath } from "../../../protocol/site.ts";
import { WORD_COUNTS_TAIL, type WordCounts, WordCountsSchema } from "../../../protocol/word-counts.ts";
import { PLAYER_KEY } from "../../../saves/store.ts";
import { type App, type FullApp, useFullApp } from "../../platform/app.ts";
import { BarChart } from "../../ui/charts.tsx";
import type { Outbox } from "./outbox.ts";
import { useOutbox } from "./posting.ts";

const asked = new WeakMap<Puzzle, Signal<WordCounts | undefined>>();

/** The first call for a puzzle asks the server. A view that calls this is drawn again when it answers. */
function countsFor(app: App, outbox: Outbox, puzzle: Puzzle): WordCounts | undefined {
  const { site } = app;
  if (!site.apiRoot || !isDaily(puzzle)) return undefined;
  const counts = asked.get(puzzle) ?? signal(undefined);
  if (!asked.has(puzzle)) {
    asked.set(puzzle, counts);
    void fetchCounts(app, outbox, puzzle).then(
      (answer) => {
        counts.value = answer;
      },
      () => {},
    );
  }
  return counts.value;
}

async function fetchCounts(
  { site, store, settings }: App,
  outbox: Outbox,
  daily: Daily,
): Promise<WordCounts | undefined> {
  // The id lets the server leave the player out. It is not sent for someone who keeps their results to themselves.
  const player = store.get(PLAYER_KEY);
  const known = player && (outbox.wasPosted(daily) || settings.peek().posting);
  const response = await fetch(site.apiRoot + standingsPath(idOf(daily)) + WORD_COUNTS_TAIL, {
    headers: known ? { Authorization: `Bearer ${player}` } : {},
  });
  const counts = v.parse(WordCountsSchema, await response.json());
  return isAbout(counts, daily) && counts.players > 0 ? counts : undefined;
}

function findersOf(counts: WordCounts, word: string): number {
  return counts.words.find((entry) => entry.word === word)?.players ?? 0;
}

/** Gives a line such as "Found by 3 of 12 other players". */
export function foundByOthers(
  app: FullApp,
  outbox: Outbox,
  puzzle: Puzzle,
  word: string,
): string | undefined {
  const { text } = app;
  const counts = countsFor(app, outbox, puzzle);
  return counts && text.coach.foundBy(findersOf(counts, word), counts.players);
}

/** Follows a note on a word with how many others found it. */
export function withOthers(app: FullApp, outbox: Outbox, note: string, puzzle: Puzzle, word: string): string {
  return [note, foundByOthers(app, outbox, puzzle, word)].filter(Boolean).join(" · ");
}

/** The chart has the player's words, with the rarest find first. */
export function OthersChart({ puzzle, words }: { puzzle: Puzzle; words: readonly string[] }): VNode | null {
  const app = useFullApp();
  const { text, dictionary } = app;
  const outbox = useOutbox();
  const counts = countsFor(app, outbox, puzzle);
  if (!counts || words.length === 0) return null;
  const bars = words
    .map((word) => ({ name: dictionary.named(word), count: findersOf(counts, word) }))
    .sort((a, b) => a.count - b.count);
  return (
    <BarChart
      title={text.coach.othersChart(counts.players, counts.sampled)}
      bars={bars}
      whole={counts.players}
    />
  );
}
