/** A button that asks before it acts. It is apart from the dialog, which is in every page's first load. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "./controls.tsx";
import { Confirm } from "./dialog.tsx";

interface AskFirstProps {
  readonly label: string;
  readonly icon?: string;
  readonly class?: string;
  readonly title: string;
  readonly warning: string;
  readonly yes?: string;
  readonly no: string;
  onYes(): void;
}

export function AskFirst({ title, warning, yes, no, onYes, ...button }: AskFirstProps): VNode {
  const asking = useSignal(false);
  const answer = (confirmed: boolean): void => {
    asking.value = !asking.value;
    if (confirmed) onYes();
  };
  return (
    <>
      <Button {...button} onPress={() => answer(false)} />
      {asking.value && (
        <Confirm title={title} text={warning} yes={yes ?? button.label} no={no} onAnswer={answer} />
      )}
    </>
  );
}
