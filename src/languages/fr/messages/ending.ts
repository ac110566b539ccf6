import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, goals, hints, letters, people, points, tries } from "./grammar.ts";

const soFar = (count: number): string => `${people(count)} pour l’instant`;
const topWords = counted({ one: "# mot étoilé", other: "# mots étoilés" });

export default {
  views: "Après la partie",
  tabs: {
    result: "Résultat",
    review: "Bilan",
    answers: "Solution",
    friends: "Amis",
    standings: "Classement",
  },
  showAnswers: "Voir solution",
  foundLater: "Trouvés après la fin",
  foundMark: "trouvé",
  foundLaterMark: "trouvé après la fin",
  nextGame: (title) => `Jouer à ${title}`,
  another: "Autre grille",
  again: "Rejouer",

  cheatle: {
    ranks: ["Ça démarre", "Novice", "Œil de lynx", "As des mots", "Virtuose"],
    perfect: "Perfection",
    won: (maximum) => `${points(maximum)} sur ${maximum}. Impossible de faire mieux.`,
    summary: (found, outOf, score, maximum) =>
      `${topWords(found)} sur ${outOf}, et ${points(score)} sur ${maximum}.`,
    tiedLeft: "Les autres mots étoilés ne valent pas plus que les vôtres.",
    timeRanOut: "Le temps est écoulé.",
    time: "Temps",
    relaxedTime: "Temps, zen",
    hints: "Indices",
    words: "Mots",
    keepLooking: "Chercher encore",
    bestFive: "Vos cinq meilleurs font votre score",
    allWords: "Tous vos mots",
    hiddenWord: (length, value) => `${letters(length)}, ${points(value)}`,
    commonWords: counted({ one: "# autre mot courant", other: "# autres mots courants" }),
    otherWords: counted({ one: "# mot plus rare", other: "# mots plus rares" }),
    shareScore: (rank, score, maximum) => `${rank}, ${score} sur ${maximum}`,
    sharePace: (time, used, relaxed) => `${time} · ${hints(used)}${relaxed ? " · zen" : ""}`,
  },

  griddle: {
    headlines: ["Pas cette fois", "Un sur deux", "Coup double !"],
    won: (used) => `Maximum et minimum trouvés en ${tries(used)}.`,
    outOfTries: "Essais épuisés.",
    stopped: (used) => (used === 0 ? "Arrêt avant le premier essai." : `Arrêt après ${tries(used)}.`),
    foundOne: (goal) => `Vous avez trouvé le ${goals[goal]}.`,
    goalName: (goal) => `Le ${goals[goal]}`,
    tries: "Essais",
    outOf: (used, allowed) => `${used} sur ${allowed}`,
    bonusWords: "Mots bonus",
    keepLooking: "Chercher encore",
    yourTries: "Vos essais, et le calcul de chacun",
    allWords: counted({ one: "Le seul mot courant", other: "Les # mots courants" }),
    treeKey:
      "Plus il y a de mots qui commencent ainsi, plus la branche est épaisse. Les vôtres sont en couleur. Touchez un mot pour le chercher dans le dictionnaire.",
    byBranch: "Les mots, par branche",
    uncounted: counted({ one: "# mot bonus, hors compteurs", other: "# mots bonus, hors compteurs" }),
    shareOutcomes: ["Aucun objectif atteint", "Un objectif atteint", "Coup double"],
    shareScore: (outcome, used, allowed) => `${outcome} en ${tries(used)} sur ${allowed}`,
    shareHit: (goal) => `${goals[goal]} !`,
  },

  lookUp: "Voir sur le Wiktionnaire",
  partsOfSpeech: {
    noun: "nom",
    verb: "verbe",
    adjective: "adjectif",
    adverb: "adverbe",
    pronoun: "pronom",
    determiner: "déterminant",
    preposition: "préposition",
    conjunction: "conjonction",
    interjection: "interjection",
  },

  share: "Partager",
  copyToShare: "Copier",
  copied: "Copié. Collez-le dans un message.",
  copyByHand: "Copiez ce texte pour le partager",
  textToShare: "Texte à partager",
  practice: "en jeu libre",
  ownBoard: "grille perso",
  sharedBoard: (board) => `Grille : ${board}`,

  willSendLater: "Le classement est indisponible. Votre résultat est conservé et sera envoyé plus tard.",
  noStandings: "Le classement est indisponible pour le moment.",
  playersSoFar: (count) => (count === 0 ? "Personne n’a encore terminé." : `${soFar(count)}.`),
  relaxedLeftOut: "Les parties zen n’y figurent pas.",
  notYetAmong: "Votre résultat est conservé et sera envoyé plus tard.",
  postingOff: "L’envoi de vos résultats est désactivé.",
  first: "Personne n’a terminé avant vous. Revenez plus tard pour comparer.",
  inGoodCompany: (count) => `${soFar(count)}, dont vous.`,
  aheadOfAll: (count) => `${soFar(count)}, et vous êtes en tête !`,
  aheadOfSome: (count, beaten) => `${soFar(count)}, et vous en devancez ${beaten}.`,
  aheadOfShare: (count, percent) => `${soFar(count)}. Vous faites mieux que ${percent} % des autres.`,
  everyone: "Tous les résultats",
  foundBy: (count) => `Réussites, sur ${people(count)}`,
  startATable: "Créez un groupe en famille ou entre amis",

  offers: {
    streak: (days, title) =>
      `Protégez votre série de ${days} jours à ${title} : un navigateur peut effacer ses données.`,
    install: () => "Un ajout à l’écran d’accueil ? L’appli démarre sans vos parties.",
    games: (count) => `Vos ${count} parties ne sont que dans ce navigateur, qui peut les effacer.`,
  },
  notNow: "Plus tard",
  backUp: "Sauvegarder",
  recoveryLink: "Lien de secours",
} satisfies Translation<"ending">;
