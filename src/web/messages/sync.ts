/** One history on several devices, and keeping it safe. */
import { counted, part } from "./locale.ts";

const games = counted({ one: "# game", other: "# games" });

export const syncText = part("sync", {
  titles: { showCode: "Use on another device", enterCode: "Link this device", recovery: "Recovery link" },
  working: "One moment…",
  done: "Done",
  next: "Next",
  unreachable: "The server cannot be reached just now. Check your connection, and try again.",
  tooOften: "There have been too many tries from your network. Try again in a few minutes.",
  copyLink: "Copy link",
  sendLink: "Send link",
  copied: "Copied.",
  copyByHand: "The link is selected. Copy it from there.",
  qrCode: "QR code",
  onlyThisComputer:
    "This address opens only on this computer. For a phone, start Wordgrid with --host 0.0.0.0, and open it at the computer's network address.",

  devices: "Your devices",
  pitch: "Keep one history and one streak on your phone and your laptop, with no account.",
  enterCode: "Enter a code",
  syncing: "Syncing…",
  syncNow: "Sync now",
  lastSynced: (when: string): string => `Last synced ${when}.`,
  justNow: "just now",
  minutesAgo: counted({ one: "# minute ago", other: "# minutes ago" }),
  hoursAgo: counted({ one: "# hour ago", other: "# hours ago" }),
  onDay: (date: string): string => `on ${date}`,
  troubles: {
    unreachable: "The server is out of reach, so new games wait here until it is back.",
    "no-room": "This browser's storage is full or blocked, so games from elsewhere cannot be added.",
  },
  notSynced: (names: readonly string[]): string =>
    `The server could not take these, so they are only on this device: ${names.join(", ")}.`,

  scan: "Scan this with the other device.",
  orType: "Or open Settings there, press Enter a code, and type:",
  codeNote: (minutes: number): string =>
    `It works once, for ${minutes} minutes. Use it only on your own devices. Your games are now kept on this site's server too.`,
  codeUsed: "Linked! The two devices now share one history.",
  codeOld: "That code has run out.",
  newCode: "Show a new code",
  haveCode: "I have a code from another device",

  whereIsCode: "On the device that has your games, open Settings and press Use on another device.",
  codeOrLink: "Code or recovery link",
  exampleCode: "Such as 7K2M-9XQD",
  notACode: "A code has eight letters and digits. A recovery link can be pasted here too.",
  brokenLink: "That link is cut short or damaged. Paste all of it here, or type the code.",
  becomeOne: "This device and the one that showed the code will become one player.",
  bringsBack: "This brings back the games, streaks and groups of the link's player.",
  gamesJoin: (count: number): string =>
    count === 0
      ? "That player's games will appear here."
      : `Your ${games(count)} here, with any results and groups, will join that history.`,
  betterStays: "Where both have finished the same puzzle, the better result is kept.",
  staysInStep: "From then on, what you play on one device shows on the others, by way of this site's server.",
  othersDrop: "Any other device that is linked to this one will need to be linked again.",
  strangersCode: "Go on only if the code is from your own device. A stranger's code hands them your history.",
  strangersLink: "Go on only if the link is your own. A stranger's link hands them your history.",
  link: "Link this device",
  recover: "Bring back my games",
  wrongCode: "That code is wrong, used or too old. Check it, or show a new one on the other device.",
  deadLink: "That link no longer works: its secret was changed, or nothing is stored under it.",
  tooMuch: "The two devices have too many games or groups to be joined.",
  linked: (count: number): string => `Linked! This device now has ${games(count)}.`,
  alreadyLinked: "This device was linked already.",
  shutOut: "This device has been unlinked. Its games are still here, and you can link it again in Settings.",
  playedBefore: "Played in your browser before? An installed app starts empty.",
  bringGames: "Bring my games",

  whyRecovery:
    "Your games live only in this browser. Safari clears them after a week away, and an app installed on an iPhone starts without them.",
  howRecovery:
    "A recovery link brings them back. To make one, your games are kept on this site's server, with no name or account.",
  makeLink: "Make my link",
  fileInstead: "Back up to a file instead",
  keepLink:
    "Keep this link somewhere safe, such as your notes. Opened in any browser, it brings back your games, streaks and groups.",
  linkMessage: "My Wordgrid recovery link. Keep it private.",
  linkIsSecret: "Do not share it: whoever has it can play as you.",
  beforeInstalling:
    "Installing Wordgrid on your home screen? Copy the link first, and paste it when the app asks.",

  stopOrShutOut: "Unlink, shut out or delete",
  undoings: {
    unlink: {
      action: "Unlink this device",
      question: "Unlink this device?",
      warning:
        "It keeps its games, and goes on as a new player. Your history and groups stay with your other devices and your recovery link.",
      yes: "Unlink",
      done: "This device is unlinked.",
    },
    changeSecret: {
      action: "Shut out a lost device",
      question: "Shut out every other device?",
      warning:
        "This changes the secret that your devices share, so your recovery link stops working too. This device keeps everything, and you can link the others again.",
      yes: "Change the secret",
      done: "Your secret is changed. Link your other devices again, and keep a new recovery link.",
    },
    deleteFromServer: {
      action: "Delete from the server",
      question: "Delete what the server holds?",
      warning:
        "Your synced games are deleted there, you leave your groups, and every device is unlinked. Each device keeps its own games. Your results stay in the standings, tied to nobody.",
      yes: "Delete",
      done: "The server no longer holds your games or groups.",
    },
  },
  eraseUnlinks:
    "All games, streaks and settings in this browser will be gone, and it will be unlinked. Your other devices and your recovery link keep working, as the server keeps its copy.",
  eraseLeavesGroups:
    "All games, streaks and settings in this browser will be gone. Your name will stay in your groups, but nobody can play under it again.",
  eraseAndLeave: "Also leave my groups",
  eraseLeavesNote:
    "A group of yours passes to another member. A backup brings back games, but not groups. To keep your place in them, cancel and make a recovery link first.",
  eraseOnServer: "Also delete my games and groups from the server",
  eraseOnServerNote: "Other devices are unlinked, and keep their own games.",
});
