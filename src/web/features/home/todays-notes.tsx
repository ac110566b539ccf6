/** A game's card says what today's puzzle is: its size, level, par and theme. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Day } from "../../../core/day.ts";
import { editionOn } from "../../../languages/editions.ts";
import { type Game, notesOf } from "../../../play/game.ts";
import { chosenSize, kindAt } from "../../../play/puzzle.ts";
import type { Notes } from "../../../play/record.ts";
import { useApp } from "../../platform/app.ts";
import { ICONS, Icon, LevelBars } from "../../ui/controls.tsx";
import { sizeOn } from "../puzzles/request.ts";

/** The line keeps its room while the daily is on its way. */
export function TodaysNotes({ game }: { game: Game }): VNode {
  const app = useApp();
  const { text, dictionary, loader, today } = app;
  const kind = kindAt(game, sizeOn(app, game, today.value));
  const day = today.value;
  const loaded = useSignal<Readonly<Record<Day, Notes>>>({});
  useEffect(() => {
    const daily = { ...kind, day, language: dictionary.language.code };
    loader.load({ edition: editionOn(dictionary.editions, day), daily }).then(
      (puzzle) => {
        loaded.value = { ...loaded.peek(), [day]: notesOf(puzzle) };
      },
      // The game's own page says why a puzzle cannot be had.
      () => {},
    );
  }, [day]);
  const { level, theme, par } = loaded.value[day] ?? {};
  const size = chosenSize(kind);
  const notes = [size && `${size}×${size}`, level && text.cheatle.level(level), par && text.griddle.par(par)];
  return (
    <>
      <p class="notes">
        {level && <LevelBars level={level} />}
        <span>{notes.filter(Boolean).join(" · ")}</span>
      </p>
      {theme && (
        <p class="theme">
          <Icon path={ICONS.tag} />
          <span class="unseen">{text.cheatle.theme}</span>
          <span dir="auto" lang={dictionary.language.code}>
            {theme.title}
          </span>
        </p>
      )}
    </>
  );
}
