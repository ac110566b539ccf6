import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFullApp } from "../platform/app.ts";
import { Dialog } from "./dialog.tsx";

interface ShareProps {
  readonly shared: string;
  readonly label?: string;
  /** A device with no share sheet shows this label. */
  readonly copyLabel?: string;
  readonly class?: string;
  /** With no `onCopied`, the button itself says that the text was copied. */
  onCopied?(): void;
}

/** The button uses the device's share sheet if it has one, else the clipboard, and else shows the text to copy by hand. */
export function ShareButton(props: ShareProps): VNode {
  const { text } = useFullApp();
  const {
    shared,
    label = text.ending.share,
    copyLabel = props.label ?? text.ending.copyToShare,
    onCopied,
  } = props;
  const [copied, setCopied] = useState("");
  const [byHand, setByHand] = useState(false);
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
      else setCopied(shared);
    } catch {
      setByHand(true);
    }
  };

  return (
    <>
      <button
        type="button"
        class={`button ${props.class ?? "primary"}`}
        aria-live="polite"
        onClick={share}
        onBlur={() => setCopied("")}
      >
        {copied === shared ? text.challenges.copied : canShare ? label : copyLabel}
      </button>
      {byHand && (
        <Dialog title={text.ending.copyByHand} onClose={() => setByHand(false)}>
          <SelectedText value={shared} />
        </Dialog>
      )}
    </>
  );
}

function SelectedText({ value }: { value: string }): VNode {
  const { text } = useFullApp();
  const field = useRef<HTMLTextAreaElement>(null);
  // The text is selected after the dialog has opened, since opening moves the focus.
  useLayoutEffect(
    () =>
      queueMicrotask(() => {
        field.current?.focus();
        field.current?.select();
      }),
    [],
  );
  return <textarea ref={field} readOnly rows={6} aria-label={text.ending.textToShare} value={value} />;
}
