import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, goals, points, wordsBegin } from "./grammar.ts";

export default {
  goals,
  puzzle: "Grille",
  size: "Taille",
  commonWords: counted({ one: "# mot courant", other: "# mots courants" }),
  par: (tries) => `par\u00a0${tries}`,
  triesLeft: counted({ one: "# essai restant", other: "# essais restants" }),
  giveUp: "Abandonner",
  giveUpNow: "Abandonner ?",

  aimFor: (goal, score) => `Viser le ${goals[goal]}, ${score}`,
  goalStates: { found: "trouvé", later: "trouvé après la fin" },
  aimTips: {
    high: "Pour le maximum, cherchez un début commun à beaucoup de mots.",
    low: "Pour le minimum, cherchez un début que peu de mots partagent.",
  },
  alreadyHit: "Celui-là, vous l’avez déjà trouvé.",

  opening: "Formez un mot de haut en bas. Plus son début est répandu, plus il rapporte.",
  placeholder: "Formez un mot",
  counts: "Compteurs",
  beginWith: (count, beginning) => `${wordsBegin(count)} par ${beginning}`,
  tries: "Essais",
  tried: (word, score) => `${word} vaut ${score}`,
  tryStates: { star: "une étoile", later: "après la fin", bonus: "un mot bonus" },
  bonus: "bonus",

  allRowsFull: "Chaque ligne a sa lettre. Validez pour essayer ce mot.",
  notInRow: (row, letter) => `Pas de ${letter} à la ligne ${row}.`,
  tooShort: "Trop court : prenez une lettre par ligne.",
  refusals: {
    "too-short": (word) => `${word} est trop court. Essai non compté.`,
    "not-on-board": (word) => `${word} n’est pas dans la grille. Essai non compté.`,
    "not-a-word": (word) => `${word} n’est pas dans la liste. Essai non compté.`,
    "already-found": (word) => `Vous avez déjà ${word}. Essai non compté.`,
  },
  bonusWord: (word, count) =>
    `Bonus ! ${word} existe, mais n’est pas ${count === 1 ? "le mot courant" : `l’un des ${count} mots courants`}. Essai non compté.`,
  hit: (word, goal) => `${word} atteint le ${goals[goal]}. Une étoile !`,
  hitAgain: (word, goal) => `${word} atteint aussi le ${goals[goal]}.`,
  hitLate: (word, goal) => `${word} atteint le ${goals[goal]}, mais après la fin.`,
  missed: (word, goal, gap) => `${word} est à ${points(gap)} du ${goals[goal]}.`,
} satisfies Translation<"griddle">;
