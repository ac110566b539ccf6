/** After a round, its leader sees which words the class missed, and on request who found each. */
import "./report.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room, RoomPlayer } from "../../../protocol/rooms.ts";
import { useFullApp } from "../../platform/app.ts";
import { Button, ICONS, Icon } from "../../ui/controls.tsx";
import { type Goal, goalsOf, playersInRound } from "./scenes.ts";

export function Report({ room, onClose }: { room: Room; onClose(): void }): VNode {
  const { text, dictionary, router } = useFullApp();
  // This screen may be on a projector, where no child's misses should appear unasked.
  const [showsNames, setShowsNames] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    return router.openLayer(onClose);
  }, []);
  const players = playersInRound(room);
  const goals = goalsOf(room).toSorted((a, b) => a.finders.length - b.finders.length);
  return (
    <section class="report" aria-labelledby="report-title">
      <div class="report-head">
        <Button icon={ICONS.back} label={text.rooms.backToScores} onPress={onClose} />
        <h2 id="report-title" ref={heading} tabIndex={-1}>
          {showsNames ? text.rooms.whoFound : text.rooms.missedWords}
        </h2>
        {!showsNames && <p class="aside">{text.rooms.gridNote}</p>}
        <Button
          label={showsNames ? text.rooms.hideGrid : text.rooms.showGrid}
          onPress={() => setShowsNames(!showsNames)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <section class="report-body" tabIndex={0} aria-label={text.rooms.words}>
        {showsNames ? (
          <WhoFound goals={goals} players={players} />
        ) : (
          <ol class="missed-words">
            {goals.map(({ word, spelling, clue, finders }) => (
              <li key={word} data-goal={word} style={{ "--share": finders.length / (players.length || 1) }}>
                <b {...dictionary.wordProps}>{dictionary.written(word, spelling)}</b>
                <span dir="auto">{clue}</span>
                <span class="found-of">{text.rooms.foundByOf(finders.length, players.length)}</span>
              </li>
            ))}
          </ol>
        )}
      </section>
    </section>
  );
}

/** A class is in two tables, which a wide screen has side by side so that all of it is in view. */
const ROWS_IN_A_TABLE = 16;

/** Players are in the order of the alphabet, so that the grid ranks nobody. */
function WhoFound({ goals, players }: { goals: readonly Goal[]; players: readonly RoomPlayer[] }): VNode {
  const { text, dictionary } = useFullApp();
  const sorted = players.toSorted((a, b) =>
    a.nickname.localeCompare(b.nickname, text.locale, { numeric: true }),
  );
  const half = Math.ceil(sorted.length / 2);
  return (
    <div class="who-found">
      {(sorted.length > ROWS_IN_A_TABLE ? [sorted.slice(0, half), sorted.slice(half)] : [sorted]).map(
        (some) => (
          <table>
            <thead>
              <tr>
                <th scope="col">{text.rooms.player}</th>
                {goals.map(({ word, spelling }) => (
                  <th key={word} scope="col">
                    <span {...dictionary.wordProps}>{dictionary.written(word, spelling)}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {some.map((player) => (
                <tr key={player.id} data-finder={player.nickname}>
                  <th scope="row">
                    <bdi translate={false}>{player.nickname}</bdi>
                  </th>
                  {goals.map(({ word, finders }) => {
                    const isFound = finders.includes(player);
                    return (
                      <td key={word} class={isFound ? "was-found" : ""}>
                        {isFound && <Icon path={ICONS.check} />}
                        <span class="unseen">{isFound ? text.rooms.found : text.rooms.notFound}</span>
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        ),
      )}
    </div>
  );
}
