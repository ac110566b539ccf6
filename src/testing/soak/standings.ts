/** Players post results, post them again and read the standings. */
import { deepStrictEqual, ok } from "node:assert";
import { randomUUID } from "node:crypto";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import type { Standings } from "../../protocol/results.ts";
import { DAY } from "../api.ts";
import { type Activity, anyOf, call } from "./activity.ts";

interface Played {
  readonly player: string;
  readonly words: readonly string[];
  readonly time: number;
}

const STANDINGS = `standings/cheatle/${DAY}`;

export async function standingsActivity(server: string): Promise<Activity> {
  const puzzle = await call<CheatlePuzzle>(server, `cheatle/${DAY}.json`);
  const acknowledged: Played[] = [];
  /** These were sent and got no answer, so each may or may not have been recorded. */
  const unanswered = new Set<Played>();

  const send = (to: string, { player, words, time }: Played): Promise<Standings> => {
    const moves = [...words.map((word) => ({ at: 0, word })), { at: time, finish: true }];
    return call(to, "results", { player, game: "cheatle", day: DAY, moves });
  };
  const post = async (to: string, played: Played): Promise<void> => {
    unanswered.add(played);
    await send(to, played);
    unanswered.delete(played);
    acknowledged.push(played);
  };

  return {
    async act(servers, random) {
      if (acknowledged.length > 0 && random(5) === 0) {
        // A first result stands, so these other words must change nothing.
        await send(anyOf(servers, random), { ...anyOf(acknowledged, random), words: [] });
      } else {
        const words = puzzle.top.slice(1).filter(() => random(2) === 0);
        await post(anyOf(servers, random), { player: randomUUID(), words, time: random(600_000) });
      }
      const known = acknowledged.length;
      const { players } = await call<Standings>(anyOf(servers, random), STANDINGS);
      ok(players >= known, `stale standings: ${players} players after ${known} were acknowledged`);
    },

    async verify(servers) {
      // Only these are sent again, as a page would. So an acknowledged result that was lost stays missing.
      for (const played of [...unanswered]) await post(servers[0] as string, played);
      const scoreOf = ({ words }: Played): number =>
        puzzle.words.reduce((total, { word, score }) => total + (words.includes(word) ? score : 0), 0);
      const scores = acknowledged.map(scoreOf).sort((a, b) => a - b);
      const finders = (word: string): number =>
        acknowledged.filter(({ words }) => words.includes(word)).length;
      const expected = {
        lexicon: puzzle.lexicon,
        board: puzzle.board,
        players: acknowledged.length,
        histogram: [...new Set(scores)].map((score) => ({
          score,
          players: scores.lastIndexOf(score) - scores.indexOf(score) + 1,
        })),
        found: Object.fromEntries(puzzle.top.map((word) => [word, finders(word)])),
      };
      for (const each of servers) deepStrictEqual(await call(each, STANDINGS), expected);
    },
  };
}
