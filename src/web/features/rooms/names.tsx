/** This view shows many names, as large as its space allows. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room, RoomPlayer } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { shrinkToFit, useRefit } from "./fit.ts";
import { Name, tintOf } from "./parts.tsx";

interface NamesProps {
  readonly players: readonly RoomPlayer[];
  readonly room: Room;
  /** Names past this number are only counted, as are any that the smallest type has no room for. */
  readonly most: number;
  /** With `onRemove`, each name is a button. */
  readonly onRemove?: ((player: RoomPlayer) => void) | undefined;
  /** Draws a tool beside each name. */
  readonly toolFor?: ((player: RoomPlayer) => VNode) | undefined;
}

export function Names({ players, room, most, onRemove, toolFor }: NamesProps): VNode {
  const { text } = useFullApp();
  // The state is an object, so that starting again from the same count still measures again.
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
        <li key={player.id} style={{ "--place": place, ...tintOf(player) }}>
          {onRemove ? (
            <button
              type="button"
              aria-label={text.rooms.removePlayer(player.nickname)}
              title={text.rooms.remove}
              onClick={() => onRemove(player)}
            >
              <Name player={player} room={room} />
            </button>
          ) : (
            <Name player={player} room={room} />
          )}
          {toolFor?.(player)}
        </li>
      ))}
      {players.length > shown.length && (
        <li class="more" style={{ "--place": shown.length }}>
          {text.rooms.andMore(players.length - shown.length)}
        </li>
      )}
    </ul>
  );
}

/** The count goes by offsets, since a name's entrance changes the height that scrolls but not those. */
function countBelow(list: HTMLElement): number {
  return [...list.querySelectorAll("li")].filter(
    ({ offsetTop, offsetHeight }) => offsetTop + offsetHeight > list.clientHeight + 1,
  ).length;
}
