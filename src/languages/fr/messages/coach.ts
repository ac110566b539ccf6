import type { Goal } from "../../../griddle/rules.ts";
import type { Translation } from "../../../web/messages/catalogue.ts";
import { capital, goals, listed, people, points, words, wordsBegin } from "./grammar.ts";

const named = (some: readonly Goal[]): string[] => some.map((goal) => `le ${goals[goal]}`);
const both = (some: readonly Goal[]): string => capital(listed(named(some)));
const neither = (some: readonly Goal[]): string =>
  some.length > 1
    ? `ne pouvait atteindre ni ${named(some).join(" ni ")}`
    : `ne pouvait pas atteindre ${named(some).join("")}`;
const NUMBERS = ["aucun", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"];
const spelled = (count: number): string => NUMBERS[count] ?? `${count}`;
const tiles = (count: number): string => (count === 1 ? "une case" : `${spelled(count)} cases`);
const topWords = (count: number): string => `${spelled(count)} ${count > 1 ? "mots étoilés" : "mot étoilé"}`;
const GROW = "Quand vous trouvez un mot, voyez s’il s’allonge par un bout ou par l’autre.";

export default {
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
      ending: ({ ending, words: count, top }) =>
        `Pensez aux terminaisons. Ici, ${spelled(count)} mots courants finissent en \u2011${ending.toUpperCase()}, dont ${topWords(top)}, mais aucun des vôtres.`,
      tile: ({ tile, top }) =>
        `Cherchez un mot autour de chaque case encore inutilisée. Le ${tile.toUpperCase()} figurait dans ${topWords(top)}, et dans aucun des vôtres.`,
      growth: ({ top }) => `${GROW} L’un des vôtres se cachait dans ${topWords(top)}.`,
      hints: ({ hints: left }) =>
        `Il vous restait ${spelled(left)} indices. Chacun dévoile une case d’un mot étoilé, sans coûter de points.`,
      length: ({ longest, shortestTop }) =>
        `${GROW} Les vôtres avaient ${longest} lettres au plus, et les mots étoilés en ont au moins ${shortestTop}.`,
    },

    nearMisses: "Presque !",
    youHad: (word) => `Vous aviez ${word}.`,
    unnamed: (more, top) =>
      `Un ${more > 0 || top ? "" : "autre "}mot${top ? " étoilé" : ""}${more > 0 ? ` valant ${points(more)} de plus` : ""}`,
    wentOn: (word, count) => `${word} continuait sur ${tiles(count)}.`,
    beganEarlier: (word, count) => `${word} commençait ${tiles(count)} plus tôt.`,
    heldIt: (word) => `${word} le contenait.`,
    layInside: (word) => `${word} s’y cachait.`,
    sharedPath: (word, count) => `${word} avait ${tiles(count)} en commun avec lui.`,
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
        : `Les mots étoilés passent par ${tiles(count)} qui ${count > 1 ? "vous ont échappé, entourées" : "vous a échappé, entourée"} ici.`,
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
    introduction: "Touchez une lettre barrée pour savoir pourquoi elle est exclue.",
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

  nudge: "Indice",
  nudged: (goal, beginning, last) =>
    `Un mot qui atteint le ${goals[goal]} commence par ${beginning}.${last ? " À vous la dernière lettre." : ""}`,
} satisfies Translation<"coach">;
