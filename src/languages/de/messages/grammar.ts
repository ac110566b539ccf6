/**
 * What the German parts share. They say "du", and keep to these terms: Brett (board), Gitter (grid), Feld (tile),
 * Topwort, Tipp (hint), Versuch (try), Zahl (count), Maximum and Minimum (the goals), geläufig (common), Serie (streak),
 * Tagesrätsel (daily), Training (practice), Rangliste (standings), Duell (challenge), Rettungslink (recovery link).
 */
import { countedIn } from "../../../web/messages/locale.ts";

export const counted = countedIn("de");

export const points = counted({ one: "# Punkt", other: "# Punkte" });
export const letters = counted({ one: "# Buchstabe", other: "# Buchstaben" });
export const words = counted({ one: "# Wort", other: "# Wörter" });
export const hints = counted({ one: "# Tipp", other: "# Tipps" });
export const stars = counted({ one: "# Stern", other: "# Sterne" });
export const tries = counted({ one: "# Versuch", other: "# Versuche" });
export const games = counted({ one: "# Spiel", other: "# Spiele" });
export const wordsBegin = counted({ one: "# Wort beginnt", other: "# Wörter beginnen" });

/** For after "in", "mit", "nach" and "von". */
export const dative = {
  points: counted({ one: "# Punkt", other: "# Punkten" }),
  tries: counted({ one: "# Versuch", other: "# Versuchen" }),
};

/** Both are neuter, so one article serves either. */
export const goals = { high: "Maximum", low: "Minimum" } as const;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const listed = (items: readonly string[]): string => new Intl.ListFormat("de").format(items);
