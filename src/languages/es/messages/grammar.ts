/**
 * What the Spanish parts share. They say "tú", in words known in both Spain and Latin America, and give the player no gender.
 *
 * Glossary: puzzle, reto; game played, partida; board or grid, tablero; tile, ficha; top word, palabra estrella;
 * hint, pista; try, intento; highest and lowest, máximo and mínimo; counts, cifras; bonus word, palabra extra;
 * streak, racha; relaxed, sin prisa; standings, ranking; challenge, desafío; backup, copia; to link, vincular;
 * room, sala; round, ronda; host, quien dirige la sala; clue, definición.
 */
import type { Goal } from "../../../griddle/rules.ts";
import { countedIn } from "../../../web/messages/locale.ts";

export const counted = countedIn("es");

export const points = counted({ one: "# punto", other: "# puntos" });
export const letters = counted({ one: "# letra", other: "# letras" });
export const words = counted({ one: "# palabra", other: "# palabras" });
export const hints = counted({ one: "# pista", other: "# pistas" });
export const tries = counted({ one: "# intento", other: "# intentos" });
export const stars = counted({ one: "# estrella", other: "# estrellas" });
export const games = counted({ one: "# partida", other: "# partidas" });
export const people = counted({ one: "# persona", other: "# personas" });
export const wordsBegin = counted({ one: "# palabra empieza", other: "# palabras empiezan" });

export const goals: Readonly<Record<Goal, string>> = { high: "máximo", low: "mínimo" };

export const listed = (items: readonly string[]): string => new Intl.ListFormat("es").format(items);
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
