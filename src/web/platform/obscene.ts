/** A page shows an obscene word only to a player who found it. In a made puzzle or a room it is no word at all. */
import { itemsOf } from "../../core/text.ts";
import { goalWords, type Puzzle } from "../../play/game.ts";
import type { Dictionary } from "./dictionary.ts";

/** Rejects if the list is out of reach. */
export async function loadObscene(dictionary: Dictionary): Promise<ReadonlySet<string>> {
  // The signal is taken first, as the language may change while its file comes.
  const { obscene } = dictionary;
  const words = obscene.peek() ?? new Set(itemsOf(await dictionary.readText("obscene")));
  obscene.value = obscene.peek() ?? words;
  return words;
}

/** Gives the words that a made puzzle or a room leaves out. */
export async function unfitForChildren(dictionary: Dictionary): Promise<Set<string>> {
  return new Set([...dictionary.withheld, ...(await loadObscene(dictionary))]);
}

/**
 * Gives a test of whether a word may be shown or hinted at, which a withdrawn word may not be either.
 * Until the list has come only goals and the player's
 * own words pass, and a view that asked is drawn again when it does.
 */
export function showable(
  dictionary: Dictionary,
  puzzle: Puzzle,
  found: readonly string[],
): (word: string) => boolean {
  const obscene = dictionary.obscene.value;
  if (!obscene) loadObscene(dictionary).catch(() => {});
  const known = new Set([...goalWords(puzzle), ...found]);
  return (word) => known.has(word) || (obscene?.has(word) === false && !dictionary.withdrawn.has(word));
}
