import type { Translation } from "../../../web/messages/catalogue.ts";
import { printSeconds } from "../../../web/messages/locale.ts";
import { counted, hints, letters, listed, points, tries } from "./grammar.ts";

export default {
  pitchTitle: "Eure eigene Tabelle",
  pitch:
    "Gründe eine Gruppe und schick den Link an Familie oder Freunde. Alle spielen die Tagesrätsel, und die Tabelle zeigt, wer die meisten Sterne holt.",
  whatIsShown:
    "Es gibt keine Konten. Die Gruppe sieht deinen Spitznamen und deine Ergebnisse in den Tagesrätseln, auch frühere.",
  groupName: "Gruppenname",
  exampleGroup: "z. B. Familienbande",
  nickname: "Dein Spitzname",
  missing: { name: "Gib der Gruppe einen Namen.", nickname: "Wähle einen Spitznamen." },
  start: "Gruppe gründen",
  newGroup: "Neue Gruppe",
  yourGroups: "Deine Gruppen",
  haveInvitation: "Ich habe eine Einladung",
  pasteInvitation: "Link einfügen",
  openInvitation: "Einladung öffnen",
  notAnInvitation: "Das ist kein Einladungslink. Kopier ihn vollständig und versuch es noch einmal.",

  invitedTo: "Einladung in die Gruppe",
  joinPitch: (members) =>
    `Spiel jeden Tag zwei Worträtsel und miss dich mit ${members === 1 ? "dem bisher einzigen Mitglied" : `den ${members} Mitgliedern`}.`,
  join: "Beitreten",
  cannotJoin: "Die Einladung lässt sich nicht öffnen",
  deadInvitation:
    "Sie ist unvollständig oder wurde ersetzt, oder die Gruppe gibt es nicht mehr. Bist du schon dabei, findest du sie unter „Freunde“. Sonst bitte um einen neuen Link.",
  nicknameTaken:
    "Jemand in der Gruppe heißt schon so oder ganz ähnlich. Häng einfach einen Buchstaben an. Bist du das auf einem anderen Gerät, verbinde dieses lieber in den Einstellungen.",
  groupFull: (most) => `Diese Gruppe ist voll: Sie hat ${most} Mitglieder.`,
  tooManyGroups: (most) => `Du bist in ${most} Gruppen, mehr geht nicht. Verlass zuerst eine.`,
  notOwner: "Das kann nur, wer die Gruppe leitet.",
  gone: "Das Mitglied oder die Gruppe ist schon weg.",
  tryOnceMore: "Die Gruppe hat sich gerade geändert. Versuch es noch einmal.",
  tryAgain: "Erneut versuchen",
  goOn: "Zu „Freunde“",
  noLongerIn: (name) => `Du bist nicht mehr in der Gruppe ${name}.`,

  invite: "Einladen",
  inviteTitle: "Leute einladen",
  invitation: "Einladung",
  anyoneCanJoin: "Wer diesen Link hat, kann beitreten.",
  aloneSoFar: "Noch bist du allein. Schick den anderen diesen Link, zum Beitreten genügt ein Spitzname.",
  inviteMessage: (name) =>
    `Komm in die Gruppe „${name}“ bei Wordgrid: jeden Tag zwei Worträtsel und unsere eigene Tabelle.`,

  tables: "Ergebnisse",
  recentDays: ["Heute", "Gestern"],
  earlierDay: "Voriger Tag",
  laterDay: "Nächster Tag",
  outOfReach: "Die Tabelle der Gruppe ist gerade nicht erreichbar.",
  mayBeStale: "Der Server ist nicht erreichbar, der Stand ist vielleicht veraltet.",
  you: "du",
  andMore: (count) => `und ${count} weitere${count === 1 ? " Person" : ""}`,
  briefs: {
    cheatle: ({ score, time, hints: used }) =>
      `${points(score)} · ${printSeconds(time / 1000)}${used > 0 ? ` · ${hints(used)}` : ""}`,
    griddle: (result) => tries(result.tries),
  },
  yetToPlay: "Noch nicht gespielt:",
  finishToSee: "Spiel zu Ende, dann siehst du die Wörter der anderen.",
  pressAName: "Drück auf einen Namen, um die Wörter zu sehen und zu reagieren.",
  onlyYou: (words, more) =>
    `Nur du hast ${listed(more > 0 ? [...words, `${more} ${more === 1 ? "weiteres" : "weitere"}`] : words)} gefunden`,
  uncover: (length) => `${letters(length)} zeigen`,
  onlyYouFound: "Nur von dir gefunden",
  onlyTheyFound: (name) => `Nur von ${name} gefunden`,
  alsoFound: "Auch von anderen gefunden",
  noWords: "Diesmal keine Wörter.",
  react: "Reagieren",
  reactions: { applause: "Bravo", wow: "Wow", fire: "Stark", laugh: "Haha", hug: "Umarmung" },
  from: (reaction) => `${reaction}:`,
  relaxedLeftOut:
    "Du spielst entspannt. In die Tabelle kommen nur Spiele auf Zeit, und nur wer darin steht, sieht die Wörter.",
  unfinished: "Du hast angefangen. Deine Sterne zählen, sobald du fertig bist oder aufgibst.",
  onItsWay: "Dein Ergebnis ist gespeichert und wird gesendet, sobald der Server erreichbar ist.",
  notSent: "Dein Ergebnis steht noch nicht in dieser Tabelle.",
  sendIt: "Senden",
  postingOff: "Das Senden deiner Ergebnisse ist ausgeschaltet, darum fehlst du in der Tabelle.",
  turnOn: "Einschalten",

  points: "Punkte",
  weeks: { this: "Diese Woche", last: "Letzte Woche" },
  member: "Mitglied",
  total: "Summe",
  leaders: (over, count) => (over ? (count > 1 ? "Gemeinsam gewonnen:" : "Gewonnen:") : "In Führung:"),
  noPoints: (over) => (over ? "Niemand hat einen Stern geholt." : "Noch keine Sterne."),
  pointsRule: (days) =>
    `Jeder Stern ist ein Punkt: pro Tag bis zu 5 in Cheatle und 2 in Griddle. Deine besten ${days} Tage zählen, du darfst also auch mal aussetzen.`,
  whatCounts:
    "Bei Griddle gilt jede Größe. Ein Spiel zählt, sobald es beendet ist. Entspannte Spiele zählen nicht.",
  leadingThisWeek: "Diese Woche vorn:",
  seeTheWeek: "Zu den Punkten der Woche",
  weekOutOfReach: "Die Punkte sind gerade nicht erreichbar.",
  wonLastWeek: "Letzte Woche gewonnen:",
  aheadLastWeek: "Letzte Woche vorn:",
  notFinal: "Endgültig ist das, sobald der Sonntag überall auf der Welt vorbei ist.",

  groupSettings: "Gruppe verwalten",
  save: "Speichern",
  saved: "Gespeichert",
  members: counted({ one: "# Mitglied", other: "# Mitglieder" }),
  owner: "Leitung",
  remove: "Entfernen",
  removeMember: (name) => `${name} entfernen`,
  removing: (name) => ({
    title: `${name} entfernen?`,
    text: "Die Person sieht dann nichts mehr von der Gruppe. Die Einladung wird ersetzt, damit der alte Link sie nicht zurückbringt.",
    yes: "Entfernen",
  }),
  replaceInvitation: "Einladung ersetzen",
  replacing: {
    title: "Einladung ersetzen?",
    text: "Der alte Link gilt dann nicht mehr. Alle Mitglieder bleiben.",
    yes: "Ersetzen",
  },
  invitationReplaced: "Der alte Link gilt nicht mehr. Den neuen findest du unter „Einladen“.",
  leave: "Gruppe verlassen",
  leaving: {
    title: "Gruppe verlassen?",
    text: "Deine Ergebnisse verschwinden aus den Tabellen. Mit einer Einladung kannst du zurückkommen.",
    yes: "Verlassen",
  },
  leavingOwner: (heir) => `Die Gruppe bleibt bestehen, und ${heir} übernimmt die Leitung.`,
  leavingLast: "Du bist das letzte Mitglied, die Gruppe wird also gelöscht.",
  deleteGroup: "Gruppe löschen",
  deleting: {
    title: "Gruppe löschen?",
    text: "Sie ist dann für alle weg. Die eigenen Spiele verliert niemand.",
    yes: "Löschen",
  },

  playedToday: "Heute gespielt:",
  nobodyYet: "Von deinen Freunden hat noch niemand gespielt",
  seeTables: "Ergebnisse deiner Freunde",
  placeIn: (place, finishers, group) => `${group}: Platz ${place} von ${finishers}`,
  wholeTable: "Gruppe öffnen",
} satisfies Translation<"friends">;
