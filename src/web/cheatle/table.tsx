/** The game as it is played: the goal, the word in hand, the board and the controls. */
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { hintsAffordable } from "../../cheatle/rules.ts";
import { findPath, tilesOf } from "../../cheatle/tiles.ts";
import { gridFromPrinted } from "../../core/grid.ts";
import { plural } from "../../core/text.ts";
import { FeedbackLine, useFeedback } from "../game/feedback.tsx";
import { wordsFound } from "../session/saved-game.ts";
import type { Session } from "../session/session.ts";
import { IconButton, keepFocus } from "../shell/icon.tsx";
import { warningPassed } from "./clock.tsx";
import { Cover } from "./cover.tsx";
import { HandDice } from "./dice.tsx";
import { FoundWords } from "./found-words.tsx";
import { HintMeter } from "./hint-meter.tsx";
import { hintRefused, wordAccepted, wordRefused } from "./messages.ts";
import { Slots, uncoveredPart } from "./slots.tsx";
import { useHand } from "./use-hand.ts";
import { WordInHand } from "./word-in-hand.tsx";

interface TableProps {
  readonly session: Session<CheatlePuzzle>;
  /** The way out, beside the score. */
  readonly children: ComponentChildren;
}

export function Table({ session, children }: TableProps): VNode {
  const { puzzle } = session;
  const progress = session.progress.value;
  const { state, result } = progress;
  const found = wordsFound(progress);
  const grid = useMemo(() => gridFromPrinted(puzzle.board), [puzzle]);
  const covered = !result && !session.running.value;
  const feedback = useFeedback();
  const turns = useSignal(0);
  const lastSlot = useSignal(0);
  const hintsReady = (): number => hintsAffordable(session.progress.value.state.hintPoints);

  const controls = useHand(grid, feedback, (word) => {
    const hintsBefore = hintsReady();
    const refusal = session.act({ word });
    if (refusal) feedback.say(wordRefused(word, refusal), "bad");
    else if (
      result &&
      puzzle.top.includes(word) &&
      puzzle.top.every((top) => top === word || found.includes(top))
    ) {
      feedback.say(`${word.toUpperCase()}! That is every top word`, "great");
    } else feedback.say(...wordAccepted(puzzle, word, hintsReady() > hintsBefore));
  });

  const pressSlot = (hint: number): void => {
    lastSlot.value = hint;
    const refusal = session.act({ hint });
    const { uncovered, hintPoints } = session.progress.value.state;
    const beginning = uncoveredPart(puzzle.top[hint] ?? "", uncovered[hint] ?? 0).toUpperCase();
    if (refusal) feedback.say(hintRefused(refusal, hintPoints));
    else feedback.say(`That word begins ${beginning}`);
  };

  const warning = useComputed(() => warningPassed(session));
  useSignalEffect(() => {
    const seconds = warning.value;
    if (seconds && session.running.peek()) feedback.say(`${plural(seconds / 60, "minute")} left`, "urgent");
  });

  const hinted = useMemo(() => {
    const beginnings = puzzle.top.map((word, index) => {
      const tiles = found.includes(word) ? 0 : (state.uncovered[index] ?? 0);
      return tiles > 0 ? (findPath(grid, tilesOf(word))?.slice(0, tiles) ?? []) : [];
    });
    return [beginnings[lastSlot.value] ?? [], ...beginnings].filter((cells) => cells.length > 0);
  }, [progress, lastSlot.value]);

  const { typing } = controls;
  return (
    <main class={`table${covered ? " covered" : ""}`}>
      <div class="goal" inert={covered}>
        <Slots
          top={puzzle.top}
          found={found}
          uncovered={state.uncovered}
          hintReady={!result && hintsReady() > 0}
          onPress={pressSlot}
        />
      </div>
      <div class="speech">
        {covered ? <div class="hand" /> : <WordInHand controls={controls} />}
        <FeedbackLine feedback={feedback} />
      </div>
      <div class="stage">
        {covered ? (
          <Cover session={session} />
        ) : (
          <HandDice grid={grid} controls={controls} turns={turns.value} hinted={hinted} />
        )}
      </div>
      <div class="controls" inert={covered}>
        {result ? <p class="after-end">Just for fun now</p> : <HintMeter points={state.hintPoints} />}
        <IconButton icon="rotate" label="Rotate the board" onPress={() => turns.value++} />
        <IconButton icon="close" label="Clear" onPress={typing.clear} />
        <IconButton icon="undo" label="Undo" onPress={typing.undo} />
        <button type="button" class="button primary" onMouseDown={keepFocus} onClick={typing.enter}>
          Enter
        </button>
      </div>
      <FoundWords puzzle={puzzle} found={found}>
        {children}
      </FoundWords>
    </main>
  );
}
