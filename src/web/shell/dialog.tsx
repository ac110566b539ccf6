import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "./activity.ts";
import { IconButton } from "./icon.tsx";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, children, onClose }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.value++;
    return () => {
      // Closing it first hands the focus back to whatever opened it.
      dialog?.close();
      openDialogs.value--;
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's press on the backdrop
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && onClose()}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label="Close" onPress={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly yes: string;
  readonly no: string;
  onAnswer(confirmed: boolean): void;
}

export function Confirm({ title, children, yes, no, onAnswer }: ConfirmProps): VNode {
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{children}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => onAnswer(false)}>
          {no}
        </button>
        <button type="button" class="button primary" onClick={() => onAnswer(true)}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
