import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { shellText } from "../messages/shell.ts";
import { Button, ICONS } from "./controls.tsx";
import { openLayer } from "./route.ts";
import { Shield } from "./shield.tsx";

/** How many dialogs cover the page. */
export const openDialogs = signal(0);

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** A modal dialog that is open for as long as it is rendered. Escape, Back and a press outside it all close it. */
export function Dialog({ title, children, onClose }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.value++;
    const closeLayer = openLayer(onClose);
    return () => {
      // Closing it first hands the focus back to whatever opened it.
      dialog?.close();
      openDialogs.value--;
      closeLayer();
    };
  }, []);
  const closeIfOwn = ({ target }: Event): unknown => target === element.current && onClose();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's press on the backdrop
    <dialog ref={element} aria-labelledby={titleId} onCancel={closeIfOwn} onClick={closeIfOwn}>
      <div class="sheet">
        <div class="sheet-head">
          <h2 id={titleId}>{title}</h2>
          <Button icon={ICONS.close} label={shellText.close} onPress={onClose} />
        </div>
        {children}
      </div>
      <Shield />
    </dialog>
  );
}

export interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
  onAnswer(confirmed: boolean): void;
}

export function Confirm({ title, text, yes, no, onAnswer }: ConfirmProps): VNode {
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      <p>{text}</p>
      <div class="actions">
        <Button label={no} onPress={() => onAnswer(false)} />
        <Button label={yes} class="primary" onPress={() => onAnswer(true)} />
      </div>
    </Dialog>
  );
}
