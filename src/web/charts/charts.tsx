/** Results at a glance: stars, a row of figures, and bars. The ending, the statistics and the home page share them. */
import "./charts.css";
import type { VNode } from "preact";
import { type Result, recordOf } from "../../play/game.ts";
import { barReached, type ChartBar, type Standing } from "../../play/record.ts";
import { placeText as text } from "../messages/places.ts";
import { Star } from "../shell/controls.tsx";

/** "61 of 72", "6 tries". */
export function resultInBrief(result: Result): string {
  return text.briefs[result.game](result as never);
}

export function Stars({ result, outOf = recordOf(result).stars }: { result: Result; outOf?: number }): VNode {
  const shown = Math.max(outOf, result.stars);
  return (
    <span class="stars" role="img" aria-label={text.stars(result.stars, shown)}>
      {Array.from({ length: shown }, (_, place) => (
        <span style={{ "--place": place }}>
          <Star won={place < result.stars} />
        </span>
      ))}
    </span>
  );
}

export type Figure = readonly [name: string, value: string | number];

/** A row of large numbers, each over its name. */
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
  bars: readonly ChartBar[],
  results: readonly (readonly [Standing, count: number])[],
  mine?: Standing,
): Bar[] {
  return bars.map((bar, place) => ({
    name:
      "score" in bar
        ? text.scoreBar(bar.score, bar.upTo)
        : bar.tries
          ? text.wonBar(bar.tries)
          : text.starsBar(bar.stars),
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
  /** The count that fills a bar. The largest, if left out. */
  readonly whole?: number;
}

export function BarChart({
  title,
  bars,
  whole = Math.max(...bars.map(({ count }) => count)),
}: BarChartProps): VNode {
  return (
    <table class="bar-chart">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ name, count, mine }) => (
          <tr class={mine ? "mine" : ""}>
            <th scope="row">{name}</th>
            <td>
              <span class="length" style={{ "--share": count / (whole || 1) }} />
              <span>{count}</span> {mine && <b>{text.you}</b>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
