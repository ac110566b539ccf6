import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CheatlePuzzle, SCORING_WORDS } from "../../cheatle/puzzle.ts";
import { isDaily } from "../../play/puzzle.ts";
import { HelpOffer } from "../game/help.tsx";
import type { Session } from "../session/session.ts";
import { openDialogs } from "../shell/activity.ts";
import { SettingSwitch } from "../shell/setting-switch.tsx";
import { printDay } from "../shell/today.ts";
import { settings } from "../storage/settings.ts";

/** Stands in for the board before Play and during a pause. */
export function Cover({ session }: { session: Session<CheatlePuzzle> }): VNode {
  const { puzzle } = session;
  const { begun } = session.progress.value;
  const button = useRef<HTMLButtonElement>(null);
  const underDialog = openDialogs.value > 0;
  useLayoutEffect(() => {
    if (!underDialog) button.current?.focus({ preventScroll: true });
  }, [underDialog]);
  return (
    <div class="cover">
      <p class="eyebrow">{isDaily(puzzle) ? printDay(puzzle.day) : "Practice board"}</p>
      <h2>{begun ? "Paused" : `Find the ${puzzle.top.length < SCORING_WORDS ? "" : "five "}best words`}</h2>
      <button
        ref={button}
        type="button"
        class="button primary large"
        onClick={() => session.resume(settings.peek().relaxed)}
      >
        {begun ? "Resume" : "Play"}
      </button>
      {!begun && (
        <>
          <SettingSwitch name="relaxed">Relaxed: no time limit</SettingSwitch>
          <HelpOffer game="cheatle" />
        </>
      )}
    </div>
  );
}
