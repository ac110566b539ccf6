import { quote } from "../../../core/input-error.ts";
import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted } from "./grammar.ts";

const tiles = counted({ one: "# case", other: "# cases" });
const gap = (has: number, needs: number): string =>
  has < needs ? `il en manque ${needs - has}` : `il y en a ${has - needs} de trop`;
const quoted = (text: string): string => `« ${quote(text).slice(1, -1)} »`;

export default {
  "not-a-date": ({ text }) =>
    `${quoted(text)} n’est pas une date : écrivez-en une vraie, au format AAAA-MM-JJ`,
  "day-not-begun": ({ day }) => `la journée du ${day} n’a encore commencé nulle part sur Terre`,
  "day-too-early": ({ day, first }) => `le ${day} précède la première grille, datée du ${first}`,
  "not-a-size": ({ text, least, most }) =>
    `${quoted(text)} n’est pas une taille de Griddle : choisissez entre ${least} et ${most}`,
  "not-a-level": ({ text }) => `${quoted(text)} n’est pas un niveau : choisissez entre 1 et 5`,
  "board-empty": () => "la grille est vide",
  "board-too-long": ({ most }) => `la grille dépasse ${most} caractères`,
  "not-a-letter": ({ letter, row }) =>
    `${row ? `la ligne ${row}` : "la grille"} contient ${quoted(letter)}, qui n’est pas une lettre de ce jeu`,
  "row-count": ({ has, least, most }) =>
    `la grille a ${has} lignes, mais il en faut entre ${least} et ${most}`,
  "row-width": ({ has, least, most }) =>
    `la ligne 1 a ${tiles(has)}, mais il en faut entre ${least} et ${most}`,
  "uneven-row": ({ row, has, needs }) =>
    `la ligne ${row} a ${tiles(has)} au lieu de ${needs} : ${gap(has, needs)}`,
  "not-square": ({ has, needs }) =>
    `la ligne 1 a ${tiles(has)}, mais une grille de ${needs} lignes en demande ${needs} par ligne`,
  "tile-count": ({ has, side }) =>
    `la grille a ${tiles(has)} et une ${side}×${side} en demande ${side * side} : ${gap(has, side * side)}`,
  "not-a-tile": ({ letters: pair }) =>
    `la grille contient ${quoted(pair.toUpperCase())}, mais la seule case à deux lettres est QU`,
  "not-its-size": ({ stated, has }) => `la grille annonce une taille de ${stated}, mais elle fait ${has}`,
  "too-many-paths": () => "la grille forme ses mots de trop de façons pour toutes les explorer",
  "no-word-of-size": ({ size }) =>
    `la liste n’a aucun mot courant de ${size} lettres : pas de Griddle de cette taille`,
  "no-puzzle": () => "la liste n’a pas assez de mots pour créer cette grille",
  "link-damaged": () =>
    "son lien est abîmé ou incomplet : demandez à la personne qui l’a créée de le renvoyer en entier",
  "link-newer": () => "elle vient d’un Wordgrid plus récent : il faut mettre cette version à jour",
  "not-a-backup": () => "ce n’est pas une sauvegarde Wordgrid",
  "backup-too-large": ({ megabytes }) => `il dépasse ${megabytes} Mo`,
  "backup-damaged": () => "il est abîmé",
  "backup-newer": () => "il vient d’un Wordgrid plus récent, mettez donc d’abord cette version à jour",
  "storage-full": () => "le stockage de ce navigateur est plein ou bloqué",
} satisfies Translation<"faults">;
