import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  language: "fr",
  cheatle: {
    board: "mai/osi/nni",
    words:
      "maison mains maso noms soma main mais mon nom sinon ainsi mai mas niais osai sino niai nias non nos " +
      "osa sain son ais nia sai sin",
    first: "mai",
    top: "maison",
    more: ["ainsi", "sinon", "sain"],
  },
  griddle: {
    board: "mzp/ure/cdr",
    words: "mec mer mur pur",
    bonus: "",
    high: "mer",
    low: "pur",
  },
} satisfies Translation<"examples">;
