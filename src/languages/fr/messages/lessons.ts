import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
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
    rules: [
      "Vous avez dix minutes. Un mot compte au moins trois lettres, sur des cases voisines, chacune ne servant qu’une fois. QU est une seule case.",
      "Un mot vaut la somme de ses cases. Seuls vos cinq meilleurs mots comptent.",
      "Les cinq meilleurs de la grille sont les mots étoilés : chacun rapporte une étoile. Trouvez-les tous pour gagner.",
      "Toutes les 20 lettres trouvées, vous gagnez un indice, qui dévoile la case suivante d’un mot étoilé. Les indices ne coûtent aucun point.",
      "Chaque étoile vous fait monter d’un rang : Ça démarre, Novice, Œil de lynx, As des mots, Virtuose et Perfection.",
    ],
  },

  griddle: {
    pick: ([a, b, c]) =>
      `Prenez une lettre par ligne pour former un mot. Touchez ${a}, ${b} et ${c}, puis Valider.`,
    crowded: ([a, ab, abc], counts, score, next) =>
      `${counts[0]} mots commencent par ${a}, ${counts[1]} par ${ab} et ${counts[2]} par ${abc} : il vaut donc ${score}. Un début répandu rapporte gros. Essayez maintenant ${next}.`,
    lonely:
      "Un début rare rapporte peu. Dans le jeu, les mots sont cachés : suivez les compteurs pour trouver le maximum et le minimum avant d’épuiser vos essais.",
    rules: [
      "Formez un mot en prenant une lettre par ligne, de haut en bas.",
      "Chaque lettre vaut le nombre de mots courants de la grille qui commencent de la même façon jusqu’à elle.",
      "Le mot qui vaut le plus, le maximum, rapporte une étoile, et celui qui vaut le moins, le minimum, une autre. Le par est le nombre d’essais qu’il faut d’ordinaire en raisonnant, et vous en avez un peu plus.",
      "Chaque essai laisse ses compteurs sur la grille. Un compteur foncé découle des lettres choisies au-dessus. Un compteur pâle est sur une autre branche.",
      "Une lettre marquée d’une croix ne peut pas mener à l’objectif visé, d’après les compteurs connus et les lettres choisies au-dessus. Touchez-la pour savoir pourquoi, ou touchez l’autre objectif pour le viser. Ces croix se désactivent dans les réglages.",
      "Un vrai mot qui ne fait pas partie des mots courants est un bonus. Comme un mot refusé, il ne coûte aucun essai.",
    ],
    wordsAre: "Mots de la grille :",
  },
} satisfies Translation<"lessons">;
