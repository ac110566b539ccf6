import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  language: "es",
  cheatle: {
    board: "sol/csd/oda",
    words:
      "soldados soldado soldad losado soldas locos losad socol solda codas dados loco osados adoso ascos " +
      "coda col cosos dado lda ldo loc losa loso osado oscos sdad sodas asco cod cosa coso dad los odas " +
      "osad osco soda sol das dos oda osos soc sosa soso aso osa oso sos",
    first: "sol",
    top: "soldado",
    more: ["cosa", "dado", "loco"],
  },
  griddle: {
    board: "mng/are/trs",
    words: "mar mas mes gas",
    bonus: "ges",
    high: "mar",
    low: "gas",
  },
} satisfies Translation<"examples">;
