import "./bar-chart.css";
import type { VNode } from "preact";
import type { Bar } from "./bars.ts";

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
              {count}
              {mine && <b> you</b>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
