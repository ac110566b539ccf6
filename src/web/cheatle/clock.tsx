/** Cheatle's clock as it is shown, and the cover that stands in for the board while it is stopped. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CheatlePuzzle, SCORING_WORDS } from "../../cheatle/puzzle.ts";
import { isDaily } from "../../play/puzzle.ts";
import { HelpOffer } from "../game/header.tsx";
import { cheatleText as text } from "../messages/cheatle.ts";
import { printDay, printSeconds } from "../messages/locale.ts";
import type { Session } from "../session/session.ts";
import { Button, SettingSwitch } from "../shell/controls.tsx";
import { openDialogs } from "../shell/dialog.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { wasDealt } from "../storage/dealt.ts";
import { GROUPS_KEY } from "../storage/keys.ts";
import { settings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";

const MadeHeading = onDemand(async () => (await import("../made/open.tsx")).MadeHeading);

interface Props {
  readonly session: Session<CheatlePuzzle>;
}

/** In seconds left, the nearest first. */
const WARNINGS = [60, 180];
const PAUSE = "M9 6v12M15 6v12";

function isRelaxed(session: Session<CheatlePuzzle>): boolean {
  const { state, begun } = session.progress.value;
  return begun || session.puzzle.made ? state.relaxed : settings.value.relaxed;
}

/** The warning that the clock has passed most lately, in seconds left. */
export function warningPassed(session: Session<CheatlePuzzle>): number | undefined {
  const { seconds, timeLimit = 0 } = session;
  const left = timeLimit / 1000 - seconds.value;
  // A short game does not begin with a warning.
  return isRelaxed(session)
    ? undefined
    : WARNINGS.find((warning) => left <= warning && warning < timeLimit / 1000);
}

export function Clock({ session }: Props): VNode {
  const relaxed = isRelaxed(session);
  const played = session.seconds.value;
  const warning = warningPassed(session);
  return (
    <div class={session.running.value ? "clock" : "clock stopped"}>
      <span class="reading">
        <span
          role="timer"
          translate={false}
          aria-label={relaxed ? text.timePlayed : text.timeLeft}
          class={warning ? `under-${warning}` : ""}
        >
          {printSeconds(relaxed ? played : Math.max(0, (session.timeLimit ?? 0) / 1000 - played))}
        </span>
        {relaxed && <small>{text.relaxed}</small>}
      </span>
      <Button icon={PAUSE} label={text.pause} onPress={() => session.pause()} />
    </div>
  );
}

export function Cover({ session }: Props): VNode {
  const { puzzle } = session;
  const { begun } = session.progress.value;
  const button = useRef<HTMLButtonElement>(null);
  const task = puzzle.top.length < SCORING_WORDS ? text.findFew : text.findBest;
  const underDialog = openDialogs.value > 0;
  useLayoutEffect(() => {
    if (!underDialog) button.current?.focus({ preventScroll: true });
  }, [underDialog]);
  return (
    <div class="cover">
      {puzzle.made ? (
        <MadeHeading puzzle={puzzle} />
      ) : (
        <>
          <p class="eyebrow">
            {isDaily(puzzle) ? printDay(puzzle.day) : wasDealt(puzzle) ? text.practiceBoard : text.ownBoard}
            {puzzle.level && ` · ${text.level(puzzle.level)}`}
          </p>
          <h2>{begun ? text.paused : (puzzle.theme?.title ?? task)}</h2>
          {!begun && puzzle.theme && <p>{text.onTheme(puzzle.theme.words.length)}</p>}
        </>
      )}
      <button
        ref={button}
        type="button"
        class="button primary large"
        onClick={() => session.resume(isRelaxed(session))}
      >
        {begun ? text.resume : text.play}
      </button>
      {!begun && !puzzle.made && (
        <SettingSwitch
          name="relaxed"
          label={text.relaxedChoice}
          note={store.get(GROUPS_KEY) && text.notInGroups}
        />
      )}
      {!begun && <HelpOffer game="cheatle" />}
    </div>
  );
}
