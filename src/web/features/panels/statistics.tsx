/** The statistics show a player's own history of one game. */
import type { VNode } from "preact";
import type { CheatleResult } from "../../../cheatle/rules.ts";
import { wordValue } from "../../../cheatle/tiles.ts";
import { wordsLogged } from "../../../core/moves.ts";
import { sum } from "../../../core/numbers.ts";
import { LARGEST_SIZE } from "../../../griddle/puzzle.ts";
import type { GriddleResult } from "../../../griddle/rules.ts";
import { type Game, isRelaxed, isWin, overPar, type Result, recordOf } from "../../../play/game.ts";
import { bestStreak, currentStreak } from "../../../saves/history.ts";
import { type Save, wordsIn } from "../../../saves/save.ts";
import { printSeconds } from "../../messages/formats.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import { liveHistory } from "../../platform/histories.ts";
import { BarChart, type Figure, Figures, tally } from "../../ui/charts.tsx";
import { ICONS, Icon } from "../../ui/controls.tsx";
import { Calendar, playedOn } from "./calendar.tsx";
import { usePicker } from "./picker.tsx";

/** A streak reaches a milestone at each of these numbers of days. */
const MILESTONES = [3, 7, 14, 30, 100, 365];
/** The trend draws twice this many games, and compares the later half with the earlier. */
const TREND_GAMES = 14;

interface Bests {
  figures(app: FullApp, results: readonly Result[], saves: readonly Save[]): Figure[];
}

const least = (values: readonly number[]): number | undefined => values.toSorted((a, b) => a - b)[0];

/** Each game has its own records that are worth keeping. */
const BESTS: Readonly<Record<Game, Bests>> = {
  cheatle: {
    figures({ text, dictionary }, results: readonly CheatleResult[], saves) {
      const time = least(
        results.filter((result) => isWin(result) && !result.relaxed).map((result) => result.time),
      );
      const words = new Set(
        saves.flatMap(({ moves }) =>
          wordsLogged({ moves }).filter(
            (word) => !dictionary.withheld.has(word) && !dictionary.withdrawn.has(word),
          ),
        ),
      );
      const [best] = Array.from(words, (word) => ({
        word,
        value: wordValue(dictionary.language, word),
      })).sort((a, b) => b.value - a.value);
      return [
        [text.panels.bestTime, time === undefined ? text.panels.none : printSeconds(time / 1000)],
        [text.panels.bestWord(best?.value), best ? dictionary.named(best.word) : text.panels.none],
      ];
    },
  },
  griddle: {
    figures({ text }, results: readonly GriddleResult[], saves) {
      const withPar = saves.filter(({ result, par }) => result && par);
      const overs = withPar.flatMap(({ result, par }) => overPar(result as Result, par) ?? []);
      const mean = sum(overs) / overs.length;
      const toPar: Figure[] = [
        [
          text.panels.parOrBetter,
          text.ending.griddle.outOf(overs.filter((over) => over <= 0).length, withPar.length),
        ],
        [
          text.panels.averageToPar(mean > 0),
          overs.length > 0 ? text.printTenths(Math.abs(mean)) : text.panels.none,
        ],
      ];
      return [
        ...(withPar.length > 0 ? toPar : []),
        [text.panels.fewestTries, least(results.filter(isWin).map(({ tries }) => tries)) ?? text.panels.none],
        [text.panels.starsEarned, sum(results.map(({ stars }) => stars))],
      ];
    },
  },
};

export function Statistics(): VNode {
  const app = useFullApp();
  const { text, today } = app;
  const { game, size, picker } = usePicker(true);
  const record = recordOf({ game });
  const history = liveHistory(app, game);
  const saves = history.days().flatMap((day) => playedOn(history, day, size).map(({ save }) => save));
  const results = saves.flatMap(({ result }) => result ?? []);
  const [unfinished, relaxed] = [saves.length - results.length, results.filter(isRelaxed).length];
  const best = bestStreak(history);
  const notes = [
    unfinished > 0 && text.panels.unfinished(unfinished),
    relaxed > 0 && text.panels.relaxedGames(relaxed),
  ];
  const counted = results.map((result) => [result, 1] as const);
  return (
    <div class="statistics" data-game={game}>
      {picker}
      <div class="stack">
        <Figures
          figures={[
            [text.panels.played, saves.length],
            [text.panels.won, results.filter(isWin).length],
            [text.panels.streak, currentStreak(history, today.value)],
            [text.panels.bestStreak, best],
          ]}
        />
        {notes.some(Boolean) && <p class="muted centred">{notes.filter(Boolean).join(" ")}</p>}
        <div class="card bests">
          <Figures
            figures={[
              ...BESTS[game].figures(app, results, saves),
              [text.panels.wordsFound, sum(saves.map(wordsIn))],
            ]}
          />
        </div>
        <h3>{text.panels.milestones}</h3>
        <ol class="milestones">
          {MILESTONES.map((days) => (
            <li
              key={days}
              class={best >= days ? "reached" : ""}
              aria-label={text.panels.milestone(text.places.days(days), best >= days)}
            >
              <span>{days}</span>
              {best >= days && <Icon path={ICONS.check} />}
            </li>
          ))}
        </ol>
        <p class="muted">{text.panels.streakRule}</p>
        <h3>{text.panels.trend}</h3>
        <Trend
          stars={results.slice(-2 * TREND_GAMES).map(({ stars }) => Math.min(stars, record.stars))}
          most={record.stars}
        />
      </div>
      <div class="stack">
        <h3>{text.panels.daysPlayed}</h3>
        <Calendar game={game} size={size} history={history} />
        <BarChart
          title={text.panels.results}
          bars={tally(text, record.historyBars(size ?? LARGEST_SIZE), counted)}
        />
      </div>
    </div>
  );
}

/** `stars` is oldest first. */
function Trend({ stars, most }: { stars: readonly number[]; most: number }): VNode {
  const { text } = useFullApp();
  if (stars.length < 2) return <p class="muted">{text.panels.noTrend}</p>;
  const [earlier, later] = [stars.slice(0, -TREND_GAMES), stars.slice(-TREND_GAMES)];
  const average = (some: readonly number[]): string => text.printTenths(sum(some) / some.length);
  const sentences = [
    text.panels.trendOf(later.length, average(later)),
    earlier.length > 0 && text.panels.trendAgainst(average(earlier)),
  ];
  return (
    <>
      <div class="trend" aria-hidden="true">
        {stars.map((count, place) => (
          <i class={place < earlier.length ? "earlier" : ""} style={{ "--share": count / most }} />
        ))}
      </div>
      <p class="muted">{sentences.filter(Boolean).join(" ")}</p>
    </>
  );
}
