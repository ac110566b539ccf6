import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, games } from "./grammar.ts";

export default {
  titles: {
    showCode: "Jouer sur un autre appareil",
    enterCode: "Associer cet appareil",
    recovery: "Lien de secours",
  },
  working: "Un instant…",
  done: "Terminé",
  next: "Suivant",
  unreachable: "Le serveur est injoignable pour le moment. Vérifiez votre connexion et réessayez.",
  tooOften: "Trop de tentatives depuis votre réseau. Réessayez dans quelques minutes.",
  copyLink: "Copier le lien",
  sendLink: "Envoyer le lien",
  copied: "Copié.",
  copyByHand: "Le lien est sélectionné. Il ne reste qu’à le copier.",
  qrCode: "Code QR",
  onlyThisComputer:
    "Cette adresse ne s’ouvre que sur cet ordinateur. Pour un téléphone, lancez Wordgrid avec --host 0.0.0.0 et ouvrez-le à l’adresse réseau de l’ordinateur.",

  devices: "Vos appareils",
  pitch: "Un seul historique et une seule série sur votre téléphone et votre ordinateur, sans compte.",
  enterCode: "Saisir un code",
  syncing: "Synchronisation…",
  syncNow: "Synchroniser",
  lastSynced: (when) => `Synchronisé ${when}.`,
  justNow: "à l’instant",
  minutesAgo: counted({ one: "il y a # minute", other: "il y a # minutes" }),
  hoursAgo: counted({ one: "il y a # heure", other: "il y a # heures" }),
  onDay: (date) => `le ${date}`,
  troubles: {
    unreachable: "Le serveur est injoignable : les nouvelles parties attendent ici son retour.",
    "no-room":
      "Le stockage de ce navigateur est plein ou bloqué : impossible d’y ajouter les parties jouées ailleurs.",
  },
  notSynced: (names) =>
    `Le serveur n’a pas pu enregistrer ceci, qui reste seulement sur cet appareil : ${names.join(", ")}.`,

  scan: "Scannez ceci avec l’autre appareil.",
  orType: "Ou ouvrez-y les réglages, touchez « Saisir un code » et tapez :",
  codeNote: (minutes) =>
    `Il sert une seule fois, pendant ${minutes} minutes. Réservez-le à vos propres appareils. Vos parties sont désormais aussi conservées sur le serveur de ce site.`,
  codeUsed: "C’est fait ! Les deux appareils partagent le même historique.",
  codeOld: "Ce code a expiré.",
  newCode: "Afficher un nouveau code",
  haveCode: "J’ai un code d’un autre appareil",

  whereIsCode:
    "Sur l’appareil qui a vos parties, ouvrez les réglages et touchez « Jouer sur un autre appareil ».",
  codeOrLink: "Code ou lien de secours",
  exampleCode: "Par exemple 7K2M-9XQD",
  notACode: "Un code compte huit lettres et chiffres. Vous pouvez aussi coller ici un lien de secours.",
  brokenLink: "Ce lien est incomplet ou abîmé. Collez-le en entier, ou tapez le code.",
  becomeOne: "Cet appareil et celui qui a affiché le code ne formeront plus qu’un profil.",
  bringsBack: "Vous retrouverez les parties, les séries et les groupes du profil de ce lien.",
  gamesJoin: (count) =>
    count === 0
      ? "Les parties de ce profil apparaîtront ici."
      : `Ce que vous avez ici (${games(count)}, résultats et groupes) rejoindra cet historique.`,
  betterStays: "Si une grille a été terminée des deux côtés, le meilleur résultat reste.",
  staysInStep:
    "Ensuite, ce que vous jouez sur un appareil apparaît sur les autres, via le serveur de ce site.",
  othersDrop: "Tout autre appareil associé à celui-ci devra l’être à nouveau.",
  strangersCode:
    "Ne continuez que si le code vient de votre appareil. Le code d’une autre personne lui livrerait votre historique.",
  strangersLink:
    "Ne continuez que si ce lien est le vôtre. Le lien d’une autre personne lui livrerait votre historique.",
  link: "Associer cet appareil",
  recover: "Récupérer mes parties",
  wrongCode:
    "Ce code est erroné, déjà utilisé ou expiré. Vérifiez-le, ou affichez-en un nouveau sur l’autre appareil.",
  deadLink: "Ce lien ne fonctionne plus : sa clé a été changée, ou rien n’y est enregistré.",
  tooMuch: "Les deux appareils ont trop de parties ou de groupes pour être réunis.",
  linked: (count) => `C’est fait ! Cet appareil a maintenant ${games(count)}.`,
  alreadyLinked: "Cet appareil était déjà associé.",
  shutOut:
    "Cet appareil a été dissocié. Ses parties sont toujours là, et vous pouvez l’associer à nouveau dans les réglages.",
  playedBefore: "Vous jouiez dans le navigateur ? L’appli installée démarre à vide.",
  bringGames: "Récupérer mes parties",

  whyRecovery:
    "Vos parties ne sont que dans ce navigateur. Safari les efface après une semaine d’absence, et une appli installée sur iPhone démarre sans elles.",
  howRecovery:
    "Un lien de secours permet de les retrouver. Pour le créer, vos parties sont conservées sur le serveur de ce site, sans nom ni compte.",
  makeLink: "Créer mon lien",
  fileInstead: "Plutôt sauvegarder dans un fichier",
  keepLink:
    "Gardez ce lien en lieu sûr, dans vos notes par exemple. Ouvert dans n’importe quel navigateur, il rétablit vos parties, séries et groupes.",
  linkMessage: "Mon lien de secours Wordgrid. À garder pour moi.",
  linkIsSecret: "Ne le partagez pas : quiconque le détient peut jouer en votre nom.",
  beforeInstalling:
    "Vous installez Wordgrid sur l’écran d’accueil ? Copiez d’abord le lien, et collez-le quand l’appli le demande.",

  stopOrShutOut: "Dissocier, bloquer ou supprimer",
  undoings: {
    unlink: {
      action: "Dissocier cet appareil",
      question: "Dissocier cet appareil ?",
      warning:
        "Il garde ses parties et continue avec un nouveau profil. Votre historique et vos groupes restent liés à vos autres appareils et à votre lien de secours.",
      yes: "Dissocier",
      done: "Cet appareil est dissocié.",
    },
    changeSecret: {
      action: "Bloquer un appareil perdu",
      question: "Bloquer tous les autres appareils ?",
      warning:
        "La clé que partagent vos appareils sera changée, et votre lien de secours cessera donc aussi de fonctionner. Cet appareil garde tout, et vous pourrez associer les autres à nouveau.",
      yes: "Changer la clé",
      done: "Votre clé a changé. Associez à nouveau vos autres appareils, et gardez un nouveau lien de secours.",
    },
    deleteFromServer: {
      action: "Supprimer du serveur",
      question: "Supprimer vos données du serveur ?",
      warning:
        "Vos parties synchronisées y sont supprimées, vous quittez vos groupes et tous les appareils sont dissociés. Chacun garde ses parties. Vos résultats restent au classement, sans lien avec personne.",
      yes: "Supprimer",
      done: "Le serveur ne conserve plus vos parties ni vos groupes.",
    },
  },
  eraseUnlinks:
    "Les parties, séries et réglages de ce navigateur seront tous perdus, et il sera dissocié. Vos autres appareils et votre lien de secours fonctionneront toujours, car le serveur garde sa copie.",
  eraseLeavesGroups:
    "Les parties, séries et réglages de ce navigateur seront tous perdus. Votre pseudo restera dans vos groupes, mais personne ne pourra plus jouer sous ce nom.",
  eraseAndLeave: "Quitter aussi mes groupes",
  eraseLeavesNote:
    "Un groupe qui vous appartient passe à un autre membre. Une sauvegarde rétablit les parties, mais pas les groupes. Pour y garder votre place, annulez et créez d’abord un lien de secours.",
  eraseOnServer: "Supprimer aussi mes parties et mes groupes du serveur",
  eraseOnServerNote: "Les autres appareils sont dissociés et gardent leurs parties.",
} satisfies Translation<"sync">;
