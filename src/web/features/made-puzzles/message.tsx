/** An ending shows what the puzzle's maker, or the host on a day of their own, wrote for it. */
import "./made.css";
import type { VNode } from "preact";

const SHORT_MESSAGE = 90;
/** A line break takes the room of about this many characters. */
const LINE = " ".repeat(12);

export function Message({ message }: { message: string }): VNode {
  return (
    <p
      class={message.replaceAll("\n", LINE).length > SHORT_MESSAGE ? "makers-message long" : "makers-message"}
      dir="auto"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
      tabIndex={0}
    >
      {message}
    </p>
  );
}
