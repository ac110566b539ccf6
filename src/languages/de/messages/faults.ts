import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted } from "./grammar.ts";

const tiles = counted({ one: "# Feld", other: "# Felder" });
const rows = counted({ one: "# Zeile", other: "# Zeilen" });
const gap = (has: number, needs: number): string =>
  `${Math.abs(needs - has)} zu ${has < needs ? "wenig" : "viel"}`;
const LONGEST_QUOTE = 40;
const quoted = (text: string): string =>
  `„${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}“`;
/** 2026-01-31 as 31.01.2026. */
const dated = (day: string): string => day.split("-").reverse().join(".");

export default {
  "not-a-date": ({ text }) => `${quoted(text)} ist kein gültiges Datum der Form JJJJ-MM-TT`,
  "day-not-begun": ({ day }) => `der ${dated(day)} hat noch nirgends auf der Welt begonnen`,
  "day-too-early": ({ day, first }) => `der ${dated(day)} liegt vor dem ersten Rätsel vom ${dated(first)}`,
  "not-a-size": ({ text, least, most }) =>
    `${quoted(text)} ist keine Griddle-Größe, möglich sind ${least} bis ${most}`,
  "not-a-level": ({ text }) => `${quoted(text)} ist keine Stufe, möglich sind 1 bis 5`,
  "board-empty": () => "das Brett ist leer",
  "board-too-long": ({ most }) => `das Brett hat mehr als ${most} Zeichen`,
  "not-a-letter": ({ letter, row }) =>
    `${quoted(letter)}${row ? ` in Zeile ${row}` : ""} ist kein Buchstabe dieses Spiels`,
  "row-count": ({ has, least, most }) => `das Brett hat ${rows(has)}, braucht aber ${least} bis ${most}`,
  "row-width": ({ has, least, most }) => `Zeile 1 hat ${tiles(has)}, braucht aber ${least} bis ${most}`,
  "uneven-row": ({ row, has, needs }) => `Zeile ${row} hat ${tiles(has)} statt ${needs}: ${gap(has, needs)}`,
  "not-square": ({ has, needs }) =>
    `Zeile 1 hat ${tiles(has)}, ein Gitter mit ${needs} Zeilen braucht aber je ${needs}`,
  "tile-count": ({ has, side }) =>
    `das Brett hat ${tiles(has)}, ${side}×${side} braucht aber ${side * side}: ${gap(has, side * side)}`,
  "not-a-tile": ({ letters }) =>
    `auf dem Brett steht ${quoted(letters.toUpperCase())}, aber nur QU darf ein Feld mit zwei Buchstaben sein`,
  "not-its-size": ({ stated, has }) => `das Brett beginnt mit der Größe ${stated}, ist aber ${has} groß`,
  "too-many-paths": () => "auf diesem Brett gibt es zu viele Wege, um alle Wörter zu suchen",
  "no-word-of-size": ({ size }) =>
    `die Wortliste hat kein geläufiges Wort mit ${size} Buchstaben, darum gibt es kein Griddle dieser Größe`,
  "no-puzzle": () => "die Wortliste hat zu wenige passende Wörter für dieses Rätsel",
  "link-damaged": () => "der Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal ganz schicken",
  "link-newer": () => "es stammt aus einem neueren Wordgrid, diese Version braucht also ein Update",
  "not-a-backup": () => "die Datei ist keine Wordgrid-Sicherung",
  "backup-too-large": ({ megabytes }) => `die Datei ist größer als ${megabytes} MB`,
  "backup-damaged": () => "die Datei ist beschädigt",
  "backup-newer": () => "die Datei stammt aus einem neueren Wordgrid, aktualisiere also zuerst diese Version",
  "storage-full": () => "der Speicher dieses Browsers ist voll oder gesperrt",
} satisfies Translation<"faults">;
