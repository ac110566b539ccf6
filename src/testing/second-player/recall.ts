/** How words come to a simulated player. Both games share it, because it is the same person who plays. */
import type { Random } from "../../core/random.ts";

/** From 0 to 1, how readily a word comes to mind. */
export type Ease = (word: string) => number;

export const happens = (chance: number, random: Random): boolean => random(1000) < chance * 1000;
/** The floor is there because even an obscure word is sometimes stumbled on. */
export const recallOf = (word: string, ease: Ease): number => 0.05 + 0.9 * ease(word);
