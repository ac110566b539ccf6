import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, games, words } from "./grammar.ts";

const restoredGames = counted({ one: "# partie restaurée", other: "# parties restaurées" });
const updatedGames = counted({ one: "# mise à jour", other: "# mises à jour" });
const gamesHere = counted({ one: "# déjà présente", other: "# déjà présentes" });

export default {
  game: "Jeu",
  size: "Taille",
  allSizes: "Toutes",

  newBoard: (title) => `Nouveau ${title}`,
  recent: "Grilles récentes",
  noRecent: "Vos parties en jeu libre et vos propres grilles apparaîtront ici.",

  month: "Mois",
  earlierMonth: "Mois précédent",
  laterMonth: "Mois suivant",
  dayStatus: (date, number, status) => `${date}, grille ${number} : ${status}`,

  played: "Parties",
  won: "Victoires",
  streak: "Série",
  bestStreak: "Meilleure série",
  bestTime: "Meilleur temps",
  bestWord: (value) => (value ? `Meilleur mot (${value})` : "Meilleur mot"),
  wordsFound: "Mots trouvés",
  fewestTries: "Record d’essais",
  starsEarned: "Étoiles des parties terminées",
  none: "–",
  unfinished: counted({ one: "# partie inachevée.", other: "# parties inachevées." }),
  relaxedGames: (count) => `${games(count)} en mode zen.`,
  streakRule: "Votre série s’allonge chaque jour où vous trouvez un mot dans la grille du jour.",
  milestones: "Paliers de série",
  milestone: (days, reached) => `${days}, palier ${reached ? "atteint" : "à venir"}`,
  trend: "Votre progression",
  trendOf: (count, average) =>
    `Étoiles en moyenne sur ${count === 1 ? "votre dernière partie" : `vos ${count} dernières parties`} : ${average}.`,
  trendAgainst: (average) => `Sur les précédentes : ${average}.`,
  noTrend: "Terminez quelques grilles du jour pour la voir.",
  daysPlayed: "Jours joués",
  results: "Vos résultats quotidiens",

  typeRows: {
    cheatle: "Tapez ses lignes : 3 à 5 lignes de 3 à 5 lettres. Q désigne la case QU.",
    griddle: "Tapez ses lignes : un carré, de 3×3 à 7×7.",
  },
  exampleBoards: { cheatle: "Par exemple : chat rien sole mure", griddle: "Par exemple : msb aeo lrc" },
  readAs: (tiles) => `Grille lue : ${tiles}`,
  wordsOnBoard: (count) => `Elle contient ${words(count)}.`,
  noWordsOnBoard: "Cette grille ne contient aucun mot. Essayez de changer quelques lettres.",
  shareBoard: "Partager",
  boardInvitation: (title) => `Ma grille de ${title}, à essayer :`,
  seeSolved: "Voir la solution",
  playIt: "Jouer",

  puzzleLanguage: "Grilles",
  pageLanguage: "Menus et messages",
  languagesApart:
    "Chaque langue a ses grilles, ses séries et ses statistiques. Vous ne perdez rien en changeant.",
  useLanguages: "Changer",
  modelMade:
    "Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues.",

  theme: "Thème",
  themes: { system: "Système", light: "Clair", dark: "Sombre" },
  highContrast: "Contraste élevé",
  sound: "Son",
  soundNote: "Quelques notes discrètes à chaque mot trouvé.",
  relaxed: "Mode zen",
  relaxedNote: "Les nouvelles parties de Cheatle sont sans limite de temps.",
  relaxedOnline: "Elles ne comptent ni au classement ni dans les groupes.",
  marks: "Marquer les lettres exclues",
  marksNote: "Dans Griddle, d’après les compteurs révélés par vos essais.",
  posting: "Envoyer mes résultats au classement",
  postingNote:
    "Seulement les coups des grilles du jour terminées, sous un identifiant aléatoire. Vos groupes en ont aussi besoin.",
  yourGames: "Vos parties",
  keptHere: "Elles ne sont conservées que dans ce navigateur.",
  restoringAdds: "Restaurer ajoute les parties d’une sauvegarde. En cas de doublon, la meilleure reste.",
  backUp: "Sauvegarder",
  restore: "Restaurer",
  restored: ({ added, updated, alreadyHere, leftOut }) =>
    [
      restoredGames(added),
      updated > 0 && updatedGames(updated),
      alreadyHere > 0 && gamesHere(alreadyHere),
      leftOut > 0 && `pas de place pour ${leftOut} en jeu libre`,
    ]
      .filter(Boolean)
      .join(" ; ")
      .concat("."),
  notRestored: (file, cause) => `Le fichier ${file} n’a pas été restauré : ${cause}. Rien n’a changé.`,
  unreadable: "il est illisible",
  eraseAll: "Tout effacer",
  eraseQuestion: "Tout effacer ?",
  eraseWarning:
    "Les parties, séries et réglages de ce navigateur seront tous perdus. Seule une sauvegarde pourra rétablir les parties.",
  erase: "Tout effacer",
  cancel: "Annuler",
  erased: "Tout est effacé.",

  about: [
    "Wordgrid, ce sont deux jeux de lettres par jour, sans compte ni publicité. C’est un logiciel libre, sous licence MIT.",
    "Tous les mots d’une vaste liste sont acceptés, mais une grille du jour ne demande que des mots connus de presque tout le monde. Les mots anglais viennent de SCOWL, de Kevin Atkinson, et leurs définitions de WordNet, de l’université de Princeton. Les mentions ci-dessous citent les sources de chaque langue.",
    "Les pages utilisent Preact, Valibot, uqr et Workbox, tous sous licence MIT, et sont composées en Figtree et Fraunces, sous licence SIL Open Font License.",
  ],
  edition: (number, lexicon) => `Édition ${number}, liste de mots ${lexicon}`,
  notices: "Mentions sur les mots et les polices",
} satisfies Translation<"panels">;
