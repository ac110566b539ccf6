/** Dailies other than the one on the page: a code can be written or read only with its puzzle. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Day } from "../../core/day.ts";
import { GAMES, type Puzzle } from "../../play/game.ts";
import { chosenSize, type DailyId, dailyName, kindOf, withoutWords } from "../../play/puzzle.ts";
import { loadPuzzle } from "../game/load-puzzle.ts";
import { requestFor } from "../game/puzzle-request.ts";
import { editionOn, withheld } from "../host/config.ts";
import { liveHistory } from "../storage/history.ts";

/** Nothing, if the day has no puzzle yet or it is out of reach. */
export async function loadDaily(id: DailyId): Promise<Puzzle | undefined> {
  try {
    const request = requestFor(id.game, new URLSearchParams(), { day: id.day, size: chosenSize(id) ?? 0 });
    return withoutWords(await loadPuzzle(request), withheld);
  } catch {
    return undefined;
  }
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
      .filter(({ id, save }) => save.result && id.lexicon === editionOn(day).lexicon)
      .sort((a, b) => a.id.board.length - b.id.board.length)
      .map(({ id }) => ({ ...kindOf(id), day })),
  );
  return byGame.every((ids) => ids.length > 0) ? byGame.flat() : [];
}
