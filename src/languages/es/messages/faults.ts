import { quote } from "../../../core/input-error.ts";
import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted } from "./grammar.ts";

const tiles = counted({ one: "# ficha", other: "# fichas" });
const missing = counted({ one: "falta #", other: "faltan #" });
const spare = counted({ one: "sobra #", other: "sobran #" });
const gap = (has: number, needs: number): string => (has < needs ? missing(needs - has) : spare(has - needs));
const quoted = (text: string): string => `«${quote(text).slice(1, -1)}»`;

export default {
  "not-a-date": ({ text }) => `${quoted(text)} no es una fecha: escribe una real, como AAAA-MM-DD`,
  "day-not-begun": ({ day }) => `el día ${day} aún no ha empezado en ningún lugar del mundo`,
  "day-too-early": ({ day, first }) => `el día ${day} es anterior al primer reto, que es del ${first}`,
  "not-a-size": ({ text, least, most }) =>
    `${quoted(text)} no es un tamaño de Griddle: elige entre ${least} y ${most}`,
  "not-a-level": ({ text }) => `${quoted(text)} no es un nivel: elige entre 1 y 5`,
  "board-empty": () => "el tablero está vacío",
  "board-too-long": ({ most }) => `el tablero tiene más de ${most} caracteres`,
  "not-a-letter": ({ letter, row }) =>
    `${row ? `la fila ${row}` : "el tablero"} tiene ${quoted(letter)}, que no es una letra de este juego`,
  "row-count": ({ has, least, most }) =>
    `el tablero tiene ${has} filas, pero necesita entre ${least} y ${most}`,
  "row-width": ({ has, least, most }) =>
    `la fila 1 tiene ${tiles(has)}, pero necesita entre ${least} y ${most}`,
  "uneven-row": ({ row, has, needs }) =>
    `la fila ${row} tiene ${tiles(has)} en vez de ${needs}: ${gap(has, needs)}`,
  "not-square": ({ has, needs }) =>
    `la fila 1 tiene ${tiles(has)}, pero un tablero de ${needs} filas necesita ${needs} en cada una`,
  "tile-count": ({ has, side }) =>
    `el tablero tiene ${tiles(has)} y uno de ${side}×${side} necesita ${side * side}: ${gap(has, side * side)}`,
  "not-a-tile": ({ letters: pair }) =>
    `el tablero tiene ${quoted(pair.toUpperCase())}, pero la única ficha de dos letras es QU`,
  "not-its-size": ({ stated, has }) => `el tablero dice ser de ${stated}, pero es de ${has}`,
  "too-many-paths": () => "el tablero forma sus palabras de demasiadas maneras para explorarlas todas",
  "no-word-of-size": ({ size }) =>
    `la lista no tiene palabras conocidas de ${size} letras, así que no hay Griddle de ese tamaño`,
  "no-puzzle": () => "la lista no tiene suficientes palabras para crear este reto",
  "link-damaged": () =>
    "el enlace está dañado o incompleto: pide a quien lo creó que te lo envíe entero otra vez",
  "link-newer": () => "se creó con un Wordgrid más reciente, así que hay que actualizar esta versión",
  "not-a-backup": () => "no es una copia de Wordgrid",
  "backup-too-large": ({ megabytes }) => `ocupa más de ${megabytes} MB`,
  "backup-damaged": () => "el archivo está dañado",
  "backup-newer": () => "viene de un Wordgrid más reciente, así que primero hay que actualizar esta versión",
  "storage-full": () => "el almacenamiento de este navegador está lleno o bloqueado",
} satisfies Translation<"faults">;
