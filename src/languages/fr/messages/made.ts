import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, words } from "./grammar.ts";

export default {
  byAPlayer: "Une grille faite maison",
  boardOf: (number, count) => `Grille ${number} sur ${count}`,
  find: counted({ one: "Trouvez le mot caché", other: "Trouvez les # mots cachés" }),
  hintsNote: "Les autres mots rapportent des indices.",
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
} satisfies Translation<"made">;
