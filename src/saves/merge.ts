/** Makes one game of two copies, for tabs, backups and sync. Order, grouping and repetition make no difference. */
import type { Day } from "../core/day.ts";
import { timePlayed, wordsLogged } from "../core/moves.ts";
import { recordOf } from "../play/game.ts";
import { encodeSave, type Save, wordsIn } from "./save.ts";

/** One log is kept whole, so the outcome replays if both copies do. docs/saves.md has the rules. */
export function mergeSaves(one: Save, other: Save): Save {
  const [ours, theirs] = [rankOf(one), rankOf(other)];
  const decider = ours.findIndex((value, place) => value !== theirs[place]);
  const [kept, lost] = (ours[decider] ?? 0) < (theirs[decider] ?? 0) ? [other, one] : [one, other];
  // Two copies that are still in play pool their words, and so do two of the very same game.
  const pooled = decider < 0 ? `${one.extra}` !== `${other.extra}` : decider > 1 && !kept.result;
  const words = new Set([...kept.extra, ...lost.extra, ...wordsLogged(lost)]);
  for (const word of wordsLogged(kept)) words.delete(word);
  return {
    ...kept,
    begun: [one.begun, other.begun].sort()[0] as Day,
    revealed: one.revealed || other.revealed,
    extra: pooled ? [...words].sort() : kept.extra,
    savedAt: Math.max(one.savedAt, other.savedAt),
  };
}

/** Ranks a copy. The first place that differs between two ranks decides, and the larger value wins. */
function rankOf(save: Save): (number | string)[] {
  const { result, moves } = save;
  return [
    // This comes before finishing, as only a game with a word keeps a streak.
    Math.sign(wordsIn(save)),
    result ? 1 : 0,
    result ? recordOf(result).merit(result) : 0,
    wordsIn(save),
    moves.filter((move) => !("pause" in move)).length,
    timePlayed(save),
    encodeSave({ ...save, begun: "", revealed: false, extra: [], savedAt: 0 }),
  ];
}
