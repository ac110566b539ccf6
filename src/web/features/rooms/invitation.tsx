/** The invitation shows the address, the code and a QR code, or else says why no phone could get here. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEFAULT_LANGUAGE } from "../../../lexicon/language.ts";
import { NearbySchema, THIS_COMPUTER } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { pagePath } from "../../platform/site.ts";
import { LinkToTake } from "../../ui/link-to-take.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { Code, type RoomProps } from "./parts.tsx";

const OPEN_TO_NETWORK = "npm start -- --host 0.0.0.0";

export function Invitation({ connection, room }: RoomProps): VNode {
  const { site, text, server } = useFullApp();
  const { code, language } = room;
  const own = site.publicRoot ?? location.href;
  const isLocal = THIS_COMPUTER.test(new URL(own).host);
  const [nearby, setNearby] = useState<readonly string[]>();
  const isOnline = connection.status.value === "online";
  useEffect(() => {
    if (!isLocal || !isOnline) return;
    void server
      .ask("GET", `rooms/${code}/nearby`, { answer: NearbySchema })
      .catch(() => ({ roots: [] }))
      .then(({ roots }) => setNearby(roots));
  }, [isOnline]);

  const root = isLocal ? nearby?.[0] : own;
  if (!root && !nearby) return <section class="invitation" />;
  if (!root) {
    return (
      <section class="invitation unreachable">
        <h2>{text.rooms.unreachableTitle}</h2>
        <p>{text.rooms.unreachable}</p>
        <code translate={false}>{OPEN_TO_NETWORK}</code>
        <p>{text.rooms.thenReload}</p>
      </section>
    );
  }
  const page = root + pagePath("room");
  const link = `${page}?code=${code}${language === DEFAULT_LANGUAGE ? "" : `&lang=${language}`}`;
  return (
    <section class="invitation">
      <QrCode link={link} />
      <div class="directions">
        <p>{text.rooms.scanOrGoTo}</p>
        <b class="address" translate={false}>
          {page.replace(/^https?:\/\/|\/$/g, "")}
        </b>
        <p>{text.rooms.andEnter}</p>
      </div>
      <Code code={code} />
      {isLocal && <p class="aside">{text.rooms.sameNetwork}</p>}
      <LinkToTake label={text.rooms.joinLink} link={link} message={text.rooms.joinMessage} />
    </section>
  );
}
