/** The small views that every phase of a room shares. */
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { hash } from "../../core/random.ts";
import type { Game } from "../../play/game.ts";
import { kindAt, kindTitle } from "../../play/puzzle.ts";
import type { Room, RoomPlayer } from "../../protocol/rooms.ts";
import { cheatleText } from "../messages/cheatle.ts";
import { printSeconds } from "../messages/locale.ts";
import { placeText } from "../messages/places.ts";
import { roomText as text } from "../messages/room.ts";
import { Star } from "../shell/controls.tsx";
import { languageName } from "../shell/language-names.ts";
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

/** What to do in a round, and how it is scored. */
export function Aim({ room, plan }: { room: Room; plan: { game: Game; made?: unknown } }): VNode {
  const kind = plan.made ? "made" : plan.game;
  return (
    <>
      <p>{[text.aims[kind], otherLanguage(room)].filter(Boolean).join(" · ")}</p>
      <p class="aside">{text.scoring[kind]}</p>
    </>
  );
}

function otherLanguage({ language }: Room): string | false {
  return language !== document.documentElement.lang && placeText.puzzlesIn(languageName(language));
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
export function describeNext(room: Room): string {
  const { game, size, level, seconds, made } = room.next;
  return [
    made ? made.title || text.ownWords : kindTitle(kindAt(game, size)),
    !made && level && cheatleText.level(level),
    made && made.boards > 1 && text.boardOf(made.board, made.boards),
    seconds % 60 === 0 ? text.minutes(seconds / 60) : printSeconds(seconds),
    room.you.host && otherLanguage(room),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function byPlace(players: readonly RoomPlayer[], place: "place" | "overall" = "place"): RoomPlayer[] {
  return players.toSorted((a, b) => a[place] - b[place]);
}
