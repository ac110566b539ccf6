import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  language: "de",
  cheatle: {
    board: "tor/cen/sht",
    words:
      "tochter ochsen rochen ochse rocht noch roch recht roten rotes scher tenor toner toren " +
      "echt note rote tone not rot sehnt ton tor rehs seht her reh set ochs senor tones tore",
    first: "tor",
    top: "tochter",
    more: ["note", "echt", "rot"],
  },
  griddle: { board: "hgz/uao/tfk", words: "gut hat hof huf hut", bonus: "", high: "hut", low: "gut" },
} satisfies Translation<"examples">;
