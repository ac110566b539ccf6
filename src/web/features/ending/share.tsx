/** Sharing from the ending takes one press. A second button is for whoever wants to sign their challenge. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { NameField } from "../challenges/fields.tsx";

const SIGN = "M10 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M3.5 20c0-3.5 2.8-5.5 6.5-5.5s6.5 2 6.5 5.5";
const PLUS = "M19.5 8v5M17 10.5h5";
const TICK = "M17 10.5l1.8 1.8L22 8.7";

interface ShareProps {
  readonly shared: string;
  onCopied(): void;
}

export function Share({ shared, onCopied }: ShareProps): VNode {
  const { text, settings } = useFullApp();
  const [signing, setSigning] = useState(false);
  const toggle = (): void => setSigning(!signing);
  const signed = settings.value.name !== "";
  return (
    <>
      <div class="share">
        <ShareButton shared={shared} onCopied={onCopied} />
        <Button
          icon={SIGN + (signed ? TICK : PLUS)}
          label={signed ? text.challenges.changeName : text.challenges.addName}
          onPress={toggle}
        />
      </div>
      {signing && (
        <Dialog title={text.challenges.signTitle} onClose={toggle}>
          <NameField />
          <ShareButton shared={shared} />
        </Dialog>
      )}
    </>
  );
}
