/** The ending that both games share: the result, sharing, the choice to see the answers, and what comes next. */
import "./ending.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { host } from "#host";
import { isWin, type Result } from "../../play/game.ts";
import { isDaily } from "../../play/puzzle.ts";
import { Figures } from "../charts/figures.tsx";
import type { Session } from "../session/session.ts";
import { Icon } from "../shell/icon.tsx";
import { StandingsSection } from "../standings/section.tsx";
import { Share } from "./share.tsx";
import { WhatNext } from "./what-next.tsx";

interface FrameProps {
  readonly session: Session;
  readonly headline: string;
  readonly summary: string;
  /** How many stars could be won. */
  readonly goals: number;
  readonly figures: Readonly<Record<string, string | number>>;
  readonly shareLines: readonly string[];
  /** Names a goal of the standings, without spoiling it. */
  goalName(goal: string): string;
  readonly keepLabel: string;
  onKeep(): void;
  /** Shows words that the player found. */
  listOf(words: readonly string[]): VNode;
  readonly answers: ComponentChildren;
}

const CONFETTI_PIECES = 28;

export function EndingFrame(props: FrameProps): VNode {
  const { session, goals } = props;
  const { puzzle } = session;
  const progress = session.progress.value;
  const result = progress.result as Result;
  const heading = useRef<HTMLHeadingElement>(null);
  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  // Asked only now, since Firefox puts the question to the player.
  useEffect(() => void navigator.storage?.persist?.().catch(() => {}), []);

  const reveal = (): void => {
    session.reveal();
    requestAnimationFrame(() => {
      answers.current?.focus({ preventScroll: true });
      answers.current?.scrollIntoView({ block: "start" });
    });
  };

  return (
    <main class="article ending">
      <section class="result" data-result={isWin(result) ? "won" : "finished"} aria-label="Result">
        {isWin(result) && (
          <div class="confetti" aria-hidden="true">
            {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
              <i style={{ "--angle": `${piece * 137.5}deg`, "--reach": 5 + (piece % 7) }} />
            ))}
          </div>
        )}
        <div class="stars" role="img" aria-label={`${result.stars} of ${goals} stars`}>
          {Array.from({ length: goals }, (_, star) => (
            <span style={{ "--place": star }}>
              <Icon name="star" filled={star < result.stars} />
            </span>
          ))}
        </div>
        <h2 ref={heading} tabIndex={-1}>
          {props.headline}
        </h2>
        <p>{props.summary}</p>
        <Figures figures={props.figures} />
        <Share puzzle={puzzle} lines={props.shareLines} />
      </section>
      {!progress.revealed && (
        <div class="actions">
          <button type="button" class="button" onClick={props.onKeep}>
            {props.keepLabel}
          </button>
          <button type="button" class="button" onClick={reveal}>
            Show answers
          </button>
        </div>
      )}
      {progress.state.found.length > 0 && props.listOf(progress.state.found)}
      {progress.extra.length > 0 && (
        <div class="stack">
          <p class="eyebrow centred">Found after the end</p>
          {props.listOf(progress.extra)}
        </div>
      )}
      {host.apiRoot && isDaily(puzzle) && (
        <StandingsSection
          daily={puzzle}
          result={result}
          moves={progress.state.moves}
          goalName={props.goalName}
        />
      )}
      <WhatNext puzzle={puzzle} />
      <div ref={answers} tabIndex={-1}>
        {progress.revealed && props.answers}
      </div>
    </main>
  );
}
