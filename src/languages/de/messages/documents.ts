import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  friendsTitle: "Freunde",
  roomTitle: "Zusammen spielen",
  makeTitle: "Rätsel erstellen",
  homeDescription: "Cheatle und Griddle: jeden Tag zwei neue Worträtsel.",
  cheatleDescription: "Finde in zehn Minuten die fünf besten Wörter auf den Würfeln.",
  griddleDescription:
    "Wähle aus jeder Zeile einen Buchstaben und finde die Wörter mit dem häufigsten und dem seltensten Anfang.",
  friendsDescription:
    "Spiel mit und sieh, wie alle bei den zwei Worträtseln des Tages abschneiden. Ganz ohne Konto.",
  roomDescription: "Ein Brett, alle gleichzeitig: für die Klasse oder die Party. Ganz ohne Konto.",
  makeDescription: "Versteck deine eigenen Wörter in einem Buchstabenrätsel und verschick es.",
  needsScript: "Wordgrid braucht JavaScript.",
  notFoundTitle: "Seite nicht gefunden",
  notFound: "Diese Seite gibt es nicht",
  playToday: "Zu den Rätseln von heute",
} satisfies Translation<"documents">;
