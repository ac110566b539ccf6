import type { VNode } from "preact";
import { wordValue } from "../../cheatle/tiles.ts";
import { WordField } from "../game/word-field.tsx";
import { language } from "../host/config.ts";
import { isOnBoard } from "./hand.ts";
import type { HandControls } from "./use-hand.ts";

export function WordInHand({ controls: { hand, typing } }: { controls: HandControls }): VNode {
  const { text } = hand.value;
  const possible = isOnBoard(hand.value);
  return (
    <div class={`hand${possible ? "" : " impossible"}`}>
      <WordField typing={typing} placeholder="Drag, tap or type" />
      {text && possible && (
        <span class="running-value">
          {wordValue(language, text)}
          <span class="unseen"> points</span>
        </span>
      )}
    </div>
  );
}
