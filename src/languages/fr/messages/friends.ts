import type { Translation } from "../../../web/messages/catalogue.ts";
import { printSeconds } from "../../../web/messages/locale.ts";
import { counted, hints, listed, nthPlace, points, tries } from "./grammar.ts";

export default {
  pitchTitle: "Un tournoi en famille ou entre amis",
  pitch:
    "Créez un groupe et envoyez son lien. Tout le monde joue les grilles du jour, et le tableau montre qui a le plus d’étoiles.",
  whatIsShown:
    "Pas de compte à créer. Le groupe voit votre pseudo et vos résultats aux grilles du jour, même passées.",
  groupName: "Nom du groupe",
  exampleGroup: "Par exemple La Famille",
  nickname: "Votre pseudo",
  missing: { name: "Donnez un nom au groupe.", nickname: "Choisissez un pseudo." },
  start: "Créer un groupe",
  newGroup: "Nouveau groupe",
  yourGroups: "Vos groupes",
  haveInvitation: "J’ai une invitation",
  pasteInvitation: "Collez son lien",
  openInvitation: "Ouvrir l’invitation",
  notAnInvitation: "Ce n’est pas un lien d’invitation. Copiez-le en entier et réessayez.",

  invitedTo: "On vous invite à rejoindre",
  joinPitch: (members) =>
    `Jouez deux grilles par jour, et mesurez-vous ${members === 1 ? "à la personne" : `aux ${members} personnes`} de ce groupe.`,
  join: "Rejoindre",
  cannotJoin: "Impossible d’ouvrir cette invitation",
  deadInvitation:
    "Elle est incomplète ou a été remplacée, ou son groupe n’existe plus. Si vous en êtes déjà membre, le groupe est dans Amis. Sinon, demandez un nouveau lien.",
  nicknameTaken:
    "Quelqu’un du groupe a déjà ce pseudo, ou un pseudo très proche. Essayez d’ajouter une initiale. Si c’est vous sur un autre appareil, associez plutôt celui-ci dans les réglages.",
  groupFull: (most) => `Ce groupe est complet : il compte ${most} membres.`,
  tooManyGroups: (most) => `Vous êtes dans ${most} groupes, le maximum. Quittez-en un d’abord.`,
  notOwner: "Seule la personne qui gère le groupe peut le faire.",
  gone: "Ce membre ou ce groupe n’est déjà plus là.",
  tryOnceMore: "Le groupe vient de changer. Réessayez.",
  tryAgain: "Réessayer",
  goOn: "Aller à la page Amis",
  noLongerIn: (name) => `Vous ne faites plus partie du groupe ${name}.`,

  invite: "Inviter",
  inviteTitle: "Inviter du monde",
  invitation: "Invitation",
  anyoneCanJoin: "Toute personne qui a ce lien peut vous rejoindre.",
  aloneSoFar:
    "Il n’y a que vous pour l’instant. Envoyez ce lien aux autres : un pseudo suffit pour vous rejoindre.",
  inviteMessage: (name) =>
    `Rejoignez ${name} sur Wordgrid : deux jeux de lettres par jour, et notre propre tournoi.`,

  tables: "Résultats",
  recentDays: ["Aujourd’hui", "Hier"],
  earlierDay: "Jour précédent",
  laterDay: "Jour suivant",
  outOfReach: "Le tableau du groupe est indisponible pour le moment.",
  mayBeStale: "Le serveur est injoignable : ceci n’est peut-être pas à jour.",
  you: "vous",
  andMore: counted({ one: "et # autre", other: "et # autres" }),
  briefs: {
    cheatle: ({ score, time, hints: used }) =>
      `${points(score)} · ${printSeconds(time / 1000)}${used > 0 ? ` · ${hints(used)}` : ""}`,
    griddle: (result) => tries(result.tries),
  },
  yetToPlay: "Pas encore joué :",
  finishToSee: "Terminez la grille pour voir les mots des autres.",
  pressAName: "Touchez un nom pour voir ses mots et réagir.",
  onlyYou: (found, more) =>
    `Personne d’autre n’a trouvé ${listed(more > 0 ? [...found, `${more} ${more > 1 ? "autres" : "autre"}`] : found)}`,
  uncover: (length) => `Voir les ${length} lettres`,
  onlyYouFound: "Trouvés par vous uniquement",
  onlyTheyFound: (name) => `Trouvés par ${name} uniquement`,
  alsoFound: "Trouvés aussi par d’autres",
  noWords: "Aucun mot cette fois.",
  react: "Réagir",
  reactions: { applause: "Bravo", wow: "Waouh", fire: "En feu", laugh: "Ha ha", hug: "Câlin" },
  from: (reaction) => `${reaction} :`,
  relaxedLeftOut:
    "Votre partie est en mode zen. Le tableau ne compte que les parties chronométrées, et ne montre les mots qu’aux personnes qui y figurent.",
  unfinished: "Vous avez commencé. Vos étoiles compteront une fois la partie finie ou abandonnée.",
  onItsWay: "Votre résultat est conservé et sera envoyé dès que le serveur répondra.",
  notSent: "Votre résultat n’est pas encore dans ce tableau.",
  sendIt: "L’envoyer",
  postingOff: "L’envoi de vos résultats est désactivé : vous ne figurez pas au tableau.",
  turnOn: "L’activer",

  points: "Points",
  weeks: { this: "Cette semaine", last: "La précédente" },
  member: "Membre",
  total: "Total",
  leaders: (over, count) => (over ? (count > 1 ? "Victoire partagée :" : "Victoire :") : "En tête :"),
  noPoints: (over) => (over ? "Personne n’a gagné d’étoile." : "Pas encore d’étoiles."),
  pointsRule: (days) =>
    `Chaque étoile vaut un point. Il y en a 5 par jour à Cheatle et 2 à Griddle. Vos ${days} meilleurs jours comptent : vous pouvez en manquer un ou deux.`,
  anySize: "Toutes les tailles de Griddle sont valables.",
  daysSize: "À Griddle, c’est la taille du jour qui compte : 4, 4, 5, 5, 6, 6 et 7, du lundi au dimanche.",
  whatCounts: "Une partie compte une fois terminée, sauf en mode zen.",
  leadingThisWeek: "En tête cette semaine :",
  seeTheWeek: "Voir les points de la semaine",
  weekOutOfReach: "Les points sont inaccessibles pour le moment.",
  wonLastWeek: "Victoire la semaine dernière :",
  aheadLastWeek: "En tête la semaine dernière :",
  notFinal: "Ce sera définitif quand dimanche sera terminé partout dans le monde.",

  groupSettings: "Réglages du groupe",
  save: "Enregistrer",
  saved: "Enregistré",
  members: counted({ one: "# membre", other: "# membres" }),
  owner: "admin",
  remove: "Retirer",
  removeMember: (name) => `Retirer ${name}`,
  removing: (name) => ({
    title: `Retirer ${name} ?`,
    text: "Cette personne ne verra plus rien du groupe. L’invitation est remplacée, pour que l’ancien lien ne lui permette pas de revenir.",
    yes: "Retirer",
  }),
  replaceInvitation: "Remplacer l’invitation",
  replacing: {
    title: "Remplacer l’invitation ?",
    text: "L’ancien lien ne fonctionnera plus. Tous les membres restent.",
    yes: "Remplacer",
  },
  invitationReplaced: "L’ancien lien ne fonctionne plus. Le nouveau est sous « Inviter ».",
  leave: "Quitter le groupe",
  leaving: {
    title: "Quitter le groupe ?",
    text: "Vos résultats disparaîtront de ses tableaux. Une invitation vous permettra de revenir.",
    yes: "Quitter",
  },
  leavingOwner: (heir) => `Le groupe continue, et c’est ${heir} qui le gérera.`,
  leavingLast: "Il ne reste que vous : le groupe sera supprimé.",
  deleteGroup: "Supprimer le groupe",
  deleting: {
    title: "Supprimer le groupe ?",
    text: "Il disparaîtra pour tout le monde. Personne ne perd ses parties.",
    yes: "Supprimer",
  },

  playedToday: "Déjà joué aujourd’hui :",
  nobodyYet: "Vos amis n’ont pas encore joué",
  seeTables: "Les résultats de vos amis",
  placeIn: (place, finishers, group) => `${nthPlace(place)} sur ${finishers} dans ${group}`,
  wholeTable: "Ouvrir le groupe",
} satisfies Translation<"friends">;
