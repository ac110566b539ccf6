/**
 * The French messages say "vous", and give the player no gender. Their apostrophe is ’, and the space
 * before : ; ! ? % and inside « » is U+00A0. No name follows "de" or "que", which would need eliding.
 *
 * Glossary: puzzle, board or grid, grille; game played, partie; tile, case; top word, mot étoilé; hint, indice;
 * try, essai; highest and lowest, maximum and minimum; counts, compteurs; par, repère, as "par" reads as "by"; streak, série; relaxed, zen;
 * standings, classement; challenge, défi; backup, sauvegarde; to link, associer;
 * room, salon; round, manche; host, hôte; clue, définition.
 */

import type { Goal } from "../../../griddle/rules.ts";
import type { FirstText } from "../en/first.ts";
import { countedIn, formatsIn } from "../formats.ts";
import { NAMES } from "../names.ts";

export const counted = countedIn("fr");
export const points = counted({ one: "# point", other: "# points" });
export const letters = counted({ one: "# lettre", other: "# lettres" });
export const words = counted({ one: "# mot", other: "# mots" });
export const hints = counted({ one: "# indice", other: "# indices" });
export const tries = counted({ one: "# essai", other: "# essais" });
export const stars = counted({ one: "# étoile", other: "# étoiles" });
export const wordsBegin = counted({ one: "# mot commence", other: "# mots commencent" });
export const goals: Readonly<Record<Goal, string>> = { high: "maximum", low: "minimum" };
export const listed = (items: readonly string[]): string => new Intl.ListFormat("fr").format(items);
const days = counted({ one: "# jour", other: "# jours" });

export const text: FirstText = {
  ...formatsIn("fr"),

  shell: {
    siteName: NAMES.site,
    home: `Accueil de ${NAMES.site}`,
    menu: "Menu",
    help: "Aide",
    howToPlay: "Comment jouer",
    newHere: "Première fois ? Suivez le guide",
    close: "Fermer",
    notices: "Messages",
    dismiss: "Masquer",
    loading: "Chargement…",
    notLoaded: "Cet élément n’a pas pu être chargé. Votre partie est enregistrée.",
    reload: "Recharger",
    practice: "Jeu libre",
    ownBoard: "Perso",
    madeBoard: "Maison",
    puzzleNumber: (number) => `nº ${number}`,

    board: "Grille",
    tile: (name, row, column) => `${name}, ligne ${row}, colonne ${column}`,
    yourWord: "Votre mot",
    yourWords: "Vos mots",
    enter: "Valider",
    clear: "Effacer",
    notALetter: (letter) => `${letter} n’est pas une lettre de ce jeu. Essayez un autre clavier`,
    withheld: "Ce mot ne fait pas partie du jeu",
    seeResult: "Voir le résultat",
    keepGoing: "Continuer",
    resultIsFixed: "Votre résultat restera tel quel. Vous pourrez encore chercher des mots ensuite.",

    cannotOpen: "Impossible d’ouvrir cette grille",
    notAnEdition: (text) => `${text} n’est pas une édition`,
    needsUpdate: `cette grille vient d’une édition plus récente : il faut mettre ${NAMES.site} à jour`,
    boardGone: "ce site n’a plus la grille pour laquelle ce lien a été créé",
    noSuchLanguage: (code) => `ce site n’a pas de grilles dans la langue ${code}`,
    offline: "la grille n’a pas pu être chargée : vérifiez votre connexion et réessayez",
    noWords: "cette grille ne contient aucun mot",
    backToGame: "Revenir à votre partie",
    playToday: "Jouer la grille du jour",
    allGames: "Tous les jeux",

    newPuzzle: "Une nouvelle grille vous attend.",
    openToday: "L’ouvrir",
    storageFailed:
      "Le stockage est plein ou bloqué. Vous pouvez jouer, mais rien de nouveau n’est enregistré.",
    setAside: {
      damaged: "La partie enregistrée était abîmée. Elle a été mise de côté, et le jeu repart de zéro.",
      newer: `Cette partie vient d’un ${NAMES.site} plus récent et a été mise de côté. Mettez cette version à jour.`,
    },
  },

  places: {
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

    play: "Jouer",
    resume: "Reprendre",
    seeResult: "Résultat",
    newToday: "Nouveau",
    inProgress: "En cours",
    notPlayed: "pas de partie",
    marks: { late: "joué en retard", begun: "aucun mot trouvé" },
    dayPlayed: (date, played) => `${date} : ${listed(played) || "pas de partie"}`,
    streak: (length) => `Série : ${days(length)}`,
    newPuzzlesIn: (hours, minutes) =>
      `Nouvelles grilles dans ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

    days,
    stars: (earned, outOf) => `${stars(earned)} sur ${outOf}`,
    briefs: {
      cheatle: ({ score, maxScore, relaxed }) => `${score} sur ${maxScore}${relaxed ? ", zen" : ""}`,
      griddle: (result) => tries(result.tries),
    },
  },

  cheatle: {
    points,
    words,
    hints,

    practiceBoard: "Grille d’entraînement",
    ownBoard: "Une grille perso",
    level: (level) => `Niveau\u00a0${level}\u00a0sur\u00a05`,
    theme: "Thème :",
    onTheme: (count) => `${count} des 5 mots ${count > 1 ? "sont" : "est"} dans le thème`,
    bonus: "Certains mots valent un bonus",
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
    slot: (place, word) => `Mot étoilé ${place} : ${word}`,
    blanks: (length, known) => letters(length) + (known && `, commence par ${known}`),
    slotStates: {
      found: "trouvé",
      later: "trouvé après la fin",
      missed: "non trouvé",
      hintable: "utiliser un indice",
    },
    hinted: "indice",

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
  },

  griddle: {
    goals,
    size: "Taille",
    daysSize: "Taille du jour",
    otherSizes: "Autres tailles",
    hidden: words,
    par: (tries) => `repère\u00a0${tries}`,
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

    opening: (high, low) =>
      `Trouvez un mot qui vaut ${high} et un qui vaut ${low}. Commencez par n’importe lequel : une lettre par ligne.`,
    parIs: (par) => `Le repère est de ${par} essais.`,
    scoring: "Pour MUR, on additionne les mots de la grille en M, en MU et en MUR.",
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
    lesson: {
      title: "Initiation",
      skip: "Passer",
      first: (count, word) =>
        `Cette grille cache ${count} mots. Touchez une lettre par ligne pour former ${word}, puis Valider.`,
      scored: ([a, ab, abc], [x, y, z]) =>
        `${wordsBegin(x)} par ${a}, ${y} par ${ab} et ${z} par ${abc}. Il vaut donc ${x + y + z}.`,
      high: (score, letter) =>
        `Trouvez le maximum, ${score}. La plupart commencent par ${letter} : essayez un autre mot en ${letter}.`,
      low: (score) => `Trouvez le minimum, ${score} : le mot qui ne commence comme aucun autre.`,
      done: "Deux étoiles ! Les grands nombres mènent au maximum, et les petits au minimum.",
    },
  },
};
