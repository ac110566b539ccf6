/** How many other players found each word. With no server, no network or nobody else, nothing is said. */
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import * as v from "valibot";
import { host } from "#host";
import type { Puzzle } from "../../play/game.ts";
import { type Daily, idOf, isAbout, isDaily } from "../../play/puzzle.ts";
import { standingsPath } from "../../protocol/site.ts";
import { WORD_COUNTS_TAIL, type WordCounts, WordCountsSchema } from "../../protocol/word-counts.ts";
import { PLAYER_KEY } from "../../saves/store.ts";
import { BarChart } from "../charts/charts.tsx";
import { written } from "../game/spellings.ts";
import { coachText as text } from "../messages/coach.ts";
import { outbox } from "../shell/outbox.ts";
import { settings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";

const asked = new WeakMap<Puzzle, Signal<WordCounts | undefined>>();

/** The first call for a puzzle asks the server. A view that calls this is drawn again when it answers. */
function countsFor(puzzle: Puzzle): WordCounts | undefined {
  if (!host.apiRoot || !isDaily(puzzle)) return undefined;
  const counts = asked.get(puzzle) ?? signal(undefined);
  if (!asked.has(puzzle)) {
    asked.set(puzzle, counts);
    void fetchCounts(puzzle).then(
      (answer) => {
        counts.value = answer;
      },
      () => {},
    );
  }
  return counts.value;
}

async function fetchCounts(daily: Daily): Promise<WordCounts | undefined> {
  // The id lets the server leave the player out. It is not sent for someone who keeps their results to themselves.
  const player = store.get(PLAYER_KEY);
  const known = player && (outbox.wasPosted(daily) || settings.peek().posting);
  const response = await fetch(host.apiRoot + standingsPath(idOf(daily)) + WORD_COUNTS_TAIL, {
    headers: known ? { Authorization: `Bearer ${player}` } : {},
  });
  const counts = v.parse(WordCountsSchema, await response.json());
  return isAbout(counts, daily) && counts.players > 0 ? counts : undefined;
}

function findersOf(counts: WordCounts, word: string): number {
  return counts.words.find((entry) => entry.word === word)?.players ?? 0;
}

/** "Found by 3 of 12 other players". */
export function foundByOthers(puzzle: Puzzle, word: string): string | undefined {
  const counts = countsFor(puzzle);
  return counts && text.foundBy(findersOf(counts, word), counts.players);
}

/** A note on a word, followed by how many others found it. */
export function withOthers(note: string, puzzle: Puzzle, word: string): string {
  return [note, foundByOthers(puzzle, word)].filter(Boolean).join(" · ");
}

/** The player's words, with the rarest find first. */
export function OthersChart({ puzzle, words }: { puzzle: Puzzle; words: readonly string[] }): VNode | null {
  const counts = countsFor(puzzle);
  if (!counts || words.length === 0) return null;
  const bars = words
    .map((word) => ({ name: written(word).toUpperCase(), count: findersOf(counts, word) }))
    .sort((a, b) => a.count - b.count);
  return (
    <BarChart title={text.othersChart(counts.players, counts.sampled)} bars={bars} whole={counts.players} />
  );
}
