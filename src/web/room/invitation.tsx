/** How to join: the address, the code and a QR code, or else why no phone could get here. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { NearbySchema, THIS_COMPUTER } from "../../protocol/rooms.ts";
import { pagePath } from "../host/host.ts";
import { roomText as text } from "../messages/room.ts";
import { LinkToTake } from "../player/link-to-take.tsx";
import { QrCode } from "../player/qr-code.tsx";
import { ask } from "../player/server.ts";
import { Code, type RoomProps } from "./parts.tsx";

const OPEN_TO_NETWORK = "npm start -- --host 0.0.0.0";

export function Invitation({ connection, room }: RoomProps): VNode {
  const { code, language } = room;
  const own = host.publicRoot ?? location.href;
  const isLocal = THIS_COMPUTER.test(new URL(own).host);
  const nearby = useSignal<readonly string[] | undefined>(undefined);
  const isOnline = connection.status.value === "online";
  useEffect(() => {
    if (!isLocal || !isOnline) return;
    void ask("GET", `rooms/${code}/nearby`, { answer: NearbySchema })
      .catch(() => ({ roots: [] }))
      .then(({ roots }) => {
        nearby.value = roots;
      });
  }, [isOnline]);

  const root = isLocal ? nearby.value?.[0] : own;
  if (!root && !nearby.value) return <section class="invitation" />;
  if (!root) {
    return (
      <section class="invitation unreachable">
        <h2>{text.unreachableTitle}</h2>
        <p>{text.unreachable}</p>
        <code translate={false}>{OPEN_TO_NETWORK}</code>
        <p>{text.thenReload}</p>
      </section>
    );
  }
  const page = root + pagePath("room");
  const link = `${page}?code=${code}${language === DEFAULT_LANGUAGE ? "" : `&lang=${language}`}`;
  return (
    <section class="invitation">
      <QrCode link={link} />
      <div class="directions">
        <p>{text.scanOrGoTo}</p>
        <b class="address" translate={false}>
          {page.replace(/^https?:\/\/|\/$/g, "")}
        </b>
        <p>{text.andEnter}</p>
      </div>
      <Code code={code} />
      {isLocal && <p class="aside">{text.sameNetwork}</p>}
      <LinkToTake label={text.joinLink} link={link} message={text.joinMessage} />
    </section>
  );
}
