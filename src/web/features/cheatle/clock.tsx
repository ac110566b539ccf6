/** These views show Cheatle's clock, and the cover that stands in for the board while the clock is stopped. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CheatlePuzzle, SCORING_WORDS } from "../../../cheatle/puzzle.ts";
import { isDaily } from "../../../play/puzzle.ts";
import { printSeconds } from "../../messages/formats.ts";
import { useApp } from "../../platform/app.ts";
import type { Settings } from "../../platform/settings.ts";
import { GROUPS_KEY } from "../../platform/store.ts";
import type { Session } from "../../session/session.ts";
import { Button, LevelBars, SettingSwitch } from "../../ui/controls.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { HelpOffer } from "../game/header.tsx";
import { wasDealt } from "../puzzles/dealt.ts";

const MadeHeading = onDemand(async () => (await import("../made-puzzles/open.tsx")).MadeHeading);

interface Props {
  readonly session: Session<CheatlePuzzle>;
}

/** The clock warns when this many seconds are left. */
const WARNINGS = [60, 180];
const PAUSE = "M9 6v12M15 6v12";

function isRelaxed(settings: Settings, session: Session<CheatlePuzzle>): boolean {
  const { state, begun } = session.progress.value;
  return begun || session.puzzle.made ? state.relaxed : settings.value.relaxed;
}

/** Gives the warning that the clock has passed most lately, in seconds left. */
export function warningPassed(settings: Settings, session: Session<CheatlePuzzle>): number | undefined {
  const { seconds, timeLimit = 0 } = session;
  const left = timeLimit / 1000 - seconds.value;
  // A short game does not begin with a warning.
  return isRelaxed(settings, session)
    ? undefined
    : WARNINGS.find((warning) => left <= warning && warning < timeLimit / 1000);
}

export function Clock({ session }: Props): VNode {
  const { text, settings } = useApp();
  const relaxed = isRelaxed(settings, session);
  const played = session.seconds.value;
  const warning = warningPassed(settings, session);
  return (
    <div class={session.running.value ? "clock" : "clock stopped"}>
      <span class="reading">
        <span
          role="timer"
          translate={false}
          aria-label={relaxed ? text.cheatle.timePlayed : text.cheatle.timeLeft}
          class={warning ? `under-${warning}` : ""}
        >
          {printSeconds(relaxed ? played : Math.max(0, (session.timeLimit ?? 0) / 1000 - played))}
        </span>
        {relaxed && <small>{text.cheatle.relaxed}</small>}
      </span>
      <Button icon={PAUSE} label={text.cheatle.pause} onPress={() => session.pause()} />
    </div>
  );
}

export function Cover({ session }: Props): VNode {
  const { text, store, settings, activity } = useApp();
  const { puzzle } = session;
  const { begun } = session.progress.value;
  const button = useRef<HTMLButtonElement>(null);
  const task = puzzle.top.length < SCORING_WORDS ? text.cheatle.findFew : text.cheatle.findBest;
  const underDialog = activity.openDialogs.value > 0;
  useLayoutEffect(() => {
    if (!underDialog) button.current?.focus({ preventScroll: true });
  }, [underDialog]);
  return (
    <div class="cover">
      {puzzle.made ? (
        <MadeHeading puzzle={puzzle} />
      ) : (
        <div class="today">
          <p class="eyebrow">
            {isDaily(puzzle)
              ? text.printDay(puzzle.day)
              : wasDealt(store, puzzle)
                ? text.cheatle.practiceBoard
                : text.cheatle.ownBoard}
          </p>
          <h2>{begun ? text.cheatle.paused : (puzzle.theme?.title ?? task)}</h2>
          {!begun && puzzle.theme && <p>{text.cheatle.onTheme(puzzle.theme.words.length)}</p>}
          {!begun && puzzle.occasion?.hasBonus && <p>{text.cheatle.bonus}</p>}
          {puzzle.level && (
            <p>
              <LevelBars level={puzzle.level} /> <b>{text.cheatle.level(puzzle.level)}</b>
            </p>
          )}
        </div>
      )}
      <button
        ref={button}
        type="button"
        class="button primary large"
        onClick={() => session.resume(isRelaxed(settings, session))}
      >
        {begun ? text.cheatle.resume : text.cheatle.play}
      </button>
      {!begun && !puzzle.made && (
        <SettingSwitch
          name="relaxed"
          label={text.cheatle.relaxedChoice}
          note={store.get(GROUPS_KEY) && text.cheatle.notInGroups}
        />
      )}
      {!begun && <HelpOffer game="cheatle" />}
    </div>
  );
}
