/** The small views that every phase of a room shares. */
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { hash } from "../../core/random.ts";
import { kindAt, kindTitle } from "../../play/puzzle.ts";
import type { Room, RoomPlayer } from "../../protocol/rooms.ts";
import { cheatleText } from "../messages/cheatle.ts";
import { printSeconds } from "../messages/locale.ts";
import { roomText as text } from "../messages/room.ts";
import { Star } from "../shell/controls.tsx";
import type { Connection } from "./connection.ts";

export interface RoomProps {
  readonly connection: Connection;
  readonly room: Room;
}

const HUES = 12;
const LAST_SECONDS = 10;

/** A colour of the player's own, by which to find them from afar. The name always goes with it. */
export function tintOf({ id }: RoomPlayer): Record<string, number> {
  return { "--hue": ((hash(id) >>> 8) % HUES) * (360 / HUES) };
}

export function Name({ player, room }: { player: RoomPlayer; room: Room }): VNode {
  return (
    <span class="name" style={tintOf(player)}>
      <bdi translate={false}>{player.nickname}</bdi>
      {player.id === room.you.id && <small>{text.you}</small>}
    </span>
  );
}

/** Smaller as they grow in number, so that a class fits. */
export function Names({
  players,
  room,
  most,
}: {
  players: readonly RoomPlayer[];
  room: Room;
  most: number;
}): VNode {
  const shown = players.filter(({ id }, place) => place < most || id === room.you.id);
  return (
    <ul class="names" style={{ "--count": shown.length }}>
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

const MOST_STARS_DRAWN = 6;

export function Stars({ won, outOf }: { won: number; outOf: number }): VNode {
  const asFigure = outOf > MOST_STARS_DRAWN;
  return (
    <span class="stars-won" role="img" aria-label={text.stars(won)}>
      {asFigure && <b>{won}</b>}
      {Array.from({ length: asFigure ? 1 : outOf }, (_, place) => (
        <Star key={`${place}${place < won}`} won={place < won} />
      ))}
    </span>
  );
}

/** In two halves to the eye, but one text to copy. */
export function Code({ code }: { code: string }): VNode {
  return (
    <strong class="room-code" translate={false} data-code={code}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </strong>
  );
}

export function TimeLeft({ connection }: { connection: Connection }): VNode {
  const left = useComputed(() =>
    Math.max(0, Math.ceil(((connection.room.value?.round?.endsAt ?? 0) - connection.time.value) / 1000)),
  ).value;
  return (
    <span
      role="timer"
      translate={false}
      aria-label={cheatleText.timeLeft}
      class={left <= LAST_SECONDS ? "time-left last" : "time-left"}
    >
      {printSeconds(left)}
    </span>
  );
}

/** Such as `Griddle 5×5 · 3 min`. */
export function describeNext({ game, size, seconds, made }: Room["next"]): string {
  return [
    made ? made.title || text.ownWords : kindTitle(kindAt(game, size)),
    made && made.boards > 1 && text.boardOf(made.board, made.boards),
    seconds % 60 === 0 ? text.minutes(seconds / 60) : printSeconds(seconds),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function byPlace(players: readonly RoomPlayer[], place: "place" | "overall" = "place"): RoomPlayer[] {
  return players.toSorted((a, b) => a[place] - b[place]);
}
