/** A finished puzzle is handed over by a link, a QR code, paper or a room. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MadeSet } from "../../../play/made.ts";
import { madePath, printMadeCode } from "../../../protocol/made.ts";
import { useFullApp } from "../../platform/app.ts";
import type { Site } from "../../platform/site.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LinkToTake } from "../../ui/link-to-take.tsx";
import { LONGEST_QR_LINK, QrCode } from "../../ui/qr-code.tsx";

export function publicLink(site: Site, set: MadeSet): string | undefined {
  return site.publicRoot && site.publicRoot + madePath(set);
}

export function Send({ set }: { set: MadeSet }): VNode {
  const { site, text, router } = useFullApp();
  const [showingQr, setShowingQr] = useState(false);
  const toggleQr = (): void => setShowingQr(!showingQr);
  const link = publicLink(site, set);
  const made = printMadeCode(set);
  return (
    <section class="send stack" aria-label={text.maker.send}>
      <h2>{text.maker.send}</h2>
      {link && <LinkToTake label={text.maker.link} link={link} message={text.maker.invitation(set.title)} />}
      <div class="actions">
        <a class="button" href={router.linkTo("cheatle", { made })}>
          {text.maker.play}
        </a>
        {link && <Button label={text.maker.qrCode} onPress={toggleQr} />}
        <Button label={text.maker.print} onPress={() => print()} />
        {site.apiRoot && (
          <a class="button" href={router.linkTo("room", { made })}>
            {text.maker.room}
          </a>
        )}
      </div>
      <p class="muted">{link ? text.maker.linkNote : text.maker.noAddress}</p>
      {link && showingQr && (
        <Dialog title={text.maker.qrCode} onClose={toggleQr}>
          <div class="stack centred large-qr">
            {link.length > LONGEST_QR_LINK ? <p>{text.maker.tooLongForQr}</p> : <QrCode link={link} />}
          </div>
        </Dialog>
      )}
    </section>
  );
}
