/** A whole class sees a round as a countdown, and then as the board, the time and a live table with no words. */
import "./screen.css";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { gridFromPrinted } from "../../../core/grid.ts";
import { COUNTDOWN_MS, LIVE_ROWS, type Room, type Round } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { ICONS, Icon, Star } from "../../ui/controls.tsx";
import { hasPrompts, Prompts } from "./clues.tsx";
import { GAME_VIEWS } from "./games.tsx";
import { PlayToo } from "./leader-tools.tsx";
import { Aim, byPlace, Name, type RoomProps, Stars, TimeLeft, tintOf } from "./parts.tsx";

export function Countdown({ connection, room }: RoomProps): VNode {
  const { text } = useFullApp();
  const round = room.round as Round;
  const left = useComputed(() => {
    const ahead = (connection.room.value?.round?.startsAt ?? 0) - connection.time.value;
    return Math.max(1, Math.ceil(Math.min(ahead, COUNTDOWN_MS) / 1000));
  }).value;
  return (
    <main class="room countdown">
      <p class="kicker">{text.rooms.round(round.number)}</p>
      <strong key={left} translate={false}>
        {left}
      </strong>
      <h2 aria-live="polite">{text.rooms.getReady}</h2>
      <Aim room={room} plan={round} />
    </main>
  );
}

/** With no more players than this, the leader may have meant to play, and forgotten to take a seat. */
const FEW_FRIENDS = 2;
/** Clues take the live table's place, which moves under the board. */
const ROWS_UNDER_A_BOARD = 3;

export function BigScreen({ connection, room }: RoomProps): VNode {
  const { text } = useFullApp();
  const { game, made, targets } = room.round as Round;
  const { Board } = GAME_VIEWS[game];
  const { board = "", players } = room;
  const isPrompted = hasPrompts(made);
  return (
    <main class="room">
      <div class={isPrompted ? "halves-of-room in-round prompted" : "halves-of-room in-round"}>
        <div class="stage">
          <Board grid={gridFromPrinted(board)} />
        </div>
        <div class="race">
          <div class="race-head">
            <TimeLeft connection={connection} />
            <p dir="auto">{made?.title || text.rooms.aims[made ? "made" : game]}</p>
          </div>
          {targets && <Targets {...targets} />}
          {players.length <= FEW_FRIENDS && <PlayToo connection={connection} room={room} />}
          {isPrompted ? <Prompts made={made} board={board} /> : <LiveTable room={room} />}
        </div>
        {isPrompted && <LiveTable room={room} rows={ROWS_UNDER_A_BOARD} />}
      </div>
    </main>
  );
}

function Targets(scores: NonNullable<Round["targets"]>): VNode {
  const { text } = useFullApp();
  return (
    <div class="targets">
      {(["low", "high"] as const).map((goal) => (
        <p key={goal} class="target">
          <Star won={false} />
          <b>{scores[goal]}</b> <small>{text.griddle.goals[goal]}</small>
        </p>
      ))}
      <p class="aside">{text.rooms.scoring.griddle}</p>
    </div>
  );
}

/** The table has the best players, and this one wherever they are. Rows keep their order in the page, so that they can slide. */
export function LiveTable({ room, rows = LIVE_ROWS }: { room: Room; rows?: number }): VNode {
  const { text } = useFullApp();
  const { players, unlisted, you } = room;
  const { maxScore, stars } = room.round as Round;
  const ranked = byPlace(players);
  const me = ranked.slice(rows).find(({ id }) => id === you.id);
  const shown = me ? [...ranked.slice(0, rows - 1), me] : ranked.slice(0, rows);
  const done = players.filter((player) => player.done).length + (unlisted?.done ?? 0);
  const count = players.length + (unlisted?.players ?? 0);
  return (
    <section class="live-table" aria-label={text.rooms.scores}>
      <ul style={{ "--rows": rows }}>
        {players
          .filter((player) => shown.includes(player))
          .map((player) => (
            <li
              key={player.id}
              data-player={player.nickname}
              style={{
                ...tintOf(player),
                "--row": shown.indexOf(player),
                "--share": player.score / maxScore,
              }}
            >
              <span class="rank">{player.score > 0 ? player.place : "–"}</span>
              <Name player={player} room={room} />
              {player.done && (
                <span role="img" aria-label={text.rooms.done}>
                  <Icon path={ICONS.check} />
                </span>
              )}
              <Stars won={player.stars} outOf={stars} />
              <b key={player.score} class="points">
                {player.score}
              </b>
            </li>
          ))}
      </ul>
      <p class="aside">
        <span>{count > shown.length ? text.rooms.andMore(count - shown.length) : ""}</span>
        <span>{text.rooms.doneSoFar(done, count)}</span>
      </p>
    </section>
  );
}
