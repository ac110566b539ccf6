import "./figures.css";
import type { VNode } from "preact";

/** A row of large numbers, each over its name. */
export function Figures({ figures }: { figures: Readonly<Record<string, string | number>> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
