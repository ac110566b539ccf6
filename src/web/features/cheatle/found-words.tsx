/** These views list the player's words: the five that make the score, and all of them. */
import "./found-words.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type CheatlePuzzle, makersSpelling, SCORING_WORDS, showsPoints } from "../../../cheatle/puzzle.ts";
import { type CheatleState, countingWords, scoreOf } from "../../../cheatle/rules.ts";
import { useApp } from "../../platform/app.ts";
import type { Progress } from "../../session/saved-game.ts";
import { ICONS, Icon, keepFocus, Star } from "../../ui/controls.tsx";

export function BestFive({ state: { puzzle, found } }: { state: CheatleState }): VNode {
  const { text, dictionary } = useApp();
  const best = countingWords(puzzle, found);
  if (best.length === 0) return <p class="best-five muted">{text.cheatle.bestFive}</p>;
  return (
    <ol class="best-five" aria-label={text.cheatle.bestFive}>
      {Array.from({ length: SCORING_WORDS }, (_, place) => {
        const entry = best[place];
        return entry ? (
          <li
            key={entry.word}
            class={puzzle.top.includes(entry.word) ? "top" : "counts"}
            style={{ "--length": entry.word.length }}
          >
            <span {...dictionary.wordProps}>
              {dictionary.written(entry.word, makersSpelling(puzzle, entry.word))}
            </span>{" "}
            <b>{entry.score}</b>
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
  /** These words were found after the end. */
  readonly later?: readonly string[];
}

/** The list has the newest word first. */
export function FoundList({ puzzle, words, later = [] }: FoundListProps): VNode {
  const { text, dictionary } = useApp();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ul class="found-list" aria-label={text.shell.yourWords} tabIndex={0}>
      {words.toReversed().map((word) => (
        <li key={word} data-found={word} class={later.includes(word) ? "later" : ""}>
          {puzzle.top.includes(word) && !later.includes(word) && <Star won />}
          <span {...dictionary.wordProps}>{dictionary.written(word, makersSpelling(puzzle, word))}</span>{" "}
          {showsPoints(puzzle) && <small>{puzzle.words.find((entry) => entry.word === word)?.score}</small>}
          {later.includes(word) && <span class="unseen">{text.cheatle.slotStates.later}</span>}
        </li>
      ))}
    </ul>
  );
}

/** This view shows the score and the words. On a phone, the whole list opens over the board. */
export function FoundWords({
  progress,
  children,
}: {
  progress: Progress<CheatleState>;
  children: ComponentChildren;
}): VNode {
  const { text, router } = useApp();
  const { state, extra } = progress;
  const { puzzle, found } = state;
  const [open, setOpen] = useState(false);
  const toggle = (): void => setOpen(!open);
  useLayoutEffect(() => (open ? router.openLayer(toggle) : undefined), [open]);
  const [score, most] = showsPoints(puzzle)
    ? [scoreOf(puzzle, found), puzzle.maxScore]
    : [countingWords(puzzle, found).length, puzzle.top.length];
  const counts = [
    text.cheatle.outOf(most),
    text.cheatle.words(found.length),
    ...(extra.length > 0 ? [text.cheatle.foundLater(extra.length)] : []),
  ];
  return (
    <section class={open ? "found open" : "found"} aria-label={text.cheatle.score}>
      <button type="button" class="score" aria-expanded={open} onMouseDown={keepFocus} onClick={toggle}>
        <b>{score}</b> <span>{counts.join(" · ")}</span>
        <Icon path={ICONS.up} />
      </button>
      {children}
      {!puzzle.made && <BestFive state={state} />}
      <FoundList puzzle={puzzle} words={[...found, ...extra]} later={extra} />
    </section>
  );
}
