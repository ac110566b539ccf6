/** A QR code takes a link to another device's camera. */
import type { VNode } from "preact";
import { encode } from "uqr";
import { useFullApp } from "../platform/app.ts";

/** The border is this many squares wide. Scanners need a clear edge, and the dark theme gives none. */
const BORDER = 4;
/** The largest code holds this many characters. */
export const LONGEST_QR_LINK = 2953;
/** Past this length, larger squares help a camera more than error correction does. */
const LONG_LINK = 300;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function QrCode({ link }: { link: string }): VNode {
  const { text } = useFullApp();
  const { data, size } = encode(link, { ecc: link.length > LONG_LINK ? "L" : "M", border: BORDER });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <>
      <svg
        class="qr"
        role="img"
        aria-label={text.sync.qrCode}
        viewBox={`0 0 ${size} ${size}`}
        shape-rendering="crispEdges"
      >
        <path d={squares.join("")} />
      </svg>
      {LOOPBACK.test(new URL(link).hostname) && <p class="caution">{text.sync.onlyThisComputer}</p>}
    </>
  );
}
