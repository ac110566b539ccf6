import type { Translation } from "../../../web/messages/catalogue.ts";
import { capital, counted, listed, points, stars, tries } from "./grammar.ts";

const days = counted({ one: "# jour", other: "# jours" });

export default {
  names: {
    home: "Aujourd’hui",
    friends: "Amis",
    room: "Jouer ensemble",
    make: "Créer une grille",
    practice: "Jeu libre",
    archive: "Archives",
    statistics: "Statistiques",
    ownBoard: "Saisir une grille",
    settings: "Réglages",
    about: "À propos",
    language: "Langue",
    menu: "Menu",
  },
  places: "Rubriques",
  puzzlesIn: (language) => `Grilles en ${language}`,

  dateLine: (date, number) => `${capital(date)} · Nº ${number}`,
  emblems: { cheatle: "JOSAUELNR", griddle: "MPLIUASRT" },
  pitches: {
    cheatle: "Trouvez les cinq meilleurs mots en dix minutes.",
    griddle: "Trouvez le début de mot le plus répandu, et le plus rare.",
  },
  play: "Jouer",
  resume: "Reprendre",
  seeResult: "Résultat",
  newToday: "Nouveau",
  inProgress: "En cours",
  notPlayed: "pas de partie",
  finishYesterday: "Finir la grille d’hier",
  backToRoom: "Revenir au salon",
  lastWeek: "Vos sept derniers jours",
  dayPlayed: (date, played) => `${date} : ${listed(played) || "pas de partie"}`,
  streak: (length) => `Série : ${days(length)}`,
  firstStreak: "Un mot suffit à lancer une série",
  nextStreak: "Vous revoilà ! Relancez une série",
  newPuzzlesIn: (hours, minutes) => `Nouvelles grilles dans ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  days,
  tries,
  stars: (earned, outOf) => `${stars(earned)} sur ${outOf}`,
  briefs: {
    cheatle: ({ score, maxScore, relaxed }) => `${score} sur ${maxScore}${relaxed ? ", zen" : ""}`,
    griddle: (result) => tries(result.tries),
  },

  starsBar: stars,
  wonBar: (used) => `Gagné en ${used}`,
  scoreBar: (least, most) => (least === most ? points(most) : `${least}–${most} points`),
  you: "vous",

  unkept: (lacks) => `Avec les mots de ce site, il manque à la grille : ${lacks.join(" ; ")}.`,
  promises: {
    "top-words": "cinq mots étoilés de tous les jours qui ne se ressemblent pas",
    "word-length": "de longs mots étoilés",
    plenty: "assez de mots courants",
    "every-tile": "un mot courant pour chaque case",
    variety: "des mots étoilés variés",
    inflections: "peu de formes fléchies parmi les mots étoilés",
    "word-count": "un nombre de mots adapté à sa taille",
    "idle-tiles": "un mot pour presque chaque lettre",
    goals: "des mots de tous les jours aux deux extrêmes",
    doubt: "des objectifs qui ne tiennent pas à un mot douteux",
    luck: "le bon nombre d’essais",
    ties: "des gagnants nets aux deux extrêmes",
    spread: "un maximum bien au-dessus du minimum",
  },
} satisfies Translation<"places">;
