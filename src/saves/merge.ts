/** Makes one game of two copies, for tabs, backups and sync. docs/saves.md has the rules. */
import type { Day } from "../core/day.ts";
import { timePlayed, wordsLogged } from "../core/moves.ts";
import { type Puzzle, recordOf } from "../play/game.ts";
import { encodeSave, type Save, wordsIn } from "./save.ts";

/**
 * One log is kept whole, so the outcome replays if both copies do, and the other copy's words are kept beside it.
 * The order of merges matters in one case: a finished copy that lost to one in play does not return when a third has shown its answers.
 * The puzzle is needed only where `needsPuzzle` says so.
 */
export function mergeSaves(ours: Save, theirs: Save, puzzle?: Puzzle): Save {
  const [one, other] = puzzle ? [withStars(ours, puzzle), withStars(theirs, puzzle)] : [ours, theirs];
  const revealed = one.revealed || other.revealed;
  const [first, second] = [rankOf(one, revealed), rankOf(other, revealed)];
  const decider = first.findIndex((value, place) => value !== second[place]);
  const [kept, lost] = (first[decider] ?? 0) < (second[decider] ?? 0) ? [other, one] : [one, other];
  const words = new Set([...kept.extra, ...lost.extra, ...wordsLogged(lost)]);
  for (const word of wordsLogged(kept)) words.delete(word);
  // Words stay in the order in which they were found, unless two lists are pooled.
  const isPooled = decider < 0 ? `${one.extra}` !== `${other.extra}` : words.size > kept.extra.length;
  return {
    ...kept,
    begun: [one.begun, other.begun].sort()[0] as Day,
    revealed,
    extra: isPooled ? [...words].sort() : kept.extra,
    savedAt: Math.max(one.savedAt, other.savedAt),
  };
}

/** Ranks a copy. The first place that differs between two ranks decides, and the larger value wins. */
function rankOf(save: Save, isRevealed: boolean): (number | string)[] {
  const { result, moves } = save;
  return [
    // No game goes on once its answers have been seen.
    isRevealed && result ? 1 : 0,
    result?.stars ?? save.stars ?? 0,
    Math.sign(wordsIn(save)),
    result ? 1 : 0,
    result ? recordOf(result).merit(result) : 0,
    wordsIn(save),
    moves.filter((move) => !("pause" in move)).length,
    timePlayed(save),
    encodeSave({ ...save, begun: "", revealed: false, extra: [], savedAt: 0 }),
  ];
}

export function withStars(save: Save, puzzle: Puzzle): Save {
  const stars = save.result ? 0 : recordOf(puzzle).goalsReached(puzzle, wordsLogged(save)).length;
  return stars > 0 ? { ...save, stars } : save;
}
