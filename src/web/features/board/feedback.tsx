/** The feedback line answers each move, with sound and motion to match. */
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../platform/app.ts";
import { ICONS, Icon } from "../../ui/controls.tsx";
import type { Tone } from "./flourishes.ts";

/** A reply that names a word is a function, so that it is worded again when that word's accents arrive. */
export type Words = string | (() => string);

export interface Message {
  readonly words: Words;
  readonly tone: Tone;
}

export interface Feedback {
  readonly message: Signal<Message>;
  say(words: Words, tone?: Tone): void;
}

export function textIn({ words }: Message): string {
  return typeof words === "string" ? words : words();
}

const MARKS: Partial<Record<Tone, string>> = { good: ICONS.check, great: ICONS.star, bad: ICONS.close };

type Flourishes = typeof import("./flourishes.ts");

/** Sound, vibration and flying letters are fetched at the first word. Without them, play goes on. */
export function flourish(use: (flourishes: Flourishes) => void): void {
  import("./flourishes.ts").then(use, () => {});
}

export function useFeedback(): Feedback {
  const { settings } = useApp();
  return useMemo(() => {
    const message = signal<Message>({ words: "", tone: "plain" });
    return {
      message,
      say(words, tone = "plain") {
        message.value = { words, tone };
        if (words) flourish(({ signalTone }) => signalTone(settings, tone));
      },
    };
  }, []);
}

export function FeedbackLine({ feedback }: { feedback: Feedback }): VNode {
  const message = feedback.message.value;
  const mark = MARKS[message.tone];
  return (
    <p class="feedback" role="status">
      {/* A new key replays the animation and the announcement, even for the same text. */}
      <span key={message} class={message.tone}>
        {mark && <Icon path={mark} />}
        <span>{textIn(message)}</span>
      </span>
    </p>
  );
}
