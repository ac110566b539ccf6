import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, words } from "./grammar.ts";

export default {
  lead: "Des prénoms, des mots de dictée ou des clins d’œil : faites-en un Cheatle, à envoyer par un simple lien.",
  words: "Vos mots",
  wordsNote: (most) =>
    `Jusqu’à ${most}. Un par ligne, ou séparés par des virgules. Une définition peut suivre un deux-points.`,
  exampleWords: "Jeanne\nBougies\nGâteau",
  title: "Titre",
  exampleTitle: "Jeanne a 80 ans",
  message: "Message de fin",
  exampleMessage: "Affiché quand tout est trouvé",
  tooMuchText: (most) => `Seuls les ${most} premiers caractères sont utilisés.`,
  clues: "Ajouter des définitions",
  clueFor: (word) => `Définition pour ${word}`,
  clock: "Minutes par grille",
  noClock: "Illimité",

  leftOut: "Mots écartés :",
  problems: {
    "too-short": (typed) => `« ${typed} » est trop court : 3 lettres minimum.`,
    "too-long": (typed) => `« ${typed} » est trop long : 16 lettres maximum.`,
    "lone-q": (typed) => `« ${typed} » a un Q non suivi d’un U, or la case est QU.`,
    digit: (typed) => `« ${typed} » contient un chiffre. Écrivez-le en lettres.`,
    "not-a-letter": (typed, character) => `« ${typed} » contient ${character}, qui n’est sur aucune case.`,
    heading: (typed) => `« ${typed} » ressemble à un titre. Si c’est un mot, mettez-le parmi les autres.`,
    "same-tiles": (typed) => `« ${typed} » a les mêmes cases qu’un autre mot.`,
    "too-many": (typed) => `« ${typed} » dépasse la limite de 30 mots.`,
  },
  moreProblems: counted({ one: "Et # autre.", other: "Et # autres." }),

  preview: "Votre grille",
  empty: "Votre grille apparaîtra ici au fil de la saisie.",
  searching: "Recherche d’une grille…",
  summary: (count, boards) =>
    boards === 1
      ? `${words(count)} dans une grille`
      : `${words(count)} dans ${boards} grilles, à jouer à la suite`,
  boards: "Grilles",
  boardNumber: (number) => `Grille ${number}`,
  pressAWord: "Touchez un mot pour voir son tracé.",
  another: "Autre disposition",
  tryAgain: "Réessayer",

  send: "Envoyez-la",
  link: "Lien vers votre grille",
  linkNote:
    "Le lien contient tout le jeu, et rien n’est stocké sur un serveur. Si vous changez quelque chose, envoyez le nouveau lien.",
  invitation: (title) =>
    title ? `Une grille de lettres de ma création : ${title}` : "Une grille de lettres de ma création.",
  noAddress:
    "Ce Wordgrid n’a pas d’adresse publique : un lien ne s’ouvre qu’ici. Vous pouvez tout de même jouer la grille ou l’imprimer.",
  play: "Essayer",
  qrCode: "Code QR",
  tooLongForQr:
    "Ce jeu ne tient pas dans un code QR. Raccourcissez le message ou les définitions, ou envoyez le lien.",
  print: "Imprimer",
  room: "Jouer dans un salon",
  startOver: "Recommencer",
  startOverNow: "Tout recommencer ?",
  startOverNote:
    "Vos mots, vos définitions, le titre et le message seront effacés. Les liens déjà envoyés fonctionneront toujours.",
  keep: "Tout garder",

  untitled: "Une grille de lettres",
  sheetRules:
    "Trouvez chaque mot en reliant des cases voisines, à l’horizontale, à la verticale ou en diagonale. Une case ne sert qu’une fois par mot.",
  sheetName: "Nom",
  answers: (title) => `${title} : solution`,
} satisfies Translation<"make">;
