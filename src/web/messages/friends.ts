/** Groups: the Friends page, and what other pages show of it. */
import type { CheatleResult } from "../../cheatle/rules.ts";
import type { GriddleResult } from "../../griddle/rules.ts";
import { ordinal } from "./challenge.ts";
import { counted, part, printSeconds } from "./locale.ts";

const people = counted({ one: "# person", other: "# people" });
const tries = counted({ one: "# try", other: "# tries" });
const hints = counted({ one: "# hint", other: "# hints" });

export const friendsText = part("friends", {
  pitchTitle: "A table for your family or friends",
  pitch:
    "Start a group and send its link. Everyone plays the day's puzzles, and the table shows who won the most stars.",
  whatIsShown:
    "There are no accounts. The group sees your nickname and your results in the daily puzzles, past ones too.",
  groupName: "Group name",
  exampleGroup: "Such as The Family",
  nickname: "Your nickname",
  missing: { name: "Give the group a name.", nickname: "Choose a nickname." },
  start: "Start a group",
  newGroup: "New group",
  yourGroups: "Your groups",
  haveInvitation: "I have an invitation",
  pasteInvitation: "Paste its link",
  openInvitation: "Open the invitation",
  notAnInvitation: "That is not an invitation's link. Copy all of it, and try again.",

  invitedTo: "You are invited to",
  joinPitch: (members: number): string =>
    `Play two word puzzles a day, and see how you did against ${members === 1 ? "whoever invited you" : `the ${people(members)} here`}.`,
  join: "Join",
  cannotJoin: "That invitation cannot be opened",
  deadInvitation:
    "It is cut short or has been replaced, or its group is gone. If you have joined already, the group is under Friends. If not, ask for a new link.",
  nicknameTaken:
    "Someone in the group has that nickname, or one that looks like it. Try adding an initial. If that is you on another device, link this one in Settings instead.",
  groupFull: (most: number): string => `This group is full: it has ${most} members.`,
  tooManyGroups: (most: number): string => `You are in ${most} groups, which is the most. Leave one first.`,
  notOwner: "Only the group's owner can do that.",
  gone: "That member or group is already gone.",
  tryOnceMore: "The group has just changed. Try once more.",
  tryAgain: "Try again",
  goOn: "Go to Friends",
  noLongerIn: (name: string): string => `You are no longer in ${name}.`,

  invite: "Invite",
  inviteTitle: "Invite people",
  invitation: "Invitation",
  anyoneCanJoin: "Anyone who has this link can join.",
  aloneSoFar: "It is just you so far. Send this link to the others, and they can join with a nickname.",
  inviteMessage: (name: string): string =>
    `Join ${name} on Wordgrid: two word puzzles a day, and our own table.`,

  tables: "Results",
  recentDays: ["Today", "Yesterday"],
  earlierDay: "Earlier day",
  laterDay: "Later day",
  outOfReach: "The group's table is out of reach just now.",
  mayBeStale: "The server is out of reach, so this may be out of date.",
  you: "you",
  andMore: (count: number): string => `and ${count} more`,
  briefs: {
    cheatle: ({ score, time, hints: used }: CheatleResult): string =>
      `Score ${score} · ${printSeconds(time / 1000)}${used > 0 ? ` · ${hints(used)}` : ""}`,
    griddle: (result: GriddleResult): string => tries(result.tries),
  },
  yetToPlay: "Yet to play:",
  finishToSee: "Finish it to see the words that they found.",
  pressAName: "Press a name to see their words, and to react.",
  onlyYou: (words: readonly string[], more: number): string =>
    `Only you found ${new Intl.ListFormat("en").format(more > 0 ? [...words, `${more} more`] : words)}`,
  uncover: (letters: number): string => `Show ${letters} letters`,
  onlyYouFound: "Only you found",
  onlyTheyFound: (name: string): string => `Only ${name} found`,
  alsoFound: "Others found these too",
  noWords: "No words this time.",
  react: "React",
  reactions: { applause: "Bravo", wow: "Wow", fire: "On fire", laugh: "Ha ha", hug: "Hug" },
  from: (reaction: string): string => `${reaction} from`,
  relaxedLeftOut:
    "Your game is relaxed. The table has only timed games, and shows words only to those in it.",
  unfinished: "You have begun. Your stars count once you finish or give up.",
  onItsWay: "Your result is kept, and will be sent when the server is in reach.",
  notSent: "Your result is not in this table yet.",
  sendIt: "Send it",
  postingOff: "Sending your results is turned off, so you are not in the table.",
  turnOn: "Turn it on",

  points: "Points",
  weeks: { this: "This week", last: "Last week" },
  member: "Member",
  total: "Total",
  leaders: (over: boolean, count: number): string =>
    over ? (count > 1 ? "Joint winners:" : "Winner:") : "In the lead:",
  noPoints: (over: boolean): string => (over ? "Nobody won a star." : "No stars yet."),
  pointsRule: (days: number): string =>
    `Every star is a point. A day has 5 in Cheatle and 2 in Griddle. Your best ${days} days count, so missing one or two is fine.`,
  anySize: "Any size of Griddle will do.",
  daysSize: "In Griddle, the day's size counts: 4, 4, 5, 5, 6, 6 and 7 from Monday.",
  whatCounts: "A game counts once it is finished, unless it is relaxed.",
  leadingThisWeek: "Leading this week:",
  seeTheWeek: "See this week's points",
  weekOutOfReach: "The points are out of reach just now.",
  wonLastWeek: "Won last week:",
  aheadLastWeek: "Ahead for last week:",
  notFinal: "This is final once Sunday has ended everywhere in the world.",

  groupSettings: "Group settings",
  save: "Save",
  saved: "Saved",
  members: counted({ one: "# member", other: "# members" }),
  owner: "owner",
  remove: "Remove",
  removeMember: (name: string): string => `Remove ${name}`,
  removing: (name: string): { title: string; text: string; yes: string } => ({
    title: `Remove ${name}?`,
    text: "They will see nothing more of the group. The invitation is replaced, so that the old link cannot bring them back.",
    yes: "Remove",
  }),
  replaceInvitation: "Replace the invitation",
  replacing: {
    title: "Replace the invitation?",
    text: "The old link stops working. Everyone here stays.",
    yes: "Replace",
  },
  invitationReplaced: "The old link no longer works. Invite has the new one.",
  leave: "Leave the group",
  leaving: {
    title: "Leave the group?",
    text: "Your results leave its tables. An invitation can bring you back.",
    yes: "Leave",
  },
  leavingOwner: (heir: string): string => `The group goes on, and ${heir} becomes its owner.`,
  leavingLast: "You are its last member, so the group will be deleted.",
  deleteGroup: "Delete the group",
  deleting: {
    title: "Delete the group?",
    text: "It will be gone for everyone. Nobody loses their own games.",
    yes: "Delete",
  },

  playedToday: "Played today:",
  nobodyYet: "None of your friends has played yet",
  seeTables: "Your friends' results",
  placeIn: (place: number, finishers: number, group: string): string =>
    `${ordinal(place)} of ${finishers} in ${group}`,
  wholeTable: "Open the group",
});
