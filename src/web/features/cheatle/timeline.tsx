/** The timeline draws Cheatle's score against time, with top words, hints and the longest dry spell. */
import type { VNode } from "preact";
import type { CheatleReview, Moment } from "../../../cheatle/review.ts";
import type { CheatleState } from "../../../cheatle/rules.ts";
import { timePlayed } from "../../../core/moves.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { printSeconds } from "../../messages/formats.ts";
import { useFullApp } from "../../platform/app.ts";
import { Star } from "../../ui/controls.tsx";

/** Any shorter wait is only the time that it takes to find a word. */
const SHORTEST_DRY_SPELL_MS = 30_000;

const clock = (time: number): string => printSeconds(time / 1000);

export function Timeline({ state, review }: { state: CheatleState; review: CheatleReview }): VNode {
  const { text } = useFullApp();
  const { timeline, drySpell } = review;
  const { maxScore } = state.puzzle;
  const end = Math.max(1, timePlayed(state));
  const finalScore = timeline.at(-1)?.score ?? 0;
  const only = (wanted: Moment["kind"]): Moment[] => timeline.filter(({ kind }) => kind === wanted);
  const [tops, hints] = [only("top"), only("hint")];
  const dry = drySpell.to - drySpell.from >= SHORTEST_DRY_SPELL_MS;
  const steps = `M0 ${maxScore}${timeline.map(({ at, score }) => `H${at / end}V${maxScore - score}`).join("")}H1`;
  const label = text.coach.cheatle.chart(
    finalScore,
    clock(timeline.find(({ score }) => score === finalScore)?.at ?? 0),
    tops.map(({ at }) => clock(at)),
    hints.map(({ at }) => clock(at)),
  );
  return (
    <section>
      <h2>{text.coach.cheatle.timeline}</h2>
      <div class="coach-card timeline" role="img" aria-label={label}>
        <small>{text.coach.cheatle.maximum(maxScore)}</small>
        <div class="plot">
          {dry && <i class="dry" style={{ "--from": drySpell.from / end, "--to": drySpell.to / end }} />}
          <svg class="growth" viewBox={`0 0 1 ${maxScore}`} preserveAspectRatio="none" aria-hidden="true">
            <path class="area" d={`${steps}V${maxScore}z`} />
            <path d={steps} />
          </svg>
          {[...hints, ...tops].map(({ at, kind, score }) => (
            <span class="moment" style={{ "--x": at / end, "--y": score / maxScore }}>
              {kind === "top" ? <Star won /> : <i class="hint-mark" />}
            </span>
          ))}
        </div>
        <div class="axis">
          <small>{clock(0)}</small>
          <small>{clock(end / 2)}</small>
          <small>{clock(end)}</small>
        </div>
        <div class="key">
          {tops.length > 0 && (
            <small>
              <Star won /> {text.coach.cheatle.topWord}
            </small>
          )}
          {hints.length > 0 && (
            <small>
              <i class="hint-mark" /> {text.coach.cheatle.hint}
            </small>
          )}
          {dry && (
            <small>
              <i class="dry" /> {text.coach.cheatle.drySpell}
            </small>
          )}
        </div>
      </div>
      {dry && <p class="muted">{aboutDrySpell(text, review)}</p>}
    </section>
  );
}

function aboutDrySpell(text: Catalogue, { timeline, drySpell: { from, to } }: CheatleReview): string {
  const next = timeline.find(({ at, kind }) => at === to && kind !== "hint");
  if (!next) return text.coach.cheatle.dryToTheEnd(clock(from));
  const spell =
    from === 0
      ? text.coach.cheatle.slowStart(clock(to))
      : text.coach.cheatle.drySpellWas(clock(from), clock(to));
  return next.kind === "top" ? `${spell} ${text.coach.cheatle.brokenByTop}` : spell;
}
