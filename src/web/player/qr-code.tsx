/** A link as a QR code, for another device's camera. */
import type { VNode } from "preact";
import { encode } from "uqr";
import { syncText as text } from "../messages/sync.ts";

/** In modules. Scanners need a clear edge, and the dark theme gives none. */
const BORDER = 4;
/** What the largest code holds. */
export const LONGEST_QR_LINK = 2953;
/** Past this, larger squares help a camera more than error correction does. */
const LONG_LINK = 300;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function QrCode({ link }: { link: string }): VNode {
  const { data, size } = encode(link, { ecc: link.length > LONG_LINK ? "L" : "M", border: BORDER });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <>
      <svg
        class="qr"
        role="img"
        aria-label={text.qrCode}
        viewBox={`0 0 ${size} ${size}`}
        shape-rendering="crispEdges"
      >
        <path d={squares.join("")} />
      </svg>
      {LOOPBACK.test(new URL(link).hostname) && <p class="caution">{text.onlyThisComputer}</p>}
    </>
  );
}
