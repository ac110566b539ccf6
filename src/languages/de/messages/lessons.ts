import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  step: (step, steps) => `Schritt ${step} von ${steps}`,
  next: "Weiter",
  done: "Alles klar",
  allRules: "Alle Regeln",
  otherLetters: (letters) =>
    `Akzente kannst du weglassen. Für ${letters} genügt der Grundbuchstabe, oder du drückst auf das Feld.`,

  cheatle: {
    link: (word) =>
      `Verbinde mindestens drei benachbarte Felder zu einem Wort, auch diagonal. Wische oder tippe ${word}.`,
    score: (word) =>
      `Jedes Feld bringt Punkte. Deine fünf besten Wörter zählen. Die Lücken verbergen die Top 5. Probier ${word}.`,
    hint: "Je 20 Buchstaben bringen einen Tipp. Wir haben drei Wörter für dich gespielt: Drück auf eine Lücke und lös ihn ein.",
    rules: [
      "Du hast zehn Minuten. Ein Wort hat mindestens drei Buchstaben, führt über benachbarte Felder und nutzt jedes nur einmal. QU ist ein Feld.",
      "Ein Wort bringt die Summe seiner Felder. Nur deine fünf besten Wörter zählen.",
      "Die fünf besten Wörter des Bretts sind die Topwörter. Für jedes gibt es einen Stern. Findest du alle, hast du gewonnen.",
      "Für je 20 gefundene Buchstaben gibt es einen Tipp. Er deckt das nächste Feld eines Topworts auf und kostet keine Punkte.",
      "Mit jedem Stern steigt dein Rang: Aufgewärmt, Spürnase, Adlerauge, Wortprofi, Superhirn und Perfekt.",
    ],
  },

  griddle: {
    pick: ([a, b, c]) =>
      `Bilde ein Wort mit einem Buchstaben aus jeder Zeile. Tippe auf ${a}, ${b} und ${c}, dann auf „Prüfen“.`,
    crowded: ([a, ab, abc], counts, score, next) =>
      `${counts[0]} Wörter beginnen mit ${a}, ${counts[1]} mit ${ab} und ${counts[2]} mit ${abc}: macht ${score} Punkte. Ein häufiger Anfang bringt viel. Probier jetzt ${next}.`,
    lonely:
      "Ein seltener Anfang bringt wenig. Im Spiel sind die Wörter verdeckt: Finde mit den Zahlen Maximum und Minimum, bevor dir die Versuche ausgehen.",
    rules: [
      "Bilde ein Wort, indem du von oben nach unten aus jeder Zeile einen Buchstaben wählst.",
      "Jeder Buchstabe bringt so viele Punkte, wie geläufige Wörter im Gitter bis dahin genauso anfangen.",
      "Einen Stern gibt es für ein Wort mit den meisten Punkten, dem Maximum, und einen für das Minimum. Par ist die Zahl der Versuche, die mit Nachdenken meist reicht, und du hast ein paar mehr.",
      "Jeder Versuch hinterlässt seine Zahlen im Gitter. Eine kräftige Zahl gilt für die darüber gewählten Buchstaben, eine blasse für einen anderen Zweig.",
      "Ein Buchstabe mit Kreuz kann nicht zu deinem Ziel führen. Das folgt aus den bisherigen Zahlen und den darüber gewählten Buchstaben. Drück darauf, um den Grund zu sehen, oder wähle das andere Ziel. In den Einstellungen kannst du die Kreuze abschalten.",
      "Ein echtes Wort, das nicht mitgezählt wird, ist ein Bonuswort. Wie ein abgelehntes Wort kostet es keinen Versuch.",
    ],
    wordsAre: "Die Wörter im Gitter:",
  },
} satisfies Translation<"lessons">;
