/** The player's words: the five that make the score, and all of them. */
import "./found-words.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type CheatlePuzzle, makersSpelling, SCORING_WORDS } from "../../cheatle/puzzle.ts";
import { type CheatleState, countingWords, scoreOf } from "../../cheatle/rules.ts";
import { withAccents } from "../game/typing.ts";
import { cheatleText as text } from "../messages/cheatle.ts";
import { shellText } from "../messages/shell.ts";
import type { Progress } from "../session/saved-game.ts";
import { ICONS, Icon, keepFocus, Star } from "../shell/controls.tsx";
import { openLayer } from "../shell/route.ts";

export function BestFive({ state: { puzzle, found } }: { state: CheatleState }): VNode {
  const best = countingWords(puzzle, found);
  if (best.length === 0) return <p class="best-five muted">{text.bestFive}</p>;
  return (
    <ol class="best-five" aria-label={text.bestFive} translate={false}>
      {Array.from({ length: SCORING_WORDS }, (_, place) => {
        const entry = best[place];
        return entry ? (
          <li
            key={entry.word}
            class={puzzle.top.includes(entry.word) ? "top" : "counts"}
            style={{ "--length": entry.word.length }}
          >
            <span>{withAccents(entry.word)}</span> <b>{entry.score}</b>
          </li>
        ) : (
          <li key={place} aria-hidden="true" />
        );
      })}
    </ol>
  );
}

interface FoundListProps {
  readonly puzzle: CheatlePuzzle;
  readonly words: readonly string[];
  /** Those of them that were found after the end. */
  readonly later?: readonly string[];
}

/** Newest first. */
export function FoundList({ puzzle, words, later = [] }: FoundListProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ul class="found-list" aria-label={shellText.yourWords} tabIndex={0}>
      {words.toReversed().map((word) => (
        <li key={word} data-found={word} class={later.includes(word) ? "later" : ""}>
          {puzzle.top.includes(word) && !later.includes(word) && <Star won />}
          <span translate={false}>{makersSpelling(puzzle, word) ?? withAccents(word)}</span>{" "}
          <small>{puzzle.words.find((entry) => entry.word === word)?.score}</small>
          {later.includes(word) && <span class="unseen">{text.slotStates.later}</span>}
        </li>
      ))}
    </ul>
  );
}

/** The score and the words. On a phone, the whole list opens over the board. */
export function FoundWords({
  progress,
  children,
}: {
  progress: Progress<CheatleState>;
  children: ComponentChildren;
}): VNode {
  const { state, extra } = progress;
  const { puzzle, found } = state;
  const open = useSignal(false);
  const toggle = (): void => {
    open.value = !open.value;
  };
  useLayoutEffect(() => (open.value ? openLayer(toggle) : undefined), [open.value]);
  const counts = [
    text.outOf(puzzle.maxScore),
    text.words(found.length),
    ...(extra.length > 0 ? [text.foundLater(extra.length)] : []),
  ];
  return (
    <section class={open.value ? "found open" : "found"} aria-label={text.score}>
      <button type="button" class="score" aria-expanded={open.value} onMouseDown={keepFocus} onClick={toggle}>
        <b>{scoreOf(puzzle, found)}</b> <span>{counts.join(" · ")}</span>
        <Icon path={ICONS.up} />
      </button>
      {children}
      {!puzzle.made && <BestFive state={state} />}
      <FoundList puzzle={puzzle} words={[...found, ...extra]} later={extra} />
    </section>
  );
}
