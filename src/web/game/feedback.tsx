import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

export type Tone = "plain" | "good" | "great" | "bad" | "urgent";

interface Message {
  readonly text: string;
  readonly tone: Tone;
  /** A new number replays the animation and the announcement, even for the same text. */
  readonly number: number;
}

export interface Feedback {
  readonly message: Signal<Message>;
  say(text: string, tone?: Tone): void;
}

export function useFeedback(): Feedback {
  const message = useSignal<Message>({ text: "", tone: "plain", number: 0 });
  return useMemo(
    () => ({
      message,
      say: (text, tone = "plain") => {
        message.value = { text, tone, number: message.peek().number + 1 };
      },
    }),
    [message],
  );
}

export function FeedbackLine({ feedback }: { feedback: Feedback }): VNode {
  const { text, tone, number } = feedback.message.value;
  return (
    <p class="feedback" role="status">
      <span key={number} class={tone}>
        {text}
      </span>
    </p>
  );
}
