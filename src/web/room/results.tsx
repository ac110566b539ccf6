/** The podium and the whole table, for this round or for all of them together. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Room, RoomPlayer, Round } from "../../protocol/rooms.ts";
import { Named } from "../challenge/named.tsx";
import { written } from "../game/spellings.ts";
import { roomText as text } from "../messages/room.ts";
import { Choice } from "../shell/choice.tsx";
import { Button, Star } from "../shell/controls.tsx";
import { shrinkToFit, useRefit } from "./fit.ts";
import { byPlace, Name, Stars, tintOf } from "./parts.tsx";
import { topFinds } from "./scenes.ts";

/** The fields of a player that each table goes by. */
const TABLES = {
  thisRound: { place: "place", points: "score" },
  allRounds: { place: "overall", points: "total" },
} as const;
type Table = keyof typeof TABLES;

const STEPS = 3;
const CONFETTI = 36;

export function Results({ room, onReplay }: { room: Room; onReplay(): void }): VNode {
  const { number, stars, game, made } = room.round as Round;
  const table = useSignal<Table>("thisRound");
  const { place, points } = TABLES[table.value];
  const ranked = byPlace(room.players, place);
  const onPodium = ranked.slice(0, STEPS).filter((player) => player[points] > 0);
  const me = ranked.find(({ id }) => id === room.you.id);
  const [first, second] = onPodium;
  const isLevel = ranked.some(
    (player, at) => player[points] > 0 && player[points] === ranked[at + 1]?.[points],
  );
  const headline = (winner: RoomPlayer): VNode | string =>
    second?.[place] === 1 ? (
      text.tied
    ) : (
      <Named name={winner.nickname} say={points === "score" ? text.wins : text.leads} />
    );

  return (
    <div class="halves-of-room results" data-result>
      <section class="winners" key={table.value} aria-label={text.podium}>
        <h2 class={first ? "headline after-podium" : "headline"}>
          {first ? headline(first) : text.nobodyScored}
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
          <p class="own-place after-podium">{`${text.placeAmong(me[place], ranked.length)} · ${text.points(me[points])}`}</p>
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
              <span>{written(word, spelling)}</span>
            </li>
          ))}
        </ul>
      </section>

      <section class="standings-of-room">
        <div class="table-choice">
          {number > 1 && (
            <Choice<Table>
              label={text.scores}
              options={["thisRound", "allRounds"]}
              value={table.value}
              nameOf={(option) => text[option]}
              onChoose={(option) => {
                table.value = option;
              }}
            />
          )}
          <Button label={text.replay} class="quiet" onPress={onReplay} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
        <section class="scroller" tabIndex={0} aria-label={text.scores}>
          <table>
            <thead>
              <tr>
                <th>
                  <span class="unseen">{text.place}</span>
                </th>
                <th>{text.player}</th>
                <th colSpan={2}>{text.round(number)}</th>
                {number > 1 && <th>{text.total}</th>}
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
            {[text.scoring[made ? "made" : game], isLevel && text.soonerWins].filter(Boolean).join(" ")}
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
        <span>{text.points(points)}</span>
      </div>
    </li>
  );
}
