/** In a made puzzle's round, the big screen shows its clues and any bank of words, as large as they will fit. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Round } from "../../../protocol/rooms.ts";
import { solveSeals } from "../../../protocol/seals.ts";
import { useFullApp } from "../../platform/app.ts";
import { shrinkToFit, useRefit } from "./fit.ts";

type Made = NonNullable<Round["made"]>;

export function hasPrompts(made: Made | undefined): made is Made {
  return Boolean(made?.bank || made?.clues.some(Boolean));
}

export function Prompts({ made: { clues, seals, bank }, board }: { made: Made; board: string }): VNode {
  const { text, dictionary } = useFullApp();
  const box = useRef<HTMLElement>(null);
  useRefit(() => {
    const element = box.current;
    if (element) shrinkToFit(element, () => element.scrollHeight <= element.clientHeight + 1);
  }, board);
  return (
    <section ref={box} class="prompts" aria-label={text.rooms.clues}>
      {clues.some(Boolean) && (
        <ol>
          {seals.map((word, place) => (
            <li dir="auto">
              <span>{clues[place] || "…"}</span>{" "}
              <small>({solveSeals(board, word, dictionary.language).length})</small>
            </li>
          ))}
        </ol>
      )}
      {bank && (
        // The words are sorted, or their order would answer the clues.
        <ul class="bank-of-room" aria-label={text.rooms.bank}>
          {bank
            .toSorted((a, b) => a.localeCompare(b))
            .map((word) => (
              <li key={word} {...dictionary.wordProps}>
                {dictionary.written(word, word)}
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}
