/** The ways to hand a finished puzzle over: a link, a QR code, paper or a room. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { host } from "#host";
import type { MadeSet } from "../../play/made.ts";
import { madePath, printMadeCode } from "../../protocol/made.ts";
import { makeText as text } from "../messages/make.ts";
import { LinkToTake } from "../player/link-to-take.tsx";
import { LONGEST_QR_LINK, QrCode } from "../player/qr-code.tsx";
import { Button } from "../shell/controls.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { linkTo } from "../shell/route.ts";

export function publicLink(set: MadeSet): string | undefined {
  return host.publicRoot && host.publicRoot + madePath(set);
}

export function Send({ set }: { set: MadeSet }): VNode {
  const showingQr = useSignal(false);
  const toggleQr = (): void => {
    showingQr.value = !showingQr.value;
  };
  const link = publicLink(set);
  const made = printMadeCode(set);
  return (
    <section class="send stack" aria-label={text.send}>
      <h2>{text.send}</h2>
      {link && <LinkToTake label={text.link} link={link} message={text.invitation(set.title)} />}
      <div class="actions">
        <a class="button" href={linkTo("cheatle", { made })}>
          {text.play}
        </a>
        {link && <Button label={text.qrCode} onPress={toggleQr} />}
        <Button label={text.print} onPress={() => print()} />
        {host.apiRoot && (
          <a class="button" href={linkTo("room", { made })}>
            {text.room}
          </a>
        )}
      </div>
      <p class="muted">{link ? text.linkNote : text.noAddress}</p>
      {link && showingQr.value && (
        <Dialog title={text.qrCode} onClose={toggleQr}>
          <div class="stack centred large-qr">
            {link.length > LONGEST_QR_LINK ? <p>{text.tooLongForQr}</p> : <QrCode link={link} />}
          </div>
        </Dialog>
      )}
    </section>
  );
}
