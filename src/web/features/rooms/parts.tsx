/** Every phase of a room shares these small views. */

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { hash } from "../../../core/hash.ts";
import type { Game } from "../../../play/game.ts";
import { kindAt } from "../../../play/puzzle.ts";
import type { Room, RoomPlayer } from "../../../protocol/rooms.ts";
import type { Catalogue, FirstText } from "../../messages/catalogue.ts";
import { printSeconds } from "../../messages/formats.ts";
import { kindName } from "../../messages/names.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { Star } from "../../ui/controls.tsx";
import type { Connection } from "./connection.ts";

export interface RoomProps {
  readonly connection: Connection;
  readonly room: Room;
}

const HUES = 12;
const LAST_SECONDS = 10;

/** Each player has a colour, by which to find them from afar. Their name always goes with it. */
export function tintOf({ id }: RoomPlayer): Record<string, number> {
  return { "--hue": ((hash(id) >>> 8) % HUES) * (360 / HUES) };
}

export function Name({ player, room }: { player: RoomPlayer; room: Room }): VNode {
  const { text } = useFullApp();
  return (
    <span class="name" style={tintOf(player)}>
      <bdi translate={false}>{player.nickname}</bdi>
      {player.id === room.you.id && <small>{text.rooms.you}</small>}
      {player.left && <small>{text.rooms.hasLeft}</small>}
    </span>
  );
}

/** The aim says what to do in a round, and how it is scored. */
export function Aim({ room, plan }: { room: Room; plan: { game: Game; made?: unknown } }): VNode {
  const { text } = useFullApp();
  const kind = plan.made ? "made" : plan.game;
  return (
    <>
      <p>{[text.rooms.aims[kind], otherLanguage(text, room)].filter(Boolean).join(" · ")}</p>
      <p class="aside">{text.rooms.scoring[kind]}</p>
    </>
  );
}

function otherLanguage(text: FirstText, { language }: Room): string | false {
  return language !== text.locale && text.places.puzzlesIn(text.languageName(language));
}

const MOST_STARS_DRAWN = 6;

export function Stars({ won, outOf }: { won: number; outOf: number }): VNode {
  const { text } = useFullApp();
  const asFigure = outOf > MOST_STARS_DRAWN;
  return (
    <span class="stars-won" role="img" aria-label={text.rooms.stars(won)}>
      {asFigure && <b>{won}</b>}
      {Array.from({ length: asFigure ? 1 : outOf }, (_, place) => (
        <Star key={`${place}${place < won}`} won={place < won} />
      ))}
    </span>
  );
}

/** The code is in two halves to the eye, but is one text to copy. */
export function Code({ code }: { code: string }): VNode {
  return (
    <strong class="room-code" translate={false} data-code={code}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </strong>
  );
}

export function TimeLeft({ connection }: { connection: Connection }): VNode {
  const { text } = useApp();
  const left = useComputed(() =>
    Math.max(0, Math.ceil(((connection.room.value?.round?.endsAt ?? 0) - connection.time.value) / 1000)),
  ).value;
  return (
    <span
      role="timer"
      translate={false}
      aria-label={text.cheatle.timeLeft}
      class={left <= LAST_SECONDS ? "time-left last" : "time-left"}
    >
      {printSeconds(left)}
    </span>
  );
}

export function describeMade(
  text: Catalogue,
  { title, board, boards }: NonNullable<Room["next"]["made"]>,
): string {
  const name = title || text.rooms.ownWords;
  return boards > 1 ? `${name} · ${text.rooms.boardOf(board, boards)}` : name;
}

/** Describes the next round, such as `Griddle 5×5 · 3 min`. */
export function describeNext(text: Catalogue, room: Room): string {
  const { game, size, level, seconds, made } = room.next;
  return [
    made ? describeMade(text, made) : kindName(kindAt(game, size)),
    !made && level && text.cheatle.level(level),
    seconds % 60 === 0 ? text.rooms.minutes(seconds / 60) : printSeconds(seconds),
    room.you.host && otherLanguage(text, room),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function byPlace(players: readonly RoomPlayer[], place: "place" | "overall" = "place"): RoomPlayer[] {
  return players.toSorted((a, b) => a[place] - b[place]);
}
