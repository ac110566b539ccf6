/** The play area has Cheatle's goal, the word in hand, the board and the controls. */
import "./play-area.css";
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type CheatlePuzzle, tieOf } from "../../../cheatle/puzzle.ts";
import { HINT_COST, hintsAffordable } from "../../../cheatle/rules.ts";
import { isWin } from "../../../play/game.ts";
import { useApp } from "../../platform/app.ts";
import type { Session } from "../../session/session.ts";
import { Button, ICONS } from "../../ui/controls.tsx";
import { onDemand, UNSEEN } from "../../ui/on-demand.tsx";
import { FeedbackLine } from "../board/feedback.tsx";
import { Cover, warningPassed } from "./clock.tsx";
import { HandDice, WordInHand } from "./dice.tsx";
import { FoundWords } from "./found-words.tsx";
import { useMoves } from "./moves.ts";
import { hintedCells, Slots, ThemeTitle } from "./slots.tsx";

const UnderSlots = onDemand(async () => (await import("../made-puzzles/under-slots.tsx")).UnderSlots, UNSEEN);

const ROTATE = "M19.5 13.5a7.6 7.6 0 11-1.8-6.6L20 9M20 4v5h-5";
const UNDO = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";

interface PlayAreaProps {
  readonly session: Session<CheatlePuzzle>;
  /** The area is frozen when the game has just ended, and the ending is about to come. */
  readonly frozen: boolean;
  /** The children are the way out of the game, and go beside the score. */
  readonly children: ComponentChildren;
}

export function PlayArea({ session, frozen, children }: PlayAreaProps): VNode {
  const { text, settings } = useApp();
  const progress = session.progress.value;
  const covered = !progress.result && !session.running.value;
  const moves = useMoves(session, "main");
  const { feedback, typing } = moves;
  const tie = tieOf(session.puzzle);
  const turns = useSignal(0);
  const lastSlot = useSignal(0);
  const hinted = useMemo(() => hintedCells(moves.grid, progress, lastSlot.value), [progress, lastSlot.value]);

  const warning = useComputed(() => warningPassed(settings, session));
  useSignalEffect(() => {
    const seconds = warning.value;
    if (seconds && session.running.peek()) feedback.say(text.cheatle.minutesLeft(seconds / 60), "urgent");
  });

  const timeIsUp = frozen && progress.result && !isWin(progress.result);
  useLayoutEffect(() => void (timeIsUp && feedback.say(text.cheatle.timeIsUp, "urgent")), [timeIsUp]);

  const pressSlot = (index: number): void => {
    lastSlot.value = index;
    moves.hint(index);
  };

  return (
    <main class={covered ? "cheatle covered" : "cheatle"} inert={frozen}>
      <div class="goal" inert={covered}>
        <ThemeTitle puzzle={session.puzzle} />
        <Slots progress={progress} onPress={pressSlot} />
        {session.puzzle.made && <UnderSlots progress={progress} />}
      </div>
      <div class="speech">
        {covered ? (
          <p class="hand">{tie ? text.cheatle.tied(tie.count, tie.score, tie.needed) : ""}</p>
        ) : (
          <WordInHand moves={moves} />
        )}
        <FeedbackLine feedback={feedback} />
      </div>
      <div class="stage">
        {covered ? (
          <Cover session={session} />
        ) : (
          <HandDice moves={moves} turns={turns.value} hinted={hinted} />
        )}
      </div>
      <div class="controls" inert={covered}>
        {progress.result && !frozen ? (
          <p class="hint-meter">{text.cheatle.justForFun}</p>
        ) : (
          <HintMeter points={progress.state.hintPoints} />
        )}
        <Button icon={ROTATE} label={text.cheatle.rotate} class="repeats" onPress={() => turns.value++} />
        <Button icon={ICONS.close} label={text.shell.clear} class="repeats" onPress={typing.clear} />
        <Button icon={UNDO} label={text.cheatle.undo} class="repeats" onPress={typing.undo} />
        <Button label={text.shell.enter} class="primary" onPress={typing.enter} />
      </div>
      <FoundWords progress={progress}>{children}</FoundWords>
    </main>
  );
}

export function HintMeter({ points }: { points: number }): VNode {
  const { text } = useApp();
  const hints = hintsAffordable(points);
  return (
    <div class={hints > 0 ? "hint-meter ready" : "hint-meter"}>
      <span key={hints}>{text.cheatle.hints(hints)}</span>
      <progress aria-label={text.cheatle.nextHint} max={HINT_COST} value={points % HINT_COST} />
    </div>
  );
}
