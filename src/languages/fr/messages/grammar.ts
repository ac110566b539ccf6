/**
 * What the French parts share. They say "vous", and give the player no gender. Their apostrophe is ’, and the space
 * before : ; ! ? % and inside « » is U+00A0. No name follows "de" or "que", which would need eliding.
 *
 * Glossary: puzzle, board or grid, grille; game played, partie; tile, case; top word, mot étoilé; hint, indice;
 * try, essai; highest and lowest, maximum and minimum; counts, compteurs; streak, série; relaxed, zen;
 * standings, classement; challenge, défi; backup, sauvegarde; to link, associer;
 * room, salon; round, manche; host, hôte; clue, définition.
 */
import type { Goal } from "../../../griddle/rules.ts";
import { countedIn } from "../../../web/messages/locale.ts";

export const counted = countedIn("fr");

export const points = counted({ one: "# point", other: "# points" });
export const letters = counted({ one: "# lettre", other: "# lettres" });
export const words = counted({ one: "# mot", other: "# mots" });
export const hints = counted({ one: "# indice", other: "# indices" });
export const tries = counted({ one: "# essai", other: "# essais" });
export const stars = counted({ one: "# étoile", other: "# étoiles" });
export const games = counted({ one: "# partie", other: "# parties" });
export const people = counted({ one: "# personne", other: "# personnes" });
export const wordsBegin = counted({ one: "# mot commence", other: "# mots commencent" });

export const goals: Readonly<Record<Goal, string>> = { high: "maximum", low: "minimum" };

/** It is the place that has a gender, and not the player. */
export const nthPlace = (place: number): string => `${place}${place === 1 ? "re" : "e"} place`;
export const listed = (items: readonly string[]): string => new Intl.ListFormat("fr").format(items);
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
