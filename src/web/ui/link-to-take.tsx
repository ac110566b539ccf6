import "./field.css";
import "./forms.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useFullApp } from "../platform/app.ts";
import { Button } from "./controls.tsx";

interface LinkProps {
  readonly label: string;
  readonly link: string;
  /** A share sheet sends the message before the link. */
  readonly message: string;
  onTaken?(): void;
}

/** This view offers a link to copy or send. Where the browser allows neither, the link is left selected. */
export function LinkToTake({ label, link, message, onTaken }: LinkProps): VNode {
  const { text } = useFullApp();
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal({ link, words: "" });
  const copy = async (): Promise<void> => {
    field.current?.select();
    // The clipboard's own interface is missing on plain HTTP.
    const copied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    outcome.value = { link, words: copied ? text.sync.copied : text.sync.copyByHand };
    onTaken?.();
  };
  const share = (): void => void navigator.share({ text: `${message}\n${link}` }).then(onTaken, () => {});
  const canShare = typeof navigator.share === "function";
  return (
    <div class="field link-to-take">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={link}
        onFocus={() => field.current?.select()}
        onCopy={onTaken}
      />
      <div class="actions">
        {canShare && <Button label={text.sync.sendLink} class="primary" onPress={share} />}
        <Button label={text.sync.copyLink} class={canShare ? "" : "primary"} onPress={copy} />
      </div>
      <p class="muted" role="status">
        {outcome.value.link === link ? outcome.value.words : ""}
      </p>
    </div>
  );
}
