import { language } from "../host/config.ts";
import "./found-words.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { scoreOf } from "../../cheatle/rules.ts";
import { wordValue } from "../../cheatle/tiles.ts";
import { plural } from "../../core/text.ts";
import { Icon, keepFocus } from "../shell/icon.tsx";

interface Props {
  readonly puzzle: CheatlePuzzle;
  readonly found: readonly string[];
  readonly children?: ComponentChildren;
}

/** The words found, newest first. */
export function FoundList({ puzzle, found }: Props): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ul class="found-list" aria-label="Your words" tabIndex={0}>
      {found.toReversed().map((word) => (
        <li key={word} data-found={word} class={puzzle.top.includes(word) ? "top" : ""}>
          {word} <small>{wordValue(language, word)}</small>
        </li>
      ))}
    </ul>
  );
}

/** The score and the words. On a phone they are one line that opens over the board. */
export function FoundWords({ puzzle, found, children }: Props): VNode {
  const open = useSignal(false);
  return (
    <section class={`found${open.value ? " open" : ""}`} aria-label="Score">
      <button
        type="button"
        class="score"
        aria-expanded={open.value}
        onMouseDown={keepFocus}
        onClick={() => {
          open.value = !open.value;
        }}
      >
        <span>
          <b>{scoreOf(puzzle, found)}</b> of {puzzle.maxScore} · {plural(found.length, "word")}
        </span>
        <Icon name="up" />
      </button>
      {children}
      <FoundList puzzle={puzzle} found={found} />
    </section>
  );
}
