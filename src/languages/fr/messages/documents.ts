import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  friendsTitle: "Amis",
  roomTitle: "Jouer ensemble",
  makeTitle: "Créer une grille",
  homeDescription: "Cheatle et Griddle : deux nouvelles grilles de lettres chaque jour.",
  cheatleDescription: "Trouvez les cinq meilleurs mots de la grille en dix minutes.",
  griddleDescription:
    "Prenez une lettre par ligne pour former le mot au début le plus répandu, et celui au début le plus rare.",
  friendsDescription:
    "Rejoignez le groupe et comparez vos résultats aux deux grilles du jour. Sans créer de compte.",
  roomDescription: "Une même grille pour tous en même temps, en classe ou en soirée. Sans créer de compte.",
  makeDescription: "Cachez vos propres mots dans une grille de lettres, et envoyez-la à quelqu’un.",
  needsScript: "Wordgrid a besoin de JavaScript.",
  notFoundTitle: "Page introuvable",
  notFound: "Il n’y a pas de page ici",
  playToday: "Jouer aux grilles du jour",
} satisfies Translation<"documents">;
