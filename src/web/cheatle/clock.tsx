import type { VNode } from "preact";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { TIME_LIMIT } from "../../cheatle/rules.ts";
import { printSeconds } from "../messages/format.ts";
import type { Session } from "../session/session.ts";
import { IconButton } from "../shell/icon.tsx";
import { settings } from "../storage/settings.ts";

/** In seconds left, the nearest first. */
const WARNINGS = [60, 180];

function isRelaxed(session: Session<CheatlePuzzle>): boolean {
  const { state, begun } = session.progress.value;
  return begun ? state.relaxed : settings.value.relaxed;
}

/** The warning that the clock has passed most lately, in seconds left. */
export function warningPassed(session: Session<CheatlePuzzle>): number | undefined {
  const left = TIME_LIMIT / 1000 - session.seconds.value;
  return isRelaxed(session) ? undefined : WARNINGS.find((warning) => left <= warning);
}

export function Clock({ session }: { session: Session<CheatlePuzzle> }): VNode {
  const relaxed = isRelaxed(session);
  const played = session.seconds.value;
  const warning = warningPassed(session);
  return (
    <div class={`clock${session.running.value ? "" : " stopped"}`}>
      <span class="reading">
        <span
          role="timer"
          aria-label={relaxed ? "Time played" : "Time left"}
          class={warning ? `under-${warning}` : ""}
        >
          {printSeconds(relaxed ? played : Math.max(0, TIME_LIMIT / 1000 - played))}
        </span>
        {relaxed && <small>relaxed</small>}
      </span>
      <IconButton icon="pause" label="Pause" onPress={() => session.pause()} />
    </div>
  );
}
