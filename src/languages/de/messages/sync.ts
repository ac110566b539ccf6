import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, games } from "./grammar.ts";

export default {
  titles: { showCode: "Auf anderem Gerät nutzen", enterCode: "Gerät verbinden", recovery: "Rettungslink" },
  working: "Einen Moment …",
  done: "Fertig",
  next: "Weiter",
  unreachable: "Der Server ist gerade nicht erreichbar. Prüf deine Verbindung und versuch es noch einmal.",
  tooOften: "Aus deinem Netzwerk kamen zu viele Versuche. Probier es in ein paar Minuten wieder.",
  copyLink: "Link kopieren",
  sendLink: "Link senden",
  copied: "Kopiert.",
  copyByHand: "Der Link ist markiert. Du kannst ihn jetzt kopieren.",
  qrCode: "QR-Code",
  onlyThisComputer:
    "Diese Adresse funktioniert nur auf diesem Computer. Fürs Handy startest du Wordgrid mit --host 0.0.0.0 und öffnest es über die Netzwerkadresse des Computers.",

  devices: "Deine Geräte",
  pitch: "Dieselben Spiele und dieselbe Serie auf Handy und Laptop, ganz ohne Konto.",
  enterCode: "Code eingeben",
  syncing: "Abgleich läuft …",
  syncNow: "Jetzt abgleichen",
  lastSynced: (when) => `Letzter Abgleich: ${when}.`,
  justNow: "gerade eben",
  minutesAgo: counted({ one: "vor # Minute", other: "vor # Minuten" }),
  hoursAgo: counted({ one: "vor # Stunde", other: "vor # Stunden" }),
  onDay: (date) => `am ${date}`,
  troubles: {
    unreachable: "Der Server ist nicht erreichbar. Neue Spiele warten hier, bis er wieder da ist.",
    "no-room": "Der Speicher dieses Browsers ist voll oder gesperrt, darum fehlen die Spiele anderer Geräte.",
  },
  notSynced: (names) => `Vom Server nicht angenommen und darum nur auf diesem Gerät: ${names.join(", ")}.`,

  scan: "Scanne das mit dem anderen Gerät.",
  orType: "Oder wähle dort in den Einstellungen „Code eingeben“ und tippe:",
  codeNote: (minutes) =>
    `Der Code gilt einmal und ${minutes} Minuten lang. Nutze ihn nur auf eigenen Geräten. Deine Spiele liegen jetzt auch auf dem Server dieser Seite.`,
  codeUsed: "Verbunden! Beide Geräte haben jetzt dieselben Spiele.",
  codeOld: "Der Code ist abgelaufen.",
  newCode: "Neuen Code zeigen",
  haveCode: "Ich habe schon einen Code",

  whereIsCode:
    "Öffne auf dem Gerät mit deinen Spielen die Einstellungen und wähle „Auf anderem Gerät nutzen“.",
  codeOrLink: "Code oder Rettungslink",
  exampleCode: "z. B. 7K2M-9XQD",
  notACode: "Ein Code hat acht Buchstaben und Ziffern. Du kannst hier auch einen Rettungslink einfügen.",
  brokenLink: "Der Link ist unvollständig oder beschädigt. Füg ihn ganz ein oder tippe den Code.",
  becomeOne: "Dieses Gerät und das Gerät mit dem Code teilen sich dann ein Profil.",
  bringsBack: "Damit holst du die Spiele, Serien und Gruppen zurück, die zu diesem Link gehören.",
  gamesJoin: (count) =>
    count === 0
      ? "Die Spiele dieses Profils erscheinen dann hier."
      : `${count === 1 ? "Dein Spiel von hier kommt" : `Deine ${count} Spiele von hier kommen`} dazu, samt Ergebnissen und Gruppen.`,
  betterStays: "Wurde ein Rätsel auf beiden Seiten beendet, bleibt das bessere Ergebnis.",
  staysInStep:
    "Was du danach auf einem Gerät spielst, erscheint über den Server dieser Seite auch auf den anderen.",
  othersDrop: "Geräte, die schon mit diesem verbunden sind, musst du neu verbinden.",
  strangersCode:
    "Mach nur weiter, wenn der Code von deinem eigenen Gerät stammt. Mit einem fremden gibst du deine Spiele in fremde Hände.",
  strangersLink:
    "Mach nur weiter, wenn es dein eigener Link ist. Mit einem fremden gibst du deine Spiele in fremde Hände.",
  link: "Gerät verbinden",
  recover: "Spiele zurückholen",
  wrongCode:
    "Der Code ist falsch, verbraucht oder abgelaufen. Prüf ihn oder lass dir auf dem anderen Gerät einen neuen zeigen.",
  deadLink: "Der Link gilt nicht mehr: Sein Schlüssel wurde geändert, oder es ist nichts dazu gespeichert.",
  tooMuch: "Die beiden Geräte haben zusammen zu viele Spiele oder Gruppen.",
  linked: (count) => `Verbunden! Dieses Gerät hat jetzt ${games(count)}.`,
  alreadyLinked: "Dieses Gerät war schon verbunden.",
  shutOut:
    "Dieses Gerät wurde getrennt. Seine Spiele sind noch da, und in den Einstellungen kannst du es neu verbinden.",
  playedBefore: "Schon im Browser gespielt? Die installierte App startet leer.",
  bringGames: "Spiele holen",

  whyRecovery:
    "Deine Spiele liegen nur in diesem Browser. Safari löscht sie nach einer Woche Pause, und auf dem iPhone startet die installierte App ohne sie.",
  howRecovery:
    "Ein Rettungslink holt sie zurück. Dafür werden sie auf dem Server dieser Seite gespeichert, ohne Namen und ohne Konto.",
  makeLink: "Link erstellen",
  fileInstead: "Lieber als Datei sichern",
  keepLink:
    "Heb diesen Link gut auf, etwa in deinen Notizen. Er holt deine Spiele, Serien und Gruppen in jeden Browser zurück.",
  linkMessage: "Mein Rettungslink für Wordgrid. Nicht weitergeben.",
  linkIsSecret: "Gib ihn nicht weiter: Wer ihn hat, kann in deinem Namen spielen.",
  beforeInstalling:
    "Soll Wordgrid auf den Startbildschirm? Kopier vorher den Link und füg ihn ein, wenn die App danach fragt.",

  stopOrShutOut: "Trennen, sperren oder löschen",
  undoings: {
    unlink: {
      action: "Dieses Gerät trennen",
      question: "Dieses Gerät trennen?",
      warning:
        "Es behält seine Spiele und macht mit einem neuen Profil weiter. Dein Verlauf und deine Gruppen bleiben bei deinen anderen Geräten und deinem Rettungslink.",
      yes: "Trennen",
      done: "Dieses Gerät ist getrennt.",
    },
    changeSecret: {
      action: "Verlorenes Gerät sperren",
      question: "Alle anderen Geräte sperren?",
      warning:
        "Das ändert den gemeinsamen Schlüssel deiner Geräte, auch dein Rettungslink gilt dann nicht mehr. Dieses Gerät behält alles, und die anderen kannst du neu verbinden.",
      yes: "Schlüssel ändern",
      done: "Dein Schlüssel ist geändert. Verbinde deine anderen Geräte neu und heb den neuen Rettungslink auf.",
    },
    deleteFromServer: {
      action: "Vom Server löschen",
      question: "Daten auf dem Server löschen?",
      warning:
        "Deine Spiele werden dort gelöscht, du verlässt deine Gruppen, und alle Geräte werden getrennt. Jedes behält seine eigenen Spiele. Deine Ergebnisse bleiben anonym in der Rangliste.",
      yes: "Löschen",
      done: "Deine Spiele und Gruppen liegen nicht mehr auf dem Server.",
    },
  },
  eraseUnlinks:
    "Alle Spiele, Serien und Einstellungen in diesem Browser gehen verloren, und er wird getrennt. Deine anderen Geräte und dein Rettungslink funktionieren weiter, denn der Server behält seine Kopie.",
  eraseLeavesGroups:
    "Alle Spiele, Serien und Einstellungen in diesem Browser gehen verloren. Dein Name bleibt in deinen Gruppen, aber niemand kann mehr unter ihm spielen.",
  eraseAndLeave: "Auch meine Gruppen verlassen",
  eraseLeavesNote:
    "Gehört dir eine Gruppe, geht sie an ein anderes Mitglied. Eine Sicherung bringt Spiele zurück, aber keine Gruppen. Um deinen Platz zu behalten, brich ab und erstelle zuerst einen Rettungslink.",
  eraseOnServer: "Meine Spiele und Gruppen auch vom Server löschen",
  eraseOnServerNote: "Andere Geräte werden getrennt und behalten ihre eigenen Spiele.",
} satisfies Translation<"sync">;
