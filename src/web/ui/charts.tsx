/** Stars, a row of figures, and bars show results at a glance. The ending, the statistics and the home page share them. */
import "./charts.css";
import type { VNode } from "preact";
import { type Result, recordOf } from "../../play/game.ts";
import { barReached, type ChartBar, type Standing } from "../../play/record.ts";
import type { Catalogue, FirstText } from "../messages/catalogue.ts";
import { useApp, useFullApp } from "../platform/app.ts";
import { Star } from "./controls.tsx";

/** Writes a result such as "61 of 72" or "6 tries". */
export function resultInBrief(text: FirstText, result: Result): string {
  return text.places.briefs[result.game](result as never);
}

export function Stars({ result, outOf = recordOf(result).stars }: { result: Result; outOf?: number }): VNode {
  const { text } = useApp();
  const shown = Math.max(outOf, result.stars);
  return (
    <span class="stars" role="img" aria-label={text.places.stars(result.stars, shown)}>
      {Array.from({ length: shown }, (_, place) => (
        <span style={{ "--place": place }}>
          <Star won={place < result.stars} />
        </span>
      ))}
    </span>
  );
}

export type Figure = readonly [name: string, value: string | number];

/** The figures are a row of large numbers, each over its name. */
export function Figures({ figures }: { figures: readonly Figure[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd translate={false}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export interface Bar {
  readonly name: string;
  readonly count: number;
  readonly mine?: boolean;
}

/** Sorts results, each with how many had it, into a game's bars. */
export function tally(
  text: Catalogue,
  bars: readonly ChartBar[],
  results: readonly (readonly [Standing, count: number])[],
  mine?: Standing,
): Bar[] {
  return bars.map((bar, place) => ({
    name:
      "score" in bar
        ? text.ending.scoreBar(bar.score, bar.upTo)
        : bar.tries
          ? text.ending.wonBar(bar.tries)
          : text.ending.starsBar(bar.stars),
    count: results.reduce(
      (total, [result, count]) => total + (barReached(bars, result) === place ? count : 0),
      0,
    ),
    mine: mine && barReached(bars, mine) === place,
  }));
}

interface BarChartProps {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** This count fills a bar. If it is left out, the largest count does. */
  readonly whole?: number;
}

export function BarChart({
  title,
  bars,
  whole = Math.max(...bars.map(({ count }) => count)),
}: BarChartProps): VNode {
  const { text } = useFullApp();
  return (
    <table class="bar-chart">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ name, count, mine }) => (
          <tr class={mine ? "mine" : ""}>
            <th scope="row">{name}</th>
            <td>
              <span class="length" style={{ "--share": count / (whole || 1) }} />
              <span>{count}</span> {mine && <b>{text.ending.you}</b>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
