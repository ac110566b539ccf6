import type { Translation } from "../../../web/messages/catalogue.ts";
import { printSeconds } from "../../../web/messages/locale.ts";
import { letters, nthPlace, stars, tries, words } from "./grammar.ts";

export default {
  challenge: "Défi",
  someone: "votre ami",
  from: (name, others) =>
    others > 0 ? `${name} et ${others} ${others > 1 ? "autres" : "autre"}` : `${name} vous défie`,
  scores: {
    cheatle: ({ score, time, relaxed }) =>
      `${score} en ${printSeconds(time / 1000)}${relaxed ? ", zen" : ""}`,
    griddle: (result) => `${stars(result.stars)} en ${tries(result.tries)}`,
  },
  beat: (score) => `À battre : ${score}`,
  invitation: (name, score) => `Battez ${name} : ${score}`,
  unreadable: "Le défi de ce lien est illisible, mais vous pouvez tout de même jouer.",

  verdicts: {
    won: (name) => `Vous battez ${name} !`,
    lost: (name) => `${name} l’emporte cette fois`,
    tied: (name) => `Égalité avec ${name}`,
  },
  placeAmong: (place, players, shared) =>
    `${nthPlace(place)}${shared ? " ex æquo" : ""} sur ${players}${place === 1 ? " !" : ""}`,
  measures: { score: "Score", hints: "Indices", time: "Temps", stars: "Étoiles", tries: "Essais" },
  tieBreaks: {
    hints: "À score égal, la partie avec le moins d’indices l’emporte.",
    time: "À score et indices égaux, la partie la plus rapide l’emporte.",
    tries: "À étoiles égales, la partie avec le moins d’essais l’emporte.",
  },
  you: "Vous",
  relaxed: "Mode zen",
  ranking: "Tout le monde, par ordre de résultat",
  listed: { cheatle: "Meilleurs mots", griddle: "Chaque essai" },
  hiddenWord: letters,
  goalMark: "rapporte une étoile",
  stillHidden:
    "Les mots que vous n’avez pas trouvés restent cachés tant que vous n’affichez pas la solution.",
  inCommon: (count) =>
    count === 0 ? "Vous n’avez aucun mot en commun." : `Vous avez ${words(count)} en commun.`,
  noWords: "Une partie très ancienne garde son résultat, mais pas ses mots.",

  reply: "Répondre",
  copyReply: "Copier la réponse",
  // The player sends these, and so they say neither "tu" nor "vous".
  replies: {
    won: (name) => (name ? `J’ai gagné, ${name} !` : "J’ai gagné !"),
    lost: (name) => (name ? `Bien joué, ${name}, je m’incline !` : "Bien joué, je m’incline !"),
    tied: (name) => (name ? `Égalité, ${name} !` : "Égalité !"),
  },

  addName: "Ajouter votre nom",
  changeName: "Changer votre nom",
  signTitle: "Lancer un défi",
  yourName: "Votre nom, si vous voulez",
  nameNote: "Vos amis le verront à côté du score à battre.",
  nameFaults: {
    empty: () => "Un nom doit contenir une lettre, un chiffre ou un symbole.",
    "too-long": (longest) => `Un nom ne peut pas dépasser ${longest} caractères.`,
    "hidden-character": () => "Ce nom contient un caractère invisible. Essayez de le retaper.",
  },
  dare: (name) => `Qui saura ${name ? `battre ${name}` : "me battre"} à ce jeu de lettres ?`,
  shareDay: "Partager ma journée",
  copied: "Copié",
  dayLines: {
    cheatle: ({ score, maxScore, time, relaxed }) =>
      `${score} sur ${maxScore} en ${printSeconds(time / 1000)}${relaxed ? ", zen" : ""}`,
    griddle: (result) => `en ${tries(result.tries)}`,
  },

  code: (code) => `Code du défi : ${code}`,
  pasteLabel: "Collez le message reçu",
  pasteNote: "Sa partie s’affichera ici, à côté de la vôtre.",
  pasteFailed: "Ce texte ne contient aucun nouveau défi pour cette grille.",
} satisfies Translation<"challenge">;
