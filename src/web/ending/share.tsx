/** Sharing from the ending: one press, with a second button beside it for whoever wants to sign their challenge. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { NameField } from "../challenge/fields.tsx";
import { ShareButton } from "../challenge/share-button.tsx";
import { challengeText as text } from "../messages/challenge.ts";
import { Button } from "../shell/controls.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { settings } from "../storage/settings.ts";

const SIGN = "M10 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M3.5 20c0-3.5 2.8-5.5 6.5-5.5s6.5 2 6.5 5.5";
const PLUS = "M19.5 8v5M17 10.5h5";
const TICK = "M17 10.5l1.8 1.8L22 8.7";

interface ShareProps {
  readonly shared: string;
  onCopied(): void;
}

export function Share({ shared, onCopied }: ShareProps): VNode {
  const signing = useSignal(false);
  const toggle = (): void => {
    signing.value = !signing.value;
  };
  const signed = settings.value.name !== "";
  return (
    <>
      <div class="share">
        <ShareButton shared={shared} onCopied={onCopied} />
        <Button
          icon={SIGN + (signed ? TICK : PLUS)}
          label={signed ? text.changeName : text.addName}
          onPress={toggle}
        />
      </div>
      {signing.value && (
        <Dialog title={text.signTitle} onClose={toggle}>
          <NameField />
          <ShareButton shared={shared} />
        </Dialog>
      )}
    </>
  );
}
