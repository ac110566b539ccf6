/** The results show the podium and the whole table, for this round or for all of them together. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Room, RoomPlayer, Round } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";
import { Button, Star } from "../../ui/controls.tsx";
import { Named } from "../../ui/names.tsx";
import { shrinkToFit, useRefit } from "./fit.ts";
import { byPlace, Name, Stars, tintOf } from "./parts.tsx";
import { playersInRound, topFinds } from "./scenes.ts";

/** Each table goes by these fields of a player. */
const TABLES = {
  thisRound: { place: "place", points: "score" },
  allRounds: { place: "overall", points: "total" },
} as const;
type Table = keyof typeof TABLES;

const STEPS = 3;
const CONFETTI = 36;

interface ResultsProps {
  readonly room: Room;
  onReplay(): void;
  onReport(): void;
}

export function Results({ room, onReplay, onReport }: ResultsProps): VNode {
  const { text, dictionary } = useFullApp();
  const { number, stars, game, made } = room.round as Round;
  const [table, setTable] = useState<Table>("thisRound");
  const { place, points } = TABLES[table];
  const ranked = byPlace(room.players, place).filter(
    ({ left, absent }) => table === "allRounds" || !(left && absent),
  );
  const onPodium = ranked.slice(0, STEPS).filter((player) => player[points] > 0);
  const me = ranked.find(({ id }) => id === room.you.id);
  const [first, second] = onPodium;
  const isLevel = ranked.some(
    (player, at) => player[points] > 0 && player[points] === ranked[at + 1]?.[points],
  );
  const headline = (winner: RoomPlayer): VNode | string =>
    second?.[place] === 1 ? (
      text.rooms.tied
    ) : (
      <Named name={winner.nickname} say={points === "score" ? text.rooms.wins : text.rooms.leads} />
    );

  return (
    <div class="halves-of-room results" data-result>
      <section class="winners" key={table} aria-label={text.rooms.podium}>
        <h2 class={first ? "headline after-podium" : "headline"}>
          {first ? headline(first) : text.rooms.nobodyScored}
        </h2>
        <ol class="podium">
          {onPodium.map((player) => (
            <Step key={player.id} room={room} player={player} place={player[place]} points={player[points]} />
          ))}
        </ol>
        {first && (
          <div class="streamers" aria-hidden="true">
            {Array.from({ length: CONFETTI }, (_, piece) => (
              <i style={{ "--piece": piece, "--across": (piece * 37) % 100, "--hue": (piece * 67) % 360 }} />
            ))}
          </div>
        )}
        {me && me[points] > 0 && (
          <p class="own-place after-podium">{`${text.rooms.placeAmong(me[place], ranked.length)} · ${text.rooms.points(me[points])}`}</p>
        )}
        {room.answers?.message && (
          <p class="closing-message" dir="auto">
            {room.answers.message}
          </p>
        )}
        <ul class="top-words">
          {topFinds(room).map(({ word, spelling, finders }) => (
            <li key={word} translate={false}>
              {room.you.id && <Star won={finders.some(({ id }) => id === room.you.id)} />}
              <span {...dictionary.wordProps}>{dictionary.written(word, spelling)}</span>
              {room.you.host && <small>{`${finders.length}/${playersInRound(room).length}`}</small>}
            </li>
          ))}
        </ul>
        {room.you.host && <Button label={text.rooms.missedWords} onPress={onReport} />}
      </section>

      <section class="standings-of-room">
        <div class="table-choice">
          {number > 1 && (
            <Choice<Table>
              label={text.rooms.scores}
              options={["thisRound", "allRounds"]}
              value={table}
              nameOf={(option) => text.rooms[option]}
              onChoose={setTable}
            />
          )}
          <Button label={text.rooms.replay} class="quiet" onPress={onReplay} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
        <section class="scroller" tabIndex={0} aria-label={text.rooms.scores}>
          <table>
            <thead>
              <tr>
                <th>
                  <span class="unseen">{text.rooms.place}</span>
                </th>
                <th>{text.rooms.player}</th>
                <th colSpan={2}>{text.rooms.round(number)}</th>
                {number > 1 && <th>{text.rooms.total}</th>}
              </tr>
            </thead>
            <tbody>
              {ranked.map((player) => (
                <tr
                  key={player.id}
                  class={player.id === room.you.id ? "mine" : ""}
                  data-player={player.nickname}
                >
                  <td class="rank">{player[points] > 0 ? player[place] : "–"}</td>
                  <th scope="row">
                    <Name player={player} room={room} />
                  </th>
                  <td>
                    <Stars won={player.stars} outOf={stars} />
                  </td>
                  <td class="points">{player.score}</td>
                  {number > 1 && <td class="points">{player.total}</td>}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="aside">
            {[text.rooms.scoring[made ? "made" : game], isLevel && text.rooms.soonerWins]
              .filter(Boolean)
              .join(" ")}
          </p>
        </section>
      </section>
    </div>
  );
}

interface StepProps {
  readonly room: Room;
  readonly player: RoomPlayer;
  readonly place: number;
  readonly points: number;
}

function Step({ room, player, place, points }: StepProps): VNode {
  const { text } = useFullApp();
  const step = useRef<HTMLLIElement>(null);
  useRefit(() => {
    const name = step.current?.querySelector("bdi");
    if (!step.current || !name) return;
    // A word is broken only when the smallest type is still too wide.
    name.style.overflowWrap = "";
    if (!shrinkToFit(step.current, () => name.scrollWidth <= name.clientWidth))
      name.style.overflowWrap = "anywhere";
  }, player.nickname);
  return (
    <li ref={step} data-place={place} style={tintOf(player)}>
      <Name player={player} room={room} />
      <div class="step">
        <strong>{place}</strong>
        <span>{text.rooms.points(points)}</span>
      </div>
    </li>
  );
}
