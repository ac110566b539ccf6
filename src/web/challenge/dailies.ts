/** Dailies other than the one on the page: a code can be written or read only with its puzzle. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Day, whyNoPuzzle } from "../../core/day.ts";
import { GAMES, type Puzzle } from "../../play/game.ts";
import { type DailyId, dailyName, kindOf, withoutWords } from "../../play/puzzle.ts";
import { openDaily } from "../game/open-daily.ts";
import { editionWith, language, withheld } from "../host/config.ts";
import { liveHistory } from "../storage/history.ts";

/** The puzzle that a daily opens on. There is none if its day has not begun, or it is out of reach. */
export async function loadDaily(id: DailyId): Promise<Puzzle | undefined> {
  if (whyNoPuzzle(id.day, Date.now())) return undefined;
  const opened = await openDaily({ ...id, language: language.code }).catch(() => undefined);
  return opened && withoutWords(opened.puzzle, withheld);
}

/** Those of the puzzles that could be loaded, once all have been tried. */
export function useDailies(ids: readonly DailyId[]): readonly Puzzle[] {
  const names = ids.map(dailyName).join();
  const loaded = useSignal({ names: "", puzzles: [] as Puzzle[] });
  useEffect(() => {
    let wanted = true;
    void Promise.all(ids.map(loadDaily)).then((all) => {
      if (wanted) loaded.value = { names, puzzles: all.flatMap((puzzle) => puzzle ?? []) };
    });
    return () => {
      wanted = false;
    };
  }, [names]);
  return loaded.value.names === names ? loaded.value.puzzles : [];
}

/** A day's finished dailies, smallest first, if every game has one. */
export function wholeDay(day: Day): DailyId[] {
  const byGame = GAMES.map((game) =>
    liveHistory(game)
      .on(day)
      .filter(({ id, save }) => save.result && editionWith(id.lexicon))
      .sort((a, b) => a.id.board.length - b.id.board.length)
      .map(({ id }) => ({ ...kindOf(id), day })),
  );
  return byGame.every((ids) => ids.length > 0)
    ? [...new Map(byGame.flat().map((id) => [dailyName(id), id])).values()]
    : [];
}
