import type { VNode } from "preact";
import { HINT_COST, hintsAffordable } from "../../cheatle/rules.ts";
import { plural } from "../../core/text.ts";

export function HintMeter({ points }: { points: number }): VNode {
  const hints = hintsAffordable(points);
  const towardsNext = points % HINT_COST;
  return (
    <div class={`hint-meter${hints > 0 ? " ready" : ""}`}>
      <span key={hints}>{plural(hints, "hint")}</span>
      <progress aria-label="Letters towards the next hint" max={HINT_COST} value={towardsNext} />
    </div>
  );
}
