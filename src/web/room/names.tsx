/** A crowd of names, as large as the room that it is given allows. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Room, RoomPlayer } from "../../protocol/rooms.ts";
import { roomText as text } from "../messages/room.ts";
import { Name } from "./parts.tsx";

interface NamesProps {
  readonly players: readonly RoomPlayer[];
  readonly room: Room;
  /** The rest are only counted. */
  readonly most: number;
}

const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.44];

export function Names({ players, room, most }: NamesProps): VNode {
  const shown = players.filter(({ id }, place) => place < most || id === room.you.id);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => void (list.current && shrinkToFit(list.current));
    const listening = new AbortController();
    addEventListener("resize", refit, listening);
    document.fonts.addEventListener("loadingdone", refit, listening);
    refit();
    return () => listening.abort();
  }, [players.map(({ nickname }) => nickname).join("\n")]);
  return (
    <ul ref={list} class="names" style={{ "--count": shown.length }}>
      {shown.map((player, place) => (
        <li key={player.id} style={{ "--place": place }}>
          <Name player={player} room={room} />
        </li>
      ))}
      {players.length > shown.length && (
        <li class="more" style={{ "--place": shown.length }}>
          {text.andMore(players.length - shown.length)}
        </li>
      )}
    </ul>
  );
}

/** It goes by offsets, which a name's entrance does not change, as it does the height that scrolls. */
function shrinkToFit(list: HTMLElement): void {
  for (const scale of SCALES) {
    list.style.setProperty("--fit", `${scale}`);
    const last = list.lastElementChild as HTMLElement | null;
    if (!last || last.offsetTop + last.offsetHeight <= list.clientHeight + 1) return;
  }
}
