import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, hints, letters, points, words } from "./grammar.ts";

export default {
  points,
  words,
  hints,

  practiceBoard: "Grille d’entraînement",
  ownBoard: "Une grille perso",
  level: (level) => `Niveau ${level} sur 5`,
  levelChoice: "Niveau de Cheatle",
  anyLevel: "Libre",
  theme: "Thème :",
  onTheme: (count) =>
    count === 5
      ? "Les cinq mots étoilés suivent ce thème."
      : `${count} des cinq mots étoilés suivent ce thème.`,
  themeWord: "dans le thème",
  findBest: "Trouvez les cinq meilleurs mots",
  findFew: "Trouvez les meilleurs mots",
  tied: (count, value, needed) =>
    `${count} mots étoilés sont à égalité à ${points(value)}. Il vous en faut ${needed}, au choix.`,
  paused: "En pause",
  play: "Jouer",
  resume: "Reprendre",
  relaxedChoice: "Mode zen : temps illimité",
  notInGroups: "Une partie sans limite ne compte pas dans vos groupes",

  pause: "Pause",
  timeLeft: "Temps restant",
  timePlayed: "Temps de jeu",
  relaxed: "zen",
  timeIsUp: "Temps écoulé !",
  minutesLeft: counted({ one: "Plus qu’une minute", other: "Plus que # minutes" }),

  topWords: "Mots étoilés",
  slot: (place, word, value) => `Mot étoilé ${place} : ${word}, ${points(value)}`,
  blanks: (length, known) => letters(length) + (known && `, commence par ${known}`),
  slotStates: {
    found: "trouvé",
    later: "trouvé après la fin",
    missed: "non trouvé",
    hintable: "utiliser un indice",
  },
  die: (face, value, hinted) => `${face}, ${points(value)}${hinted ? ", indice" : ""}`,

  placeholder: "Glissez ou tapez",
  rotate: "Tourner la grille",
  undo: "Annuler",
  nextHint: "Lettres pour le prochain indice",
  justForFun: "Pour le plaisir",
  score: "Score",
  outOf: (maximum) => `sur ${maximum}`,
  foundLater: (count) => `${count} après la fin`,
  bestFive: "Vos cinq meilleurs mots font votre score",
  finish: "Terminer",
  finishNow: "Terminer maintenant ?",

  makeAWord: "Formez d’abord un mot",
  mustTouch: "Les cases doivent se toucher",
  refusals: {
    "too-short": (word) => `${word} est trop court : 3 lettres minimum`,
    "not-on-board": (word) => `${word} n’est pas dans la grille`,
    "not-a-word": (word) => `${word} n’est pas dans la liste`,
    "already-found": (word) => `Vous avez déjà ${word}`,
  },
  tileTwice: (word) => `${word} : chaque case ne sert qu’une fois`,
  tooLate: (word) => `${word} arrive trop tard`,
  scored: (word, value, hint) => `${word}, ${points(value)}${hint ? ". Indice gagné !" : ""}`,
  forHints: (word, hint) => `${word}${hint ? ". Indice gagné !" : " compte pour un indice"}`,
  topWord: (scored) => `Mot étoilé ! ${scored}`,
  rareWord: (scored) => `Mot rare ! ${scored}`,
  lateTopWord: (word) => `${word} est un mot étoilé, trouvé après la fin`,
  begins: (beginning) => `Ce mot commence par ${beginning}`,
  nothingToUncover: "Ce mot est déjà entièrement dévoilé",
  noHintsNow: "Pas d’indices après la fin",
  earnAHint: (count) => `Encore ${letters(count)} à trouver pour un indice`,
} satisfies Translation<"cheatle">;
