import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { challengeText } from "../messages/challenge.ts";
import { endingText as text } from "../messages/ending.ts";
import { Dialog } from "../shell/dialog.tsx";

interface ShareProps {
  readonly shared: string;
  readonly label?: string;
  /** The label on a device with no share sheet. */
  readonly copyLabel?: string;
  readonly class?: string;
  /** Without it, the button itself says that the text was copied. */
  onCopied?(): void;
}

/** One button: the device's share sheet if it has one, else the clipboard, else the text to copy by hand. */
export function ShareButton(props: ShareProps): VNode {
  const { shared, label = text.share, copyLabel = props.label ?? text.copyToShare, onCopied } = props;
  const copied = useSignal("");
  const byHand = useSignal(false);
  const showText = (shown: boolean): void => {
    byHand.value = shown;
  };
  const canShare = typeof navigator.share === "function";

  const share = async (): Promise<void> => {
    try {
      if (canShare) return await navigator.share({ text: shared });
    } catch (error) {
      // A cancelled share sheet needs no answer, and nor does a second press while the sheet is opening.
      if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return;
    }
    try {
      await navigator.clipboard.writeText(shared);
      if (onCopied) onCopied();
      else copied.value = shared;
    } catch {
      showText(true);
    }
  };

  return (
    <>
      <button
        type="button"
        class={`button ${props.class ?? "primary"}`}
        aria-live="polite"
        onClick={share}
        onBlur={() => {
          copied.value = "";
        }}
      >
        {copied.value === shared ? challengeText.copied : canShare ? label : copyLabel}
      </button>
      {byHand.value && (
        <Dialog title={text.copyByHand} onClose={() => showText(false)}>
          <SelectedText value={shared} />
        </Dialog>
      )}
    </>
  );
}

function SelectedText({ value }: { value: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  // After the dialog has opened, which moves the focus.
  useLayoutEffect(
    () =>
      queueMicrotask(() => {
        field.current?.focus();
        field.current?.select();
      }),
    [],
  );
  return <textarea ref={field} readOnly rows={6} aria-label={text.textToShare} value={value} />;
}
