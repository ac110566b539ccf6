/** A crowd of names, as large as the room that it is given allows. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room, RoomPlayer } from "../../protocol/rooms.ts";
import { roomText as text } from "../messages/room.ts";
import { shrinkToFit, useRefit } from "./fit.ts";
import { Name } from "./parts.tsx";

interface NamesProps {
  readonly players: readonly RoomPlayer[];
  readonly room: Room;
  /** The rest are only counted, as are any that the smallest type has no room for. */
  readonly most: number;
  /** With it, each name is a button. */
  readonly onRemove?: ((player: RoomPlayer) => void) | undefined;
}

export function Names({ players, room, most, onRemove }: NamesProps): VNode {
  // An object, so that starting again from the same count still measures again.
  const [trial, setTrial] = useState({ count: most });
  const shown = players.filter(({ id }, place) => place < trial.count || id === room.you.id);
  const list = useRef<HTMLUListElement>(null);
  useRefit(() => setTrial({ count: most }), players.map(({ nickname }) => nickname).join("\n"));
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || shrinkToFit(element, () => countBelow(element) === 0)) return;
    const count = Math.max(1, Math.min(trial.count, players.length) - countBelow(element));
    if (count < trial.count) setTrial({ count });
  }, [trial]);
  return (
    <ul ref={list} class="names" style={{ "--count": shown.length }}>
      {shown.map((player, place) => (
        <li key={player.id} style={{ "--place": place }}>
          {onRemove ? (
            <button
              type="button"
              aria-label={text.removePlayer(player.nickname)}
              title={text.remove}
              onClick={() => onRemove(player)}
            >
              <Name player={player} room={room} />
            </button>
          ) : (
            <Name player={player} room={room} />
          )}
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
function countBelow(list: HTMLElement): number {
  return [...list.querySelectorAll("li")].filter(
    ({ offsetTop, offsetHeight }) => offsetTop + offsetHeight > list.clientHeight + 1,
  ).length;
}
