import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted } from "./grammar.ts";

export default {
  byAPlayer: "Ein selbst gemachtes Rätsel",
  boardOf: (number, count) => `Brett ${number} von ${count}`,
  find: counted({ one: "Finde das versteckte Wort", other: "Finde die # versteckten Wörter" }),
  hintsNote: "Alle anderen Wörter bringen Tipps.",
  wordsFound: (found, outOf) => `${found} von ${outOf} ${outOf === 1 ? "Wort" : "Wörtern"} gefunden.`,
  allFound: "Alle gefunden!",
  boardDone: "Brett geschafft!",
  notYet: "Da fehlt noch was",
  messageWaits: "Finde alle Wörter, dann wartet eine Nachricht auf dich.",
  messageNeedsReplay: "Spiel noch einmal und finde alle Wörter, um die Nachricht zu lesen.",
  messageOnOtherBoard: "Die Nachricht erscheint, wenn alle Bretter geschafft sind.",
  againWarning: "Die Nachricht bleibt versteckt, bis du wieder alle Wörter gefunden hast.",
  keepResult: "Ergebnis behalten",
  nextBoard: "Nächstes Brett",
  backToBoard: (number) => `Zurück zu Brett ${number}`,
  moreToFind: (count) => `Noch ${count}`,
  makeYourOwn: "Selbst erstellen",
  noSuchBoard: "der Link nennt ein Brett, das es in diesem Rätsel nicht gibt",
} satisfies Translation<"made">;
