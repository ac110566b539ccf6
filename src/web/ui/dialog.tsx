import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../platform/app.ts";
import { Button, ICONS } from "./controls.tsx";
import { Shield } from "./shield.tsx";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** A dialog is modal, and is open for as long as it is rendered. Escape, Back and a press outside it all close it. */
export function Dialog({ title, children, onClose }: DialogProps): VNode {
  const { text, router, activity } = useApp();
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    activity.openDialogs.value++;
    const closeLayer = router.openLayer(onClose);
    return () => {
      // Closing it first hands the focus back to whatever opened it.
      dialog?.close();
      activity.openDialogs.value--;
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
          <Button icon={ICONS.close} label={text.shell.close} onPress={onClose} />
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
