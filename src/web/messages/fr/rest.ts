/** The French that is fetched after a page can be played. The glossary is in first.ts. */

import { quote } from "../../../core/input-error.ts";
import type { Goal } from "../../../griddle/rules.ts";
import type { RestText } from "../en/rest.ts";
import { capital, printSeconds } from "../formats.ts";
import { explainWith } from "../later-formats.ts";
import { NAMES } from "../names.ts";
import { counted, goals, hints, letters, listed, points, stars, tries, words, wordsBegin } from "./first.ts";

const games = counted({ one: "# partie", other: "# parties" });
const people = counted({ one: "# personne", other: "# personnes" });
/** It is the place that has a gender, and not the player. */
const nthPlace = (place: number): string => `${place}${place === 1 ? "re" : "e"} place`;
const soFar = (count: number): string => `${people(count)} pour l’instant`;
const topWords = counted({ one: "# mot étoilé", other: "# mots étoilés" });
const named = (some: readonly Goal[]): string[] => some.map((goal) => `le ${goals[goal]}`);
const both = (some: readonly Goal[]): string => capital(listed(named(some)));
const neither = (some: readonly Goal[]): string =>
  some.length > 1
    ? `ne pouvait atteindre ni ${named(some).join(" ni ")}`
    : `ne pouvait pas atteindre ${named(some).join("")}`;
const NUMBERS = ["aucun", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"];
const spelled = (count: number): string => NUMBERS[count] ?? `${count}`;
const spelledTiles = (count: number): string => (count === 1 ? "une case" : `${spelled(count)} cases`);
const spelledTopWords = (count: number): string =>
  `${spelled(count)} ${count > 1 ? "mots étoilés" : "mot étoilé"}`;
const GROW = "Quand vous trouvez un mot, voyez s’il s’allonge par un bout ou par l’autre.";
const restoredGames = counted({ one: "# partie restaurée", other: "# parties restaurées" });
const updatedGames = counted({ one: "# mise à jour", other: "# mises à jour" });
const gamesHere = counted({ one: "# déjà présente", other: "# déjà présentes" });
const tiles = counted({ one: "# case", other: "# cases" });
const gap = (has: number, needs: number): string =>
  has < needs ? `il en manque ${needs - has}` : `il y en a ${has - needs} de trop`;
const quoted = (text: string): string => `« ${quote(text).slice(1, -1)} »`;

export const text: RestText = {
  lessons: {
    step: (step, steps) => `Étape ${step} sur ${steps}`,
    next: "Suivant",
    done: "Compris",
    allRules: "Toutes les règles",
    otherLetters: (special) =>
      `Tapez les accents ou non, comme vous voulez. Pour ${special}, tapez la lettre simple ou touchez la case.`,

    cheatle: {
      link: (word) => `Reliez au moins trois cases voisines, même en diagonale. Tracez ou tapez ${word}.`,
      score: (word) =>
        `Un mot vaut la somme de ses cases, mais seuls vos cinq meilleurs comptent. Les cinq meilleurs de la grille sont masqués. Essayez ${word}.`,
      hint: "Les autres mots aident aussi : 20 lettres donnent un indice. Nous avons joué trois mots pour vous : touchez un mot masqué pour utiliser votre indice.",
      quTile: "QU est une seule case.",
      rules: [
        "Vous avez dix minutes. Un mot compte au moins trois lettres, sur des cases voisines, chacune ne servant qu’une fois.",
        "Un mot vaut la somme de ses cases. Seuls vos cinq meilleurs mots comptent.",
        "Les cinq meilleurs de la grille sont les mots étoilés : chacun rapporte une étoile. Trouvez-les tous pour gagner.",
        "Toutes les 20 lettres trouvées, vous gagnez un indice, qui dévoile la case suivante d’un mot étoilé. Les indices ne coûtent aucun point.",
        "Chaque étoile vous fait monter d’un rang : Ça démarre, Novice, Œil de lynx, As des mots, Virtuose et Perfection.",
        "Le niveau, de 1 le lundi à 5 le samedi, estime la difficulté des cinq mots. Quand il y a un thème, au moins trois en font partie.",
      ],
    },

    griddle: {
      rules: [
        "Formez un mot en prenant une lettre par ligne, de haut en bas.",
        "Chaque lettre vaut le nombre de mots courants de la grille qui commencent de la même façon jusqu’à elle.",
        "Le mot qui vaut le plus, le maximum, rapporte une étoile, et celui qui vaut le moins, le minimum, une autre. Le repère est le nombre d’essais qu’il faut d’ordinaire en raisonnant, et vous en avez un peu plus.",
        "Chaque essai laisse ses compteurs sur la grille. Un compteur foncé découle des lettres choisies au-dessus. Un compteur pâle est sur une autre branche.",
        "Une lettre marquée d’une croix ne peut pas mener à l’objectif visé, d’après les compteurs connus et les lettres choisies au-dessus. Touchez-la pour savoir pourquoi, ou touchez l’autre objectif pour le viser. Ces croix se désactivent dans les réglages.",
        "Un vrai mot qui ne fait pas partie des mots courants est un bonus. Comme un mot refusé, il ne coûte aucun essai.",
      ],
    },
  },

  ending: {
    views: "Après la partie",
    tabs: {
      result: "Résultat",
      review: "Bilan",
      answers: "Solution",
      friends: "Amis",
      standings: "Classement",
    },
    showAnswers: "Voir solution",
    revealing: {
      title: "Voir la solution ?",
      text: "Il reste des mots à trouver. Une fois vus, vous ne pourrez plus les chercher.",
      no: "Pas encore",
    },
    foundLater: "Trouvés après la fin",
    restFoundLater: "Vous avez trouvé le reste après la fin.",
    foundMark: "trouvé",
    foundLaterMark: "trouvé après la fin",
    nextGame: (title) => `Jouer à ${title}`,
    another: "Autre grille",
    again: "Rejouer",

    cheatle: {
      ranks: ["Ça démarre", "Novice", "Œil de lynx", "As des mots", "Virtuose"],
      perfect: "Perfection",
      themeWon: "Thème percé !",
      wholeTheme: (count) =>
        count > 1 ? `Vous avez trouvé les ${count} mots du thème.` : "Vous avez trouvé le mot du thème.",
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
      won: (names, used) => `${names.join(" et ") || "Les deux"} en ${tries(used)}.`,
      outOfTries: "Essais épuisés.",
      stopped: (used) => (used === 0 ? "Arrêt avant le premier essai." : `Arrêt après ${tries(used)}.`),
      foundOne: (goal) => `Vous avez trouvé le ${goals[goal]}.`,
      goalName: (goal) => `Le ${goals[goal]}`,
      tries: "Essais",
      outOf: (used, allowed) => `${used} sur ${allowed}`,
      par: "Repère",
      againstPar: (over) =>
        over === 0 ? "pile au repère" : `${Math.abs(over)} ${over < 0 ? "sous le" : "au-dessus du"} repère`,
      parMeans: (par) => `En raisonnant, il faut en général ${par} essais : c’est le repère.`,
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
      gaveUp: "Abandon",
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
    copyToShare: "Partager",
    copied: "Copié. Collez-le dans un message.",
    copyByHand: "Copiez ce texte pour le partager",
    textToShare: "Texte à partager",
    practice: "en jeu libre",
    ownBoard: "grille perso",
    sharedBoard: (board) => `Grille : ${board}`,

    willSendLater: "Le classement est indisponible. Votre résultat est conservé et sera envoyé plus tard.",
    otherBoard:
      "Le classement porte sur une autre grille que la vôtre, et votre résultat n’y figure donc pas.",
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
    notCounted: (title, day) =>
      `Votre ${title} du ${day} a été joué sur une autre grille que celle de ce site, et n’est donc pas classé. Il reste dans votre historique.`,
    starsBar: stars,
    wonBar: (used) => `Gagné en ${used}`,
    scoreBar: (least, most) => (least === most ? points(most) : `${least}–${most} points`),
    you: "vous",
    ownDaily:
      "La grille de ce jour a changé depuis. Votre partie compte pour votre série, mais pas pour le classement.",
    openSitesDaily: "Jouer la nouvelle grille",
  },

  coach: {
    logShed:
      "Les coups de cette partie ont été effacés pour faire place à de plus récentes. Son résultat est conservé.",
    foundBy: (count, among) => {
      if (among === 1) return `La seule autre personne ${count ? "l’a trouvé" : "ne l’a pas trouvé"}`;
      if (count === 0) return `Aucune des ${among} autres personnes ne l’a trouvé`;
      return `Trouvé par ${count} des ${among} autres personnes`;
    },
    othersChart: (among, sampled) =>
      `Combien ont trouvé chaque mot, sur ${sampled ? "un échantillon de " : ""}${people(among)}`,

    cheatle: {
      noWords:
        "Aucun mot cette fois, donc rien à revoir. Les mots courts sont un bon départ : ils rapportent des indices.",
      perfect: "Rien ne vous a échappé.",
      tip: "Pour la prochaine fois",
      tips: {
        ending: ({ ending, words: count, top }, capitals) =>
          `Pensez aux terminaisons. Ici, ${spelled(count)} mots courants finissent en \u2011${capitals(ending)}, dont ${spelledTopWords(top)}, mais aucun des vôtres.`,
        tile: ({ tile, top }, capitals) =>
          `Cherchez un mot autour de chaque case encore inutilisée. Le ${capitals(tile)} figurait dans ${spelledTopWords(top)}, et dans aucun des vôtres.`,
        growth: ({ top }) => `${GROW} L’un des vôtres se cachait dans ${spelledTopWords(top)}.`,
        hints: ({ hints: left }) =>
          `Il vous restait ${spelled(left)} indices. Chacun dévoile une case d’un mot étoilé, sans coûter de points.`,
        length: ({ longest, shortestTop }) =>
          `${GROW} Les vôtres avaient ${longest} lettres au plus, et les mots étoilés en ont au moins ${shortestTop}.`,
      },

      nearMisses: "Presque !",
      youHad: (word) => `Vous aviez ${word}.`,
      unnamed: (more, top) =>
        `Un ${more > 0 || top ? "" : "autre "}mot${top ? " étoilé" : ""}${more > 0 ? ` valant ${points(more)} de plus` : ""}`,
      wentOn: (word, count) => `${word} continuait sur ${spelledTiles(count)}.`,
      beganEarlier: (word, count) => `${word} commençait ${spelledTiles(count)} plus tôt.`,
      heldIt: (word) => `${word} le contenait.`,
      layInside: (word) => `${word} s’y cachait.`,
      sharedPath: (word, count) => `${word} avait ${spelledTiles(count)} en commun avec lui.`,
      topWord: "Mot étoilé",
      foundLater: "Vous l’avez trouvé après la fin",
      pathOf: (word) => `Le tracé du mot ${word}`,
      namedLater: "Ces mots restent secrets tant que vous n’affichez pas la solution.",

      timeline: "Votre score au fil du temps",
      chart: (score, reached, tops, used) =>
        `Votre score a atteint ${score} à ${reached}.` +
        (tops.length > 0 ? ` Mots étoilés : à ${listed(tops)}.` : "") +
        (used.length > 0 ? ` Indices utilisés : à ${listed(used)}.` : ""),
      maximum: (score) => `Maximum : ${score}`,
      hint: "Indice",
      drySpell: "Passage à vide",
      drySpellWas: (from, to) => `Votre plus long passage à vide a duré de ${from} à ${to}.`,
      slowStart: (at) => `C’est le premier mot qui s’est fait le plus attendre, jusqu’à ${at}.`,
      dryToTheEnd: (from) => `Votre plus long passage à vide a duré de ${from} à la fin.`,
      brokenByTop: "Un mot étoilé y a mis fin.",

      maps: "Où vous avez cherché",
      yourTiles: "Vos mots",
      topTiles: "Les mots étoilés",
      map: (name, most, never) =>
        `${name}. Cases les plus utilisées : ${most.join(", ") || "aucune"}. Inutilisées : ${never.join(", ") || "aucune"}.`,
      mapKey: "Plus une case est remplie, plus elle a servi.",
      blindSpots: (count) =>
        count === 0
          ? "Vous avez utilisé toutes les cases des mots étoilés."
          : `Les mots étoilés passent par ${spelledTiles(count)} qui ${count > 1 ? "vous ont échappé, entourées" : "vous a échappé, entourée"} ici.`,
    },

    griddle: {
      noTries:
        "Aucun essai cette fois, donc rien à revoir. Tout mot est bon pour commencer : ses compteurs montrent où chercher ensuite.",
      quickWin:
        "Les deux étoiles, presque sans l’aide des compteurs. Du flair, de la chance, ou un peu des deux.",
      wins: [
        "Les deux étoiles sont venues avant que les compteurs ne les désignent. Quel flair !",
        "Une étoile grâce aux compteurs, l’autre au flair.",
        "Vous avez suivi les compteurs jusqu’aux deux étoiles.",
      ],
      flawless:
        "Logique de bout en bout : vous avez suivi les compteurs jusqu’aux deux étoiles, sans perdre un seul essai.",
      noneWasted: "Aucun essai perdu : chacun pouvait rapporter une étoile.",
      shortGame: "Une partie courte. Les compteurs en disent plus à chaque essai.",
      someLive: (live, all) =>
        `${capital(spelled(live))} de vos ${spelled(all)} essais ${live === 0 ? "ne " : ""}${live > 1 ? "pouvaient" : "pouvait"} rapporter une étoile.`,
      wasted: (count) =>
        `D’après les compteurs, ${spelled(count)} de vos essais ne ${count > 1 ? "pouvaient" : "pouvait"} pas rapporter d’étoile.`,
      toPar: (used, toPar) => `Gagné en ${tries(used)} : ${toPar}.`,
      neverTried: {
        high: "Après le premier, aucun essai ne pouvait atteindre le maximum. Il se cache sous une initiale commune à beaucoup de mots.",
        low: "Après le premier, aucun essai ne pouvait atteindre le minimum. La prochaine fois, tentez une initiale qui semble rare.",
      },
      nudgeOffer:
        "Pour trouver le reste, touchez « Chercher encore » sous Résultat. Des indices vous guideront lettre par lettre.",
      marksAreOn: "En jeu, une croix sur la lettre vous en avertit.",
      marksAreOff: "Un réglage permet de marquer ces lettres en cours de jeu.",

      verdicts: { shot: "Bien tenté", probe: "Essai utile", "ruled-out": "Exclu d’avance" },
      wellReasoned: "Bien raisonné",
      luckyFind: "Coup de chance",
      opener: "Un premier essai, sans compteur pour vous guider.",
      newGround: "Terrain inconnu.",
      couldHaveBeen: (aims) => `Il pouvait atteindre ${named(aims).join(" ou ")}.`,
      followed: (hits, beginning) => `${both(hits)}, en suivant les compteurs sous ${beginning}.`,
      narrowed: (hits, left) => `${both(hits)}, une fois le choix réduit à ${words(left)} par les compteurs.`,
      unforeseen: (hits) => `${both(hits)}, avant que les compteurs n’y mènent.`,
      wasRuledOut: (least, most, open) =>
        `D’après les compteurs, il valait ${least === most ? least : `entre ${least} et ${most}`} et ${neither(open)}.`,
      showed: (count, beginning) =>
        `Il a montré ${count === 1 ? "qu’aucun autre mot ne commence" : `que ${wordsBegin(count)}`} par ${beginning}.`,
      running: (goal) => `Candidats au ${goals[goal]}`,
      words,
      yourWords: "Tous vos mots",
    },

    marks: {
      ruledOut: (goal) => `exclue pour le ${goals[goal]}`,
      noneLeft: (beginning, parent) =>
        `Tous les mots${parent && ` en ${parent}`} sont déjà comptés : aucun ne commence par ${beginning}.`,
      scores: (word, score, goal, wanted) => `${word} vaut ${score}, et le ${goals[goal]} est ${wanted}.`,
      onlyWord: (beginning, word, score, wanted) =>
        `Seul ${word} commence par ${beginning}, et il vaut ${score}, pas ${wanted}.`,
      tooFew: (beginning, count, exact, most, high) =>
        `${exact ? "Seulement" : "Au plus"} ${words(count)} en ${beginning} : ${points(most)} au mieux, et le maximum est ${high}.`,
      tooMany: (beginning, count, least, low) =>
        `${wordsBegin(count)} par ${beginning} : au moins ${points(least)}, et le minimum est ${low}.`,
      tooCostly: (beginning, least, low) =>
        `D’après les compteurs, ${beginning} donne au moins ${least}, et le minimum est ${low}.`,
    },
    leads: {
      keep: (beginning, more) => `Essayez ${beginning} suivi d’une autre lettre : ${words(more)} à trouver.`,
      high: (letter, count) => `Les mots en ${letter} (${count}) n’y suffisent pas : changez d’initiale.`,
      low: (letter, count) => `Ce n’est aucun des ${count} mots en ${letter} : cherchez une initiale rare.`,
    },
    stuck: "Indice",
    spareWord: (beginning, isWhole) =>
      `Essayez ${isWhole ? beginning : `un mot en ${beginning}`} : il ne rapporte pas d’étoile, mais il vous guidera.`,

    nudge: "Indice",
    nudged: (goal, beginning, last) =>
      `Un mot qui atteint le ${goals[goal]} commence par ${beginning}.${last ? " À vous la dernière lettre." : ""}`,
  },

  challenges: {
    challenge: "Défi",
    someone: "votre ami",
    from: (name, others) =>
      others > 0 ? `${name} et ${others} ${others > 1 ? "autres" : "autre"}` : `${name} vous défie`,
    scores: {
      cheatle: ({ score, time, relaxed }) =>
        `${score} en ${printSeconds(time / 1000)}${relaxed ? ", zen" : ""}`,
      griddle: (result) => stars(result.stars) + (result.tries > 0 ? ` en ${tries(result.tries)}` : ""),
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
  },

  groups: {
    pitchTitle: "Un tournoi en famille ou entre amis",
    pitch:
      "Créez un groupe et envoyez son lien. Tout le monde joue les grilles du jour, et le tableau montre qui a le plus d’étoiles.",
    whatIsShown:
      "Pas de compte à créer. Le groupe voit votre pseudo et vos résultats aux grilles du jour, même passées.",
    groupName: "Nom du groupe",
    exampleGroup: "Par exemple La Famille",
    nickname: "Votre pseudo",
    missing: { name: "Donnez un nom au groupe.", nickname: "Choisissez un pseudo." },
    start: "Créer un groupe",
    newGroup: "Nouveau groupe",
    yourGroups: "Vos groupes",
    haveInvitation: "J’ai une invitation",
    pasteInvitation: "Collez son lien",
    openInvitation: "Ouvrir l’invitation",
    notAnInvitation: "Ce n’est pas un lien d’invitation. Copiez-le en entier et réessayez.",

    invitedTo: "On vous invite à rejoindre",
    joinPitch: (members) =>
      `Jouez deux grilles par jour, et mesurez-vous ${members === 1 ? "à la personne" : `aux ${members} personnes`} de ce groupe.`,
    join: "Rejoindre",
    cannotJoin: "Impossible d’ouvrir cette invitation",
    deadInvitation:
      "Elle est incomplète ou a été remplacée, ou son groupe n’existe plus. Si vous en êtes déjà membre, le groupe est dans Amis. Sinon, demandez un nouveau lien.",
    nicknameTaken:
      "Quelqu’un du groupe a déjà ce pseudo, ou un pseudo très proche. Essayez d’ajouter une initiale. Si c’est vous sur un autre appareil, associez plutôt celui-ci dans les réglages.",
    groupFull: (most) => `Ce groupe est complet : il compte ${most} membres.`,
    tooManyGroups: (most) => `Vous êtes dans ${most} groupes, le maximum. Quittez-en un d’abord.`,
    notOwner: "Seule la personne qui gère le groupe peut le faire.",
    gone: "Ce membre ou ce groupe n’est déjà plus là.",
    tryOnceMore: "Le groupe vient de changer. Réessayez.",
    tryAgain: "Réessayer",
    goOn: "Aller à la page Amis",
    noLongerIn: (name) => `Vous ne faites plus partie du groupe ${name}.`,

    invite: "Inviter",
    inviteTitle: "Inviter du monde",
    invitation: "Invitation",
    anyoneCanJoin: "Toute personne qui a ce lien peut vous rejoindre.",
    aloneSoFar:
      "Il n’y a que vous pour l’instant. Envoyez ce lien aux autres : un pseudo suffit pour vous rejoindre.",
    inviteMessage: (name) =>
      `Rejoignez ${name} sur ${NAMES.site} : deux jeux de lettres par jour, et notre propre tournoi.`,

    tables: "Résultats",
    recentDays: ["Aujourd’hui", "Hier"],
    earlierDay: "Jour précédent",
    laterDay: "Jour suivant",
    outOfReach: "Le tableau du groupe est indisponible pour le moment.",
    mayBeStale: "Le serveur est injoignable : ceci n’est peut-être pas à jour.",
    you: "vous",
    andMore: counted({ one: "et # autre", other: "et # autres" }),
    briefs: {
      cheatle: ({ score, time, hints: used }) =>
        `${points(score)} · ${printSeconds(time / 1000)}${used > 0 ? ` · ${hints(used)}` : ""}`,
      griddle: (result) => tries(result.tries),
    },
    yetToPlay: "Pas encore joué :",
    finishToSee: "Terminez la grille pour voir les mots des autres.",
    pressAName: "Touchez un nom pour voir ses mots et réagir.",
    onlyYou: (found, more) =>
      `Personne d’autre n’a trouvé ${listed(more > 0 ? [...found, `${more} ${more > 1 ? "autres" : "autre"}`] : found)}`,
    uncover: (length) => `Voir les ${length} lettres`,
    onlyYouFound: "Trouvés par vous uniquement",
    onlyTheyFound: (name) => `Trouvés par ${name} uniquement`,
    alsoFound: "Trouvés aussi par d’autres",
    noWords: "Aucun mot cette fois.",
    react: "Réagir",
    reactions: { applause: "Bravo", wow: "Waouh", fire: "En feu", laugh: "Ha ha", hug: "Câlin" },
    from: (reaction) => `${reaction} :`,
    relaxedLeftOut:
      "Votre partie est en mode zen. Le tableau ne compte que les parties chronométrées, et ne montre les mots qu’aux personnes qui y figurent.",
    unfinished: "Vous avez commencé. Vos étoiles compteront une fois la partie finie ou abandonnée.",
    onItsWay: "Votre résultat est conservé et sera envoyé dès que le serveur répondra.",
    notSent: "Votre résultat n’est pas encore dans ce tableau.",
    firstCounts: "Vous avez joué cette grille deux fois. Ici, c’est le premier résultat envoyé qui compte.",
    sendIt: "L’envoyer",
    postingOff: "L’envoi de vos résultats est désactivé : vous ne figurez pas au tableau.",
    turnOn: "L’activer",

    points: "Points",
    weeks: { this: "Cette semaine", last: "La précédente" },
    member: "Membre",
    total: "Total",
    leaders: (over, count) => (over ? (count > 1 ? "Victoire partagée :" : "Victoire :") : "En tête :"),
    noPoints: (over) => (over ? "Personne n’a gagné d’étoile." : "Pas encore d’étoiles."),
    pointsRule: (days) =>
      `Chaque étoile vaut un point. Il y en a 5 par jour à ${NAMES.cheatle} et 2 à ${NAMES.griddle}. Vos ${days} meilleurs jours comptent : vous pouvez en manquer un ou deux.`,
    anySize: `Toutes les tailles de ${NAMES.griddle} sont valables.`,
    daysSize: `À ${NAMES.griddle}, c’est la taille du jour qui compte : 4, 4, 5, 5, 6, 6 et 7, du lundi au dimanche.`,
    whatCounts: "Une partie compte une fois terminée, sauf en mode zen.",
    leadingThisWeek: "En tête cette semaine :",
    seeTheWeek: "Voir les points de la semaine",
    weekOutOfReach: "Les points sont inaccessibles pour le moment.",
    wonLastWeek: "Victoire la semaine dernière :",
    aheadLastWeek: "En tête la semaine dernière :",
    notFinal: "Ce sera définitif quand dimanche sera terminé partout dans le monde.",
    formerMember: "un ancien membre",

    groupSettings: "Réglages du groupe",
    save: "Enregistrer",
    saved: "Enregistré",
    members: counted({ one: "# membre", other: "# membres" }),
    owner: "admin",
    remove: "Retirer",
    removeMember: (name) => `Retirer ${name}`,
    removing: (name) => ({
      title: `Retirer ${name} ?`,
      text: "Cette personne ne verra plus rien du groupe. L’invitation est remplacée, pour que l’ancien lien ne lui permette pas de revenir.",
      yes: "Retirer",
    }),
    replaceInvitation: "Remplacer l’invitation",
    replacing: {
      title: "Remplacer l’invitation ?",
      text: "L’ancien lien ne fonctionnera plus. Tous les membres restent.",
      yes: "Remplacer",
    },
    invitationReplaced: "L’ancien lien ne fonctionne plus. Le nouveau est sous « Inviter ».",
    leave: "Quitter le groupe",
    leaving: {
      title: "Quitter le groupe ?",
      text: "Vos résultats disparaîtront de ses tableaux. Une invitation vous permettra de revenir.",
      yes: "Quitter",
    },
    leavingOwner: (heir) => `Le groupe continue, et c’est ${heir} qui le gérera.`,
    leavingLast: "Il ne reste que vous : le groupe sera supprimé.",
    deleteGroup: "Supprimer le groupe",
    deleting: {
      title: "Supprimer le groupe ?",
      text: "Il disparaîtra pour tout le monde. Personne ne perd ses parties.",
      yes: "Supprimer",
    },

    playedToday: "Déjà joué aujourd’hui :",
    nobodyYet: "Vos amis n’ont pas encore joué",
    seeTables: "Les résultats de vos amis",
    placeIn: (place, finishers, group) => `${nthPlace(place)} sur ${finishers} dans ${group}`,
    wholeTable: "Ouvrir le groupe",
  },

  sync: {
    titles: {
      showCode: "Jouer sur un autre appareil",
      enterCode: "Associer cet appareil",
      recovery: "Lien de secours",
    },
    working: "Un instant…",
    done: "Terminé",
    next: "Suivant",
    unreachable: "Le serveur est injoignable pour le moment. Vérifiez votre connexion et réessayez.",
    tooOften: "Trop de tentatives depuis cet appareil ou son réseau. Réessayez dans quelques minutes.",
    copyLink: "Copier le lien",
    sendLink: "Envoyer le lien",
    copied: "Copié.",
    copyByHand: "Le lien est sélectionné. Il ne reste qu’à le copier.",
    qrCode: "Code QR",
    onlyThisComputer:
      "Cette adresse ne s’ouvre que sur cet ordinateur. Pour un téléphone, lancez le serveur avec --host 0.0.0.0 et ouvrez-le à l’adresse réseau de l’ordinateur.",

    devices: "Vos appareils",
    pitch: "Un seul historique et une seule série sur votre téléphone et votre ordinateur, sans compte.",
    enterCode: "Saisir un code",
    syncing: "Synchronisation…",
    syncNow: "Synchroniser",
    lastSynced: (when) => `Synchronisé ${when}.`,
    justNow: "à l’instant",
    minutesAgo: counted({ one: "il y a # minute", other: "il y a # minutes" }),
    hoursAgo: counted({ one: "il y a # heure", other: "il y a # heures" }),
    onDay: (date) => `le ${date}`,
    troubles: {
      unreachable: "Le serveur est injoignable : les nouvelles parties attendent ici son retour.",
      "no-room":
        "Le stockage de ce navigateur est plein ou bloqué : impossible d’y ajouter les parties jouées ailleurs.",
    },
    notSynced: (names) =>
      `Le serveur n’a pas pu enregistrer ceci, qui reste seulement sur cet appareil : ${names.join(", ")}.`,

    scan: "Scannez ceci avec l’autre appareil.",
    orType: "Ou ouvrez-y les réglages, touchez « Saisir un code » et tapez :",
    codeNote: (minutes) =>
      `Il sert une seule fois, pendant ${minutes} minutes. Réservez-le à vos propres appareils. Vos parties sont désormais aussi conservées sur le serveur de ce site.`,
    codeUsed: "C’est fait ! Les deux appareils partagent le même historique.",
    codeOld: "Ce code a expiré.",
    newCode: "Afficher un nouveau code",
    haveCode: "J’ai un code d’un autre appareil",

    whereIsCode:
      "Sur l’appareil qui a vos parties, ouvrez les réglages et touchez « Jouer sur un autre appareil ».",
    codeOrLink: "Code ou lien de secours",
    exampleCode: "Par exemple 7K2M-9XQD",
    notACode: "Un code compte huit lettres et chiffres. Vous pouvez aussi coller ici un lien de secours.",
    brokenLink: "Ce lien est incomplet ou abîmé. Collez-le en entier, ou tapez le code.",
    becomeOne: "Cet appareil et celui qui a affiché le code ne formeront plus qu’un profil.",
    bringsBack: "Vous retrouverez les parties, les séries et les groupes du profil de ce lien.",
    gamesJoin: (count) =>
      count === 0
        ? "Les parties de ce profil apparaîtront ici."
        : `Ce que vous avez ici (${games(count)}, résultats et groupes) rejoindra cet historique.`,
    betterStays:
      "Si une grille a été jouée des deux côtés, la partie qui a le plus d’étoiles reste. Au classement et dans les groupes, c’est le premier résultat qui compte.",
    staysInStep:
      "Ensuite, ce que vous jouez sur un appareil apparaît sur les autres, via le serveur de ce site.",
    strangersCode:
      "Ne continuez que si le code vient de votre appareil. Le code d’une autre personne lui livrerait votre historique.",
    strangersLink:
      "Ne continuez que si ce lien est le vôtre. Le lien d’une autre personne lui livrerait votre historique.",
    link: "Associer cet appareil",
    recover: "Récupérer mes parties",
    wrongCode:
      "Ce code est erroné, déjà utilisé ou expiré. Vérifiez-le, ou affichez-en un nouveau sur l’autre appareil.",
    deadLink: "Ce lien ne fonctionne plus : sa clé a été changée, ou rien n’y est enregistré.",
    tooMuch: "Les deux appareils ont trop de parties ou de groupes pour être réunis.",
    linked: (count) => `C’est fait ! Cet appareil a maintenant ${games(count)}.`,
    alreadyLinked: "Cet appareil était déjà associé.",
    shutOut:
      "Cet appareil a été dissocié. Ses parties sont toujours là, et vous pouvez l’associer à nouveau dans les réglages.",
    playedBefore: "Vous jouiez dans le navigateur ? L’appli installée démarre à vide.",
    bringingBack: "Récupération de vos parties…",
    bringGames: "Récupérer mes parties",

    whyRecovery:
      "Un navigateur peut perdre ses données et ses cookies, un téléphone peut s’égarer, et une appli installée sur iPhone démarre vide.",
    howRecovery:
      "Un lien de secours permet de retrouver vos parties. Pour le créer, elles sont toutes conservées sur le serveur de ce site, sans nom ni compte.",
    makeLink: "Créer mon lien",
    fileInstead: "Plutôt sauvegarder dans un fichier",
    keepLink:
      "Gardez ce lien en lieu sûr, dans vos notes par exemple. Ouvert dans n’importe quel navigateur, il rétablit vos parties, séries et groupes.",
    linkMessage: `Mon lien de secours ${NAMES.site}. À garder pour moi.`,
    linkIsSecret: "Ne le partagez pas : quiconque le détient peut jouer en votre nom.",
    beforeInstalling: `Vous installez ${NAMES.site} sur l’écran d’accueil ? Copiez d’abord le lien, et collez-le quand l’appli le demande.`,

    stopOrShutOut: "Dissocier ou bloquer",
    undoings: {
      unlink: {
        action: "Dissocier cet appareil",
        question: "Dissocier cet appareil ?",
        warning:
          "Il garde ses parties et continue avec un nouveau profil. Votre historique et vos groupes restent liés à vos autres appareils et à votre lien de secours.",
        yes: "Dissocier",
        done: "Cet appareil est dissocié.",
      },
      changeSecret: {
        action: "Bloquer un appareil perdu",
        question: "Bloquer tous les autres appareils ?",
        warning:
          "La clé que partagent vos appareils sera changée, et votre lien de secours cessera donc aussi de fonctionner. Cet appareil garde tout, et vous pourrez associer les autres à nouveau.",
        yes: "Changer la clé",
        done: "Votre clé a changé. Associez à nouveau vos autres appareils, et gardez un nouveau lien de secours.",
      },
      deleteFromServer: {
        action: "Supprimer du serveur",
        question: "Supprimer vos données du serveur ?",
        warning:
          "Vos parties et vos résultats envoyés y sont supprimés, vous quittez vos groupes et tous les appareils sont dissociés. Chacun garde ses parties. Les prochaines seront envoyées, sauf si vous désactivez l’envoi.",
        yes: "Supprimer",
        done: "Le serveur ne conserve plus vos parties, vos résultats ni vos groupes.",
      },
    },
    eraseUnlinks:
      "Les parties, séries, listes de mots et réglages de ce navigateur seront tous perdus, et il sera dissocié. Vos autres appareils et votre lien de secours fonctionneront toujours, car le serveur garde sa copie.",
    eraseStrands:
      "Les parties, séries, listes de mots et réglages de ce navigateur seront tous perdus. Le serveur gardera vos parties, vos résultats et votre pseudo dans vos groupes, mais personne ne pourra plus les utiliser ni les supprimer.",
    eraseLeavesNote:
      "Un groupe qui vous appartient passe à un autre membre. Une sauvegarde rétablit les parties, mais pas les groupes. Pour y garder votre place, annulez et créez d’abord un lien de secours.",
    eraseOnServer: "Supprimer aussi mes parties, résultats et groupes du serveur",
    eraseOnServerNote: "Les autres appareils sont dissociés et gardent leurs parties.",
    notYetSent: (names) =>
      `Pas encore envoyé au serveur, et perdu si vous effacez maintenant : ${names.join(", ") || "un résultat"}.`,
    eraseHereOnly: "Pour n’effacer que les données de ce navigateur, décochez la case.",
  },

  made: {
    byAPlayer: "Une grille faite maison",
    boardOf: (number, count) => `Grille ${number} sur ${count}`,
    find: counted({ one: "Trouvez le mot caché", other: "Trouvez les # mots cachés" }),
    hintsNote: "Les autres mots rapportent des indices.",
    bank: "Banque de mots",
    wordsFound: (found, outOf) => `${words(found)} ${found > 1 ? "trouvés" : "trouvé"} sur ${outOf}.`,
    allFound: "Vous avez tout trouvé !",
    boardDone: "Grille terminée !",
    notYet: "Il en reste à trouver",
    messageWaits: "Trouvez tous les mots pour lire le message de fin.",
    messageNeedsReplay: "Rejouez et trouvez tous les mots pour lire le message.",
    messageOnOtherBoard: "Le message s’affiche une fois toutes les grilles terminées.",
    againWarning: "Le message restera caché jusqu’à ce que vous ayez tout retrouvé.",
    keepResult: "Garder mon résultat",
    nextBoard: "Grille suivante",
    backToBoard: (number) => `Retour à la grille ${number}`,
    moreToFind: (count) => `Encore ${count}`,
    makeYourOwn: "Créer la vôtre",
    noSuchBoard: "le lien désigne une grille que ce jeu ne contient pas",
  },

  maker: {
    lead: `Des prénoms, des mots de dictée ou des clins d’œil : faites-en un ${NAMES.cheatle}, à envoyer par un simple lien.`,
    words: "Vos mots",
    wordsNote: (most) =>
      `Tapez-en ou collez-en jusqu’à ${most}, un par ligne ou avec des virgules. Une définition peut suivre un deux-points, ou former une colonne.`,
    exampleWords: "Jeanne\nBougies\nGâteau",
    title: "Titre",
    exampleTitle: "Jeanne a 80 ans",
    message: "Message de fin",
    exampleMessage: "Affiché quand tout est trouvé",
    tooMuchText: (most) => `Seuls les ${most} premiers caractères sont utilisés.`,
    listTooLong: (most) => `Ce texte dépasse ${most} caractères. Ne gardez que les mots utiles.`,
    linkNotOpened: (cause) => `Impossible d’ouvrir cette grille : ${cause}.`,
    language: "Langue des mots",
    clueFor: (word) => `Définition pour ${word}`,
    clock: "Minutes par grille",
    noClock: "Illimité",
    bank: "Afficher une banque de mots",
    bankNote: "Les mots à chercher sont visibles, à l’écran et sur papier.",
    second: "Lire la seconde partie de chaque ligne comme",
    seconds: { clues: "Définition", words: "Autres mots" },
    heading: (typed) => `« ${typed} » est lu comme un titre.`,
    makeItAWord: "En faire un mot",
    rows: "Mots et définitions",
    wordColumn: "Mot",
    clueColumn: "Définition, au choix",
    wordNumber: (number) => `Mot ${number}`,
    takeOut: (word) => `Retirer ${word}`,
    articleShown: (typed, word) =>
      `Les articles sont affichés, pas tracés : pour « ${typed} », on cherche ${word}.`,

    leftOut: counted({
      one: "# mot est écarté. Sa ligne dit pourquoi.",
      other: "# mots sont écartés. Leurs lignes disent pourquoi.",
    }),
    problems: {
      "too-short": (typed) => `« ${typed} » est trop court : 3 lettres minimum.`,
      "too-long": (typed) => `« ${typed} » est trop long : 16 lettres maximum.`,
      "lone-q": (typed) => `« ${typed} » a un Q non suivi d’un U, or la case est QU.`,
      digit: (typed) => `« ${typed} » contient un chiffre. Écrivez-le en lettres.`,
      "not-a-letter": (typed, character) => `« ${typed} » contient ${character}, qui n’est sur aucune case.`,
      repeat: (typed) => `« ${typed} » est déjà dans la liste.`,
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
    noAddress: `Ce ${NAMES.site} n’a pas d’adresse publique : un lien ne s’ouvre qu’ici. Vous pouvez tout de même jouer la grille ou l’imprimer.`,
    play: "Essayer",
    qrCode: "Code QR",
    tooLongForQr:
      "Ce jeu ne tient pas dans un code QR. Raccourcissez le message ou les définitions, ou envoyez le lien.",
    print: "Imprimer",
    room: "Jouer dans un salon",
    startOver: "Recommencer",
    yourLists: (count) => `Vos listes (${count})`,
    listsNote:
      "Chaque liste est gardée dans ce navigateur au fil de la saisie, sous son titre, et figure dans les sauvegardes.",
    deleteList: (name) => `Supprimer « ${name} »`,
    deleteNote: "Les liens déjà envoyés fonctionnent toujours.",
    delete: "Supprimer",
    keep: "La garder",

    untitled: "Une grille de lettres",
    sheetRules:
      "Trouvez chaque mot en reliant des cases voisines, à l’horizontale, à la verticale ou en diagonale. Une case ne sert qu’une fois par mot.",
    sheetName: "Nom",
    answers: (title) => `${title} : solution`,
  },

  rooms: {
    players: people,
    points,
    stars,
    minutes: (count) => `${count} min`,
    you: "vous",
    hasLeft: "a quitté",

    pitch: "Une grille, tout le monde en même temps. En classe, en soirée ou juste à deux.",
    joinTitle: "Rejoindre un salon",
    joinRoom: (code) => `Rejoindre le salon ${code}`,
    code: "Code du salon",
    join: "Rejoindre",
    willBeNamed: "Ce salon vous donnera un nom.",
    whatIsShown:
      "Pas de compte à créer. Le salon voit votre pseudo et vos mots, et il est supprimé au bout d’un jour.",
    notACode: (length) => `Un code compte ${length} lettres et chiffres. Vérifiez-le sur l’écran de l’hôte.`,
    noSuchRoom: "Aucun salon ouvert n’a ce code. Vérifiez-le sur l’écran de l’hôte.",
    backTo: (code) => `Revenir au salon ${code}`,
    playIn: (code) => `Y jouer dans le salon ${code}`,
    newRoomInstead: "Ouvrir plutôt un nouveau salon",
    otherRoom: "Rejoindre ou créer un autre salon",
    noLongerIn: "Vous n’êtes plus dans ce salon. Il a été fermé, ou votre place a été retirée.",

    openTitle: "Créer un salon",
    game: "Jeu",
    ownWords: "Vos mots",
    length: "Durée d’une manche",
    madeLink: "Lien vers votre grille",
    otherMadeLink: "Lien d’une autre grille, si vous voulez en changer",
    madeNote: "Chaque grille fait une manche.",
    madeBoards: counted({ one: "Une grille, pour une manche.", other: "# grilles, une par manche." }),
    notAMadeLink: "Collez le lien complet d’une grille que vous avez créée.",
    makeOne: "Créer une grille avec vos mots",
    open: "Ouvrir le salon",

    refusals: {
      "nickname-taken":
        "Quelqu’un ici a déjà ce pseudo, ou un pseudo très proche. Essayez d’ajouter une initiale.",
      rude: "Ce pseudo pourrait sembler grossier : essayez-en un autre. Si c’est votre vrai nom, pardon ! Vos initiales feront l’affaire.",
      "room-full": "Ce salon est complet.",
      locked: "L’hôte a verrouillé ce salon. Demandez-lui de le déverrouiller.",
      removed: "L’hôte vous a retiré l’accès à ce salon.",
      "round-running": "Une manche a déjà commencé.",
      "too-many-rounds": "Ce salon a joué toutes ses manches. Ouvrez-en un autre pour continuer.",
      "too-many-rooms":
        "Vous ou votre réseau avez trop de salons ouverts. Fermez-en un, ou réessayez demain.",
      "too-many-guesses":
        "Trop de codes erronés depuis cet appareil ou son réseau. Réessayez dans dix minutes.",
      "no-language": "La langue de cette grille n’est pas jouable dans ce salon.",
      "no-puzzle":
        "La liste de mots de ce site ne permet pas cette grille. Choisissez un autre jeu ou une autre taille.",
    },

    scanOrGoTo: "Scannez le code, ou allez sur",
    andEnter: "et saisissez",
    joinLink: "Lien vers le salon",
    joinMessage: `Une manche de ${NAMES.site} avec moi ?`,
    unreachableTitle: "Les téléphones n’ont pas encore accès à ce salon",
    unreachable:
      "Cette adresse ne fonctionne que sur cet ordinateur. Arrêtez le serveur, et relancez-le ainsi :",
    thenReload:
      "Rechargez ensuite cette page. Le salon sera toujours là, avec un code pour les téléphones du même Wi-Fi.",
    sameNetwork: "Les téléphones doivent être sur le même réseau que cet ordinateur.",
    waitingForPlayers: "On attend du monde…",
    isLocked: "Le salon est verrouillé",
    playToo: "Jouer aussi",
    areYouPlaying: "Vous jouez aussi ?",
    startWithoutMe: "Non, lancer sans moi",
    start: "Lancer",
    nextRound: "Manche suivante",
    needsAPlayer: "Attendez que quelqu’un arrive, ou choisissez « Jouer aussi ».",

    youAreIn: (nickname) => `Bienvenue, ${nickname} !`,
    waitingForLeader: "L’hôte va lancer la manche.",
    leaderAway: "L’hôte n’est pas là : tout le monde peut lancer la manche.",
    leave: "Quitter le salon",
    leaveNow: "Quitter le salon ?",
    mayComeBack: "Vous pourrez revenir avec son code.",
    resultsStay: "Les manches que vous avez jouées restent dans ses résultats.",

    settings: "Réglages du salon",
    fullScreen: "Plein écran",
    lock: "Verrouiller le salon",
    lockNote: "Plus personne ne peut entrer. Les personnes déjà là peuvent toujours revenir.",
    friendlyNames: "Distribuer des noms sympas",
    friendlyNote: "Qui arrive reçoit un nom comme Panda Malin, sans rien saisir.",
    rename: (nickname) => `Renommer ${nickname}`,
    undoRename: (nickname) => `Rendre son ancien nom à ${nickname}`,
    renamed: (nickname) => `L’hôte a changé votre nom en ${nickname}.`,
    changeGame: "Changer de jeu",
    save: "Enregistrer",
    cancel: "Annuler",
    remove: "Retirer",
    removePlayer: (nickname) => `Retirer ${nickname}`,
    removeNow: "Retirer cette personne ?",
    removeWarning: (nickname) =>
      `${nickname} perdra ses mots et ses points, et ne pourra plus revenir depuis ce navigateur, sauf si vous l’autorisez dans les réglages du salon. Verrouillez le salon pour bloquer aussi les autres navigateurs.`,
    readmit: counted({ one: "Réadmettre la personne retirée", other: "Réadmettre les # personnes retirées" }),
    endRound: "Finir la manche",
    endNow: "Finir la manche maintenant ?",
    endWarning: "Elle s’arrête pour tout le monde, avec les scores actuels.",
    download: "Télécharger les résultats",
    close: "Fermer le salon",
    closeNow: "Fermer le salon ?",
    closeWarning:
      "Ses pseudos et ses résultats seront supprimés pour tout le monde. Téléchargez-les d’abord si vous en avez besoin.",

    round: (number) => `Manche ${number}`,
    comingNext: (round) => `Ensuite : ${round}`,
    boardOf: (board, boards) => `Grille ${board} sur ${boards}`,
    getReady: "À vos marques !",
    aims: {
      cheatle: "Trouvez les cinq meilleurs mots",
      griddle: "Trouvez le mot qui vaut le plus, et celui qui vaut le moins",
      made: "Trouvez les mots cachés",
    },
    scores: "Scores",
    clues: "Indices",
    bank: "Banque de mots",
    andMore: counted({ one: "et # autre", other: "et # autres" }),
    doneSoFar: (done, all) => `${done} sur ${all} ${done > 1 ? "ont" : "a"} fini`,
    done: "Fini",
    placeAmong: (place, all) => `${nthPlace(place)} sur ${all}`,
    versus: "vs",
    sent: "Enregistré",
    sending: "Envoi…",
    offline: "Hors ligne. Reconnexion…",
    notSent: "Pas de réseau. Pas encore envoyé",
    tooLate: counted({
      one: "Un de vos mots est arrivé au serveur après la fin : il n’a pas compté.",
      other: "# de vos mots sont arrivés au serveur après la fin : ils n’ont pas compté.",
    }),
    leftBehind: counted({
      one: "Un de vos mots d’une manche précédente est arrivé trop tard pour compter.",
      other: "# de vos mots d’une manche précédente sont arrivés trop tard pour compter.",
    }),
    finishWarning: "Votre score pour cette manche restera tel quel.",
    youAreDone: "Vous avez fini !",
    foundThemAll: "Vous avez tout trouvé !",
    othersPlaying: "La manche se termine quand tout le monde a fini, ou à la fin du temps.",
    cannotLoad: "Les mots n’ont pas pu être chargés. Vérifiez votre connexion.",
    needsUpdate: "Cette page est trop ancienne pour ce salon. Rechargez-la : vous garderez votre place.",
    tryAgain: "Réessayer",

    roundOver: "Fin de la manche !",
    topWord: (place, all) => `Mot étoilé ${place} sur ${all}`,
    griddleGoals: { high: "Le mot qui vaut le plus", low: "Le mot qui vaut le moins" },
    goalScoring: (goal, score) => `${goal} : ${score}`,
    starEarns: "Une étoile rapporte 20 points",
    foundBy: counted({ one: "Trouvé par une personne", other: "Trouvé par # personnes" }),
    foundByAll: "Tout le monde l’a trouvé !",
    foundByNobody: "Personne ne l’a trouvé !",
    onlyOne: "Une seule personne a trouvé…",
    skip: "Passer aux scores",
    replay: "Revoir",
    wins: (nickname) => `${nickname} remporte la manche !`,
    leads: (nickname) => `${nickname} est en tête !`,
    tied: "Égalité !",
    soonerWins: "À égalité, le score atteint le plus tôt l’emporte.",
    scoring: {
      cheatle: "Vos cinq meilleurs mots font votre score.",
      griddle: "20 points par étoile et, avec les deux, 2 par essai restant.",
      made: "Seuls les mots cachés rapportent des points.",
    },
    nobodyScored: "Personne n’a marqué cette fois",
    podium: "Podium",
    thisRound: "Cette manche",
    allRounds: "Cumul",
    total: "Total",
    place: "Place",
    player: "Pseudo",
    missedWords: "Mots manqués",
    foundByOf: (count, all) => `Trouvé par ${count} sur ${all}`,
    words: "Mots",
    backToScores: "Retour aux scores",
    whoFound: "Qui a trouvé quoi",
    showGrid: "Voir qui a trouvé quoi",
    hideGrid: "Masquer les noms",
    gridNote: "Affiche les noms. À ne pas projeter.",
    found: "Trouvé",
    notFound: "Non trouvé",
  },

  panels: {
    game: "Jeu",
    size: `Taille de ${NAMES.griddle}`,
    allSizes: "Toutes",

    newBoard: (title) => `Nouveau ${title}`,
    recent: "Grilles récentes",
    noRecent: "Vos parties en jeu libre et vos propres grilles apparaîtront ici.",

    month: "Mois",
    earlierMonth: "Mois précédent",
    laterMonth: "Mois suivant",
    dayStatus: (date, number, status) => `${date}, grille ${number} : ${status}`,
    themedDays: "Thèmes du mois",

    played: "Parties",
    won: "Victoires",
    streak: "Série",
    bestStreak: "Meilleure série",
    bestTime: "Meilleur temps",
    bestWord: (value) => (value ? `Meilleur mot (${value})` : "Meilleur mot"),
    wordsFound: "Mots trouvés",
    fewestTries: "Record d’essais",
    parOrBetter: "Repère ou mieux",
    averageToPar: (isOver) => `${isOver ? "Au-dessus du" : "Sous le"} repère, en moyenne`,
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

    typeQu: "Q désigne la case QU.",
    typeRows: {
      cheatle: "Tapez ses lignes : 3 à 5 lignes de 3 à 5 lettres.",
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
    relaxedNote: `Les nouvelles parties de ${NAMES.cheatle} sont sans limite de temps.`,
    relaxedOnline: "Elles ne comptent ni au classement ni dans les groupes.",
    marks: "Marquer les lettres exclues",
    marksNote: `Dans ${NAMES.griddle}, d’après les compteurs révélés par vos essais.`,
    posting: "Envoyer mes résultats au classement",
    postingNote:
      "Le serveur conserve vos parties du jour et vos résultats sous un identifiant aléatoire, sans nom ni compte. Un cookie les rétablit si ce navigateur efface ses données.",
    yourGames: "Vos parties",
    keptHere: "Elles ne sont conservées que dans ce navigateur.",
    restoringAdds: "Restaurer ajoute les parties d’une sauvegarde. En cas de doublon, la meilleure reste.",
    backUp: "Sauvegarder",
    restore: "Restaurer",
    restored: ({ added, updated, alreadyHere, leftOut, lists }) =>
      [
        restoredGames(added),
        updated > 0 && updatedGames(updated),
        alreadyHere > 0 && gamesHere(alreadyHere),
        lists > 0 && `listes de mots ajoutées : ${lists}`,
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
      "Les parties, séries, listes de mots et réglages de ce navigateur seront tous perdus. Seule une sauvegarde pourra rétablir les parties.",
    erase: "Tout effacer",
    cancel: "Annuler",
    erased: "Tout est effacé.",

    whatItIs: `${NAMES.site}, ce sont deux jeux de lettres par jour, sans compte ni publicité.`,
    contact: "Contact :",
    privacy: {
      title: "Vie privée",
      onlyHere:
        "Vos parties et vos réglages restent dans ce navigateur. Rien de ce que vous jouez n’est envoyé, sauf si vous le partagez vous-même.",
      noCookie: "Ces pages ne déposent aucun cookie et ne vous pistent pas.",
      fileServer:
        "Comme pour tout site, celui qui héberge ces pages voit votre adresse IP et peut l’enregistrer.",
      stored: (server, setting) =>
        `Vos parties et vos réglages sont gardés dans ce navigateur. Tant que « ${setting} » est activé, ${server} garde aussi vos grilles du jour, avec leurs coups et leurs temps, sous un identifiant aléatoire, jusqu’à leur suppression. Si vous associez un appareil ou créez un lien de secours, il garde toutes vos parties.`,
      shared:
        "Dans un groupe ou un salon, le serveur garde votre pseudo et vos résultats, et les autres les voient. Un salon est supprimé au bout d’un jour, et un groupe après 180 jours sans visite. Le responsable du site peut lire ce qui est stocké.",
      cookie:
        "Une fois vos parties sur le serveur, un cookie les retrouve si ce navigateur les perd. Il dure 400 jours après votre dernière visite. Il n’y a aucun pistage.",
      addresses:
        "Le serveur du jeu garde votre adresse IP en mémoire un jour au plus, pour limiter les abus, et ne l’enregistre jamais. Un hébergeur peut tenir son propre journal.",
      log: "Le serveur du jeu note quelle page a été demandée et quand, mais pas par qui.",
      noLog: "Le serveur du jeu ne tient aucun journal des requêtes.",
      mayLog: "Le serveur du jeu peut noter quelle page a été demandée et quand, mais pas par qui.",
      erasing: (settings, action) =>
        `Pour effacer ce que garde le serveur, choisissez « ${action} » dans ${settings}.`,
      askHost: "Ou demandez-le au responsable du site, avec cet identifiant, qui ne donne accès à rien :",
      nothingStored: "Le serveur ne garde rien pour le joueur de ce navigateur.",
      idOutOfReach: "Votre identifiant s’affiche ici quand le serveur est joignable.",
    },
    credits: "Crédits",
    about: [
      "Le site fonctionne avec Wordgrid, un logiciel libre sous licence MIT.",
      "Tous les mots d’une vaste liste sont acceptés, mais une grille du jour ne demande que des mots connus de presque tout le monde. Les mots anglais viennent de SCOWL, de Kevin Atkinson, et leurs définitions de WordNet, de l’université de Princeton. Les mentions ci-dessous citent les sources de chaque langue.",
      "Les pages utilisent Preact, Valibot, uqr et Workbox, tous sous licence MIT, et sont composées en Figtree et Fraunces, sous licence SIL Open Font License.",
    ],
    edition: (number, lexicon) => `Édition ${number}, liste de mots ${lexicon}`,
    notices: "Mentions sur les mots, les polices et les bibliothèques",
    newVersion: "Une nouvelle version est prête.",
    update: "Mettre à jour",
    levelChoice: `Niveau de ${NAMES.cheatle}`,
    anyLevel: "Libre",
  },

  documents: {
    friendsTitle: "Amis",
    roomTitle: "Jouer ensemble",
    makeTitle: "Créer une grille",
    homeDescription: `${NAMES.cheatle} et ${NAMES.griddle} : deux nouvelles grilles de lettres chaque jour.`,
    cheatleDescription: "Trouvez les cinq meilleurs mots de la grille en dix minutes.",
    griddleDescription:
      "Prenez une lettre par ligne pour former le mot au début le plus répandu, et celui au début le plus rare.",
    friendsDescription:
      "Rejoignez le groupe et comparez vos résultats aux deux grilles du jour. Sans créer de compte.",
    roomDescription: "Une même grille pour tous en même temps, en classe ou en soirée. Sans créer de compte.",
    makeDescription: "Cachez vos propres mots dans une grille de lettres, et envoyez-la à quelqu’un.",
    needsScript: `${NAMES.site} a besoin de JavaScript.`,
    notFoundTitle: "Page introuvable",
    notFound: "Il n’y a pas de page ici",
    playToday: "Jouer aux grilles du jour",
  },

  ownList: {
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
  },

  explain: explainWith({
    "not-a-date": ({ text }) =>
      `${quoted(text)} n’est pas une date : écrivez-en une vraie, au format AAAA-MM-JJ`,
    "day-not-begun": ({ day }) => `la journée du ${day} n’a encore commencé nulle part sur Terre`,
    "day-too-early": ({ day, first }) => `le ${day} précède la première grille, datée du ${first}`,
    "not-a-size": ({ text, least, most }) =>
      `${quoted(text)} n’est pas une taille de ${NAMES.griddle} : choisissez entre ${least} et ${most}`,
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
      `la liste n’a aucun mot courant de ${size} lettres : pas de ${NAMES.griddle} de cette taille`,
    "no-puzzle": () => "la liste n’a pas assez de mots pour créer cette grille",
    "link-damaged": () =>
      "son lien est abîmé ou incomplet : demandez à la personne qui l’a créée de le renvoyer en entier",
    "link-newer": () => `elle vient d’un ${NAMES.site} plus récent : il faut mettre cette version à jour`,
    "not-a-backup": () => `ce n’est pas une sauvegarde ${NAMES.site}`,
    "backup-too-large": ({ megabytes }) => `il dépasse ${megabytes} Mo`,
    "backup-damaged": () => "il est abîmé",
    "backup-newer": () => `il vient d’un ${NAMES.site} plus récent, mettez donc d’abord cette version à jour`,
    "storage-full": () => "le stockage de ce navigateur est plein ou bloqué",
  }),
};
