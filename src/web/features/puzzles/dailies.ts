/** Challenges and groups need other dailies than the one on the page, since a code or a result is read with its puzzle. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { whyNoPuzzle } from "../../../core/day.ts";
import type { Puzzle } from "../../../play/game.ts";
import { type DailyId, dailyName, withoutWords } from "../../../play/puzzle.ts";
import { type App, useApp } from "../../platform/app.ts";
import { openDaily } from "./open-daily.ts";

/** Gives the puzzle that a daily opens on. There is none if its day has not begun, or it is out of reach. */
export async function loadDaily(app: App, id: DailyId): Promise<Puzzle | undefined> {
  const { dictionary } = app;
  if (whyNoPuzzle(id.day, Date.now())) return undefined;
  const opened = await openDaily(app, { ...id, language: dictionary.language.code }).catch(() => undefined);
  return opened && withoutWords(opened.puzzle, dictionary.withheld);
}

/** Gives those of the puzzles that could be loaded, once all have been tried. */
export function useDailies(ids: readonly DailyId[]): readonly Puzzle[] {
  const app = useApp();
  const names = ids.map(dailyName).join();
  const loaded = useSignal({ names: "", puzzles: [] as Puzzle[] });
  useEffect(() => {
    let wanted = true;
    void Promise.all(ids.map((id) => loadDaily(app, id))).then((all) => {
      if (wanted) loaded.value = { names, puzzles: all.flatMap((puzzle) => puzzle ?? []) };
    });
    return () => {
      wanted = false;
    };
  }, [names]);
  return loaded.value.names === names ? loaded.value.puzzles : [];
}
