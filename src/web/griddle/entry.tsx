import type { VNode } from "preact";
import { type Typing, WordField } from "../game/word-field.tsx";
import { IconButton, keepFocus } from "../shell/icon.tsx";

/** The word so far, and the button that makes a try of it. */
export function Entry({ typing }: { typing: Typing }): VNode {
  return (
    <div class="entry">
      <WordField typing={typing} placeholder="Pick or type a word" />
      <IconButton icon="close" label="Clear" onPress={typing.clear} />
      <button type="button" class="button primary" onMouseDown={keepFocus} onClick={typing.enter}>
        Enter
      </button>
    </div>
  );
}
