import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  language: "de",
  cheatle: {
    board: "tor/nce/hts",
    words: "tochter rechts rocht noch roch recht echt tore not rest rot ton tor set",
    first: "tor",
    top: "tochter",
    more: ["echt", "rest", "rot"],
  },
  griddle: { board: "hgz/uao/tfk", words: "gut hat hof huf hut", bonus: "", high: "hut", low: "gut" },
} satisfies Translation<"examples">;
