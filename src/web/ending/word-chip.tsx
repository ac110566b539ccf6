import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

interface WordChipProps {
  readonly word: string;
  readonly score?: number;
  readonly found: boolean;
  /** The word whose meaning is shown. A press makes it this one. */
  readonly chosen: Signal<string>;
  readonly children?: ComponentChildren;
}

export function WordChip({ word, score, found, chosen, children }: WordChipProps): VNode {
  return (
    <button
      type="button"
      class={`chip${found ? " mine" : ""}`}
      aria-pressed={chosen.value === word}
      onClick={() => {
        chosen.value = word;
      }}
    >
      {word} <small>{score}</small>
      {found && <span class="unseen">, found</span>}
      {children}
    </button>
  );
}
