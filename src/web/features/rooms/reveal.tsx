/** A round ends by tracing the top words one by one, then the words that only one player found, and then the results. */
import "./reveal.css";
import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { gridFromPrinted } from "../../../core/grid.ts";
import type { Room, Round } from "../../../protocol/rooms.ts";
import { prefersStillness } from "../../platform/activity.ts";
import { useFullApp } from "../../platform/app.ts";
import { Button } from "../../ui/controls.tsx";
import { flourish } from "../board/feedback.tsx";
import { GAME_VIEWS } from "./games.tsx";
import { NextRound } from "./leader-tools.tsx";
import { Names } from "./names.tsx";
import { Name, type RoomProps } from "./parts.tsx";
import { Report } from "./report.tsx";
import { Results } from "./results.tsx";
import { type Find, LETTER_MS, playersInRound, sceneAt, scenesOf, topFinds } from "./scenes.ts";

const MOST_FINDERS = 32;

export function Ending({ connection, room, tooLate }: RoomProps & { tooLate: number }): VNode {
  const { text } = useFullApp();
  const scenes = useMemo(() => scenesOf(room), [room]);
  /** The reveal began at this time by the server's clock. Skipping and watching again move it, on this screen alone. */
  const began = useSignal((room.round as Round).endsAt);
  const latest = useSignal(scenes);
  latest.value = scenes;
  const now = useComputed(() => sceneAt(latest.value, connection.time.value - began.value));
  const index = useComputed(() => now.value.index).value;
  const letters = useComputed(() => {
    const scene = latest.value[now.value.index];
    const length = scene?.kind === "word" ? scene.find.word.length : 0;
    return prefersStillness() ? length : Math.min(length, Math.floor(now.value.into / LETTER_MS));
  }).value;
  const beginAt = (time: number) => (): void => {
    began.value = Math.min(time, connection.time.peek());
  };

  const [showsReport, setShowsReport] = useState(false);

  const scene = scenes[index];
  const { Board } = GAME_VIEWS[(room.round as Round).game];
  return (
    <main class="room ending-of-round">
      {tooLate > 0 && (
        <p class="caution" role="status">
          {text.rooms.tooLate(tooLate)}
        </p>
      )}
      {scene ? (
        <div class="halves-of-room reveal">
          <div class="stage">
            <Board
              grid={gridFromPrinted(room.board ?? "")}
              word={scene.kind === "word" ? scene.find.word : ""}
              letters={letters}
            />
          </div>
          <div class="telling">
            <div class="scene" key={index}>
              {scene.kind === "opening" && <h2 class="headline">{text.rooms.roundOver}</h2>}
              {scene.kind === "word" && <TopWord room={room} {...scene} letters={letters} />}
              {scene.kind === "lone" && <LoneWords room={room} finds={scene.finds} />}
            </div>
            <div class="progress-of-reveal">
              <span aria-hidden="true">
                {scenes.map((_, place) => (
                  <i class={place <= index ? "past" : ""} />
                ))}
              </span>
              <Button label={text.rooms.skip} class="quiet" onPress={beginAt(0)} />
            </div>
          </div>
        </div>
      ) : showsReport ? (
        <Report room={room} onClose={() => setShowsReport(false)} />
      ) : (
        <Results
          room={room}
          onReplay={beginAt(Number.POSITIVE_INFINITY)}
          onReport={() => setShowsReport(true)}
        />
      )}
      <NextRound connection={connection} room={room} />
    </main>
  );
}

interface TopWordProps {
  readonly room: Room;
  readonly place: number;
  readonly find: Find;
  readonly letters: number;
}

function TopWord({ room, place, find: { word, spelling, score, finders }, letters }: TopWordProps): VNode {
  const { text, settings, dictionary } = useFullApp();
  const { game, made } = room.round as Round;
  const isWhole = letters === word.length;
  const proper = dictionary.written(word, spelling);
  // The tiles turn over one by one, and take their accents and hyphens once the word is whole.
  const faces = (isWhole ? proper : word).match(/.\p{M}*/gu) ?? [];
  const isMine = finders.some(({ id }) => id === room.you.id);
  useEffect(() => {
    if (isWhole)
      flourish(({ signalTone }) => signalTone(settings, isMine || !room.you.id ? "great" : "plain"));
  }, [isWhole]);
  const scores = topFinds(room).map((find) => find.score);
  const byAll = finders.length > 1 && finders.length === playersInRound(room).length;
  const verdict = byAll
    ? text.rooms.foundByAll
    : finders.length > 0
      ? text.rooms.foundBy(finders.length)
      : text.rooms.foundByNobody;
  return (
    <>
      <p class="kicker" dir="auto">
        {made?.clues[place] || GAME_VIEWS[game].nameOfGoal(text, place, scores)}
      </p>
      <h2
        class="spelt"
        {...dictionary.wordProps}
        aria-label={proper}
        data-word={word}
        style={{ "--length": Math.max(word.length, proper.length) }}
      >
        {faces.map((face, at) =>
          isWhole || at < letters ? (
            <span class={/\p{L}/u.test(face) ? "shown" : "between"}>{face}</span>
          ) : (
            <span />
          ),
        )}
      </h2>
      <div class="finders" aria-live="polite">
        {isWhole && (
          <>
            <p class="found-by">
              <b>{verdict}</b> <span>{GAME_VIEWS[game].worthOfGoal(text, score)}</span>
            </p>
            <Names players={finders} room={room} most={MOST_FINDERS} />
          </>
        )}
      </div>
    </>
  );
}

function LoneWords({ room, finds }: { room: Room; finds: readonly Find[] }): VNode {
  const { text, dictionary } = useFullApp();
  return (
    <>
      <h2>{text.rooms.onlyOne}</h2>
      <ul class="lone-words">
        {finds.map(({ word, finders: [finder] }, place) => (
          <li key={word} style={{ "--place": place }}>
            <b {...dictionary.wordProps}>{dictionary.written(word)}</b>
            {finder && <Name player={finder} room={room} />}
          </li>
        ))}
      </ul>
    </>
  );
}
