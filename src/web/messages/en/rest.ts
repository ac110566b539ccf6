/** This English is fetched after a page can be played. It has a section for each feature. */

import type { CheatleResult } from "../../../cheatle/rules.ts";
import type { Tip } from "../../../cheatle/tip.ts";
import type { InputError } from "../../../core/input-error.ts";
import type { Goal, GriddleResult } from "../../../griddle/rules.ts";
import { withNames } from "../../../protocol/brand.ts";
import type { NameFault } from "../../../protocol/names.ts";
import type { Restored } from "../../../saves/backup.ts";
import { capital, type Frozen, printSeconds } from "../formats.ts";
import { NAMES } from "../names.ts";
import { counted, goals, tries, wordsBegin } from "./first.ts";

const players = counted({ one: "# player", other: "# players" });
const hints = counted({ one: "# hint", other: "# hints" });
const either = (some: readonly Goal[]): string => some.map((goal) => `the ${goals[goal]}`).join(" or ");
const both = (some: readonly Goal[]): string => some.map((goal) => goals[goal]).join(" and the ");
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const spelled = (count: number): string => NUMBERS[count] ?? `${count}`;
const tiles = (count: number): string => `${spelled(count)} ${count === 1 ? "tile" : "tiles"}`;
const topWords = (count: number): string => `${spelled(count)} top ${count === 1 ? "word" : "words"}`;
const others = counted({ one: "# other player", other: "# other players" });
const words = counted({ one: "# word", other: "# words" });

type TipTexts = {
  readonly [Kind in Tip["kind"]]: (
    tip: Extract<Tip, { kind: Kind }>,
    capitals: (letters: string) => string,
  ) => string;
};

const tips: TipTexts = {
  ending: ({ ending, words: count, top }, capitals) =>
    `Look for endings. ${capital(spelled(count))} common words here end in \u2011${capitals(ending)}` +
    `, including ${topWords(top)}, and none of yours did.`,
  tile: ({ tile, top }, capitals) =>
    `Build a word around each tile that you have not used yet. None of yours had the ${capitals(tile)}, and ${topWords(top)} did.`,
  growth: ({ top }) =>
    `When you find a word, see if it grows at either end. ${capital(topWords(top))} had one of yours inside.`,
  hints: ({ hints }) =>
    `You ended with ${spelled(hints)} hints unspent. Each uncovers a tile of a top word, and costs no points.`,
  length: ({ longest, shortestTop }) =>
    `When you find a word, see if it grows at either end. Yours had up to ${longest} letters, and every top word has ${shortestTop} or more.`,
};

const stars = counted({ one: "# star", other: "# stars" });
const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinal = (place: number): string =>
  place + (ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
const people = counted({ one: "# person", other: "# people" });
const games = counted({ one: "# game", other: "# games" });

export const text = {
  /** The lessons are given words from `cheatle/lesson-example.ts`, in capitals, which may be of another language. */
  lessons: {
    step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    next: "Next",
    done: "Got it",
    allRules: "All the rules",
    otherLetters: (letters: string): string =>
      `Type accents or leave them out, as you like. For ${letters}, type the plain letter or press the tile.`,

    cheatle: {
      link: (word: string): string =>
        `Link three or more touching tiles to make a word, diagonals too. Drag, tap or type ${word}.`,
      score: (word: string): string =>
        `A word scores the sum of its tiles, but only your best five count. The slots hide the five best on the board. Try ${word}.`,
      hint: "Other words help too: every 20 letters earn a hint. We played three more for you, so press a slot to use yours.",
      quTile: "QU is one tile.",
      rules: [
        "You have ten minutes. A word is three letters or more, along tiles that touch, with each tile used once.",
        "A word scores the sum of its tiles. Only your best five words count.",
        "The board's five best are its top words, and each earns a star. Find them all to win.",
        "Every 20 letters that you find earn a hint, which uncovers the next tile of a top word. Hints cost no points.",
        "Each star lifts your rank: Warming up, Speller, Sharp eye, Wordsmith, Mastermind and Perfect.",
        "The level, from 1 on Monday to 5 on Saturday, estimates how hard the five are to find. On a day with a theme, three or more of them fit it.",
      ],
    },

    griddle: {
      rules: [
        "Spell a word by picking one letter from each row, top to bottom.",
        "Each letter scores the number of the grid's common words that begin the same way up to it.",
        "One star is for a word with the highest score, and one for the lowest. Par is the tries that careful reasoning usually takes, and you have a few more.",
        "Each try leaves its counts on the grid. A dark count follows from the letters picked above it. A pale one is on another branch.",
        "A letter with a cross cannot lead to the goal that you are aiming for, going by the counts so far and the letters picked above it. Press it for the reason, or press the other goal to aim for that. Settings can turn these marks off.",
        "A real word that is not among the counted ones is a bonus. Like a word that is refused, it uses no try.",
      ],
    },
  },

  /** These words follow a game: its result, its answers, sharing and the standings. */
  ending: {
    views: "After the game",
    tabs: {
      result: "Result",
      review: "Review",
      answers: "Answers",
      friends: "Friends",
      standings: "Standings",
    },
    showAnswers: "Show answers",
    revealing: {
      title: "Show the answers?",
      text: "There are still words to find. Once you have seen them, you cannot look for them.",
      no: "Not yet",
    },
    foundLater: "Found after the end",
    restFoundLater: "You found the rest after the end.",
    foundMark: "found",
    foundLaterMark: "found after the end",
    nextGame: (title: string): string => `Play ${title}`,
    another: "Play another",
    again: "Play again",

    cheatle: {
      /** A rank goes by the number of top words found. */
      ranks: ["Warming up", "Speller", "Sharp eye", "Wordsmith", "Mastermind"],
      perfect: "Perfect",
      themeWon: "Theme cracked!",
      wholeTheme: (count: number): string =>
        count > 1
          ? `You found all ${spelled(count)} words on the theme.`
          : "You found the word on the theme.",
      won: (maximum: number): string => `${maximum} of ${maximum} points. Nobody could score more.`,
      summary: (stars: number, outOf: number, score: number, maximum: number): string =>
        `${stars} of ${outOf} top words, and ${score} of ${maximum} points.`,
      tiedLeft: "The other top words only tie with yours.",
      timeRanOut: "Time ran out.",
      time: "Time",
      relaxedTime: "Time, relaxed",
      hints: "Hints",
      words: "Words",
      keepLooking: "Keep looking",
      bestFive: "Your best five make your score",
      allWords: "All your words",
      hiddenWord: (length: number, value: number): string => `${length} letters, ${value} points`,
      commonWords: counted({ one: "# more common word", other: "# more common words" }),
      otherWords: counted({ one: "# less common word", other: "# less common words" }),
      shareScore: (rank: string, score: number, maximum: number): string => `${rank}, ${score} of ${maximum}`,
      sharePace: (time: string, used: number, relaxed: boolean): string =>
        `${time} · ${hints(used)}${relaxed ? " · relaxed" : ""}`,
    },

    griddle: {
      /** A headline goes by the number of stars. */
      headlines: ["Not this time", "One of two", "Both found!"],
      /** An old game that has given up its moves has no names. */
      won: (names: readonly string[], used: number): string =>
        `You found ${names.join(" and ") || "both"} in ${tries(used)}.`,
      outOfTries: "Out of tries.",
      stopped: (used: number): string =>
        used === 0 ? "You stopped before your first try." : `You stopped after ${tries(used)}.`,
      foundOne: (goal: Goal): string => `You found the ${goals[goal]} score.`,
      goalName: (goal: Goal): string => `The ${goals[goal]}`,
      tries: "Tries",
      outOf: (used: number, allowed: number): string => `${used} of ${allowed}`,
      par: "Par",
      /** A win took this many tries more than par. */
      againstPar: (over: number): string =>
        over === 0 ? "on par" : `${Math.abs(over)} ${over < 0 ? "under" : "over"} par`,
      parMeans: (par: number): string => `Careful reasoning usually takes ${par} tries, which is par.`,
      bonusWords: "Bonus words",
      keepLooking: "Keep trying",
      yourTries: "Your tries, and how each added up",
      allWords: counted({ one: "The # common word", other: "All # common words" }),
      treeKey: "A thicker branch holds more words. Yours are filled in. Press a word for its meaning.",
      byBranch: "The words, by branch",
      uncounted: counted({ one: "# bonus word, in no count", other: "# bonus words, in no count" }),
      /** An outcome goes by the number of stars. */
      shareOutcomes: ["Missed both targets", "Hit one target", "Hit both targets"],
      shareScore: (outcome: string, used: number, allowed: number): string =>
        `${outcome} in ${used} of ${allowed} tries`,
      gaveUp: "Gave up",
      shareHit: (goal: Goal): string => `${goals[goal]}!`,
    },

    lookUp: "Look it up on Wiktionary",
    partsOfSpeech: {
      noun: "noun",
      verb: "verb",
      adjective: "adjective",
      adverb: "adverb",
      pronoun: "pronoun",
      determiner: "determiner",
      preposition: "preposition",
      conjunction: "conjunction",
      interjection: "interjection",
    },

    share: "Share",
    copyToShare: "Copy to share",
    copied: "Copied. Paste it to a friend.",
    copyByHand: "Copy this to share it",
    textToShare: "Text to share",
    practice: "practice",
    ownBoard: "own board",
    sharedBoard: (board: string): string => `Board: ${board}`,

    willSendLater: "The standings are out of reach. Your result is kept, and will be sent later.",
    otherBoard:
      "The standings are for another board than the one that you played, so your result is not among them.",
    noStandings: "The standings are out of reach just now.",
    playersSoFar: (count: number): string =>
      count === 0 ? "Nobody has finished yet." : `${players(count)} so far.`,
    relaxedLeftOut: "A relaxed game is not among them.",
    notYetAmong: "Your result is kept, and will be sent later.",
    postingOff: "Sending your results is turned off.",
    first: "You are the first player to finish. Come back later to compare.",
    inGoodCompany: (count: number): string => `You are one of ${players(count)} so far.`,
    aheadOfAll: (count: number): string => `${players(count)} so far, and you are in the lead!`,
    aheadOfSome: (count: number, beaten: number): string =>
      `${players(count)} so far, and you are ahead of ${beaten}.`,
    aheadOfShare: (count: number, percent: number): string =>
      `${players(count)} so far. You did better than ${percent}% of the others.`,
    everyone: "How everyone did",
    foundBy: (count: number): string => `Found by, out of ${count}`,
    startATable: "Start a table for your family or friends",

    offers: {
      streak: (days: number, title: string): string =>
        `Keep your ${days}-day streak in ${title} safe: browsers can clear their storage.`,
      install: (): string => "Adding this to your home screen? The app starts without your games.",
      games: (count: number): string =>
        `Your ${count} games live only in this browser, which may clear them.`,
    },
    notNow: "Not now",
    backUp: "Back up",
    recoveryLink: "Recovery link",
    notCounted: (title: string, day: string): string =>
      `Your ${title} of ${day} was played on another board than this site has, so it is not in the standings. It stays in your history.`,
    starsBar: stars,
    wonBar: (used: number): string => `Won in ${used}`,
    scoreBar: (least: number, most: number): string =>
      least === most ? `${most} points` : `${least}–${most} points`,
    you: "you",
    ownDaily:
      "This day's puzzle has changed since you began. Your game counts in your streak, but not in the standings.",
    openSitesDaily: "Play the new board",
  },

  /** The coach has reviews, and Griddle's marks and nudges. It is given words in capitals. */
  coach: {
    logShed: "This game's moves were cleared to make room for newer games. Its result is safe.",
    foundBy: (count: number, among: number): string =>
      among === 1
        ? `The one other player ${count ? "found" : "did not find"} it`
        : `Found by ${count || "none"} of ${others(among)}`,
    othersChart: (among: number, sampled: boolean): string =>
      `How many others found each, out of ${sampled ? "a sample of " : ""}${among}`,

    cheatle: {
      noWords:
        "No words this time, so there is nothing to go over. Short ones are a good way in: they earn hints.",
      perfect: "Nothing got away.",
      tip: "For next time",
      tips,

      nearMisses: "Near misses",
      youHad: (word: string): string => `You had ${word}.`,
      /** This phrase stands for a word that the player has not asked to see. */
      unnamed: (more: number, top: boolean): string =>
        `${more > 0 || top ? "A" : "Another"} ${top ? "top " : ""}word${more > 0 ? ` worth ${more} more` : ""}`,
      wentOn: (word: string, count: number): string => `${word} was ${tiles(count)} on.`,
      beganEarlier: (word: string, count: number): string => `${word} began ${tiles(count)} earlier.`,
      heldIt: (word: string): string => `${word} was built around it.`,
      layInside: (word: string): string => `${word} was inside it.`,
      sharedPath: (word: string, count: number): string => `${word} shared ${spelled(count)} of its tiles.`,
      topWord: "Top word",
      foundLater: "You found it after the end",
      pathOf: (word: string): string => `The path of ${word}`,
      namedLater: "They stay unnamed until you show the answers.",

      timeline: "How your score grew",
      chart: (score: number, reached: string, tops: readonly string[], hints: readonly string[]): string =>
        `Your score reached ${score} at ${reached}.` +
        (tops.length > 0 ? ` Top words came at ${tops.join(", ")}.` : "") +
        (hints.length > 0 ? ` Hints were used at ${hints.join(", ")}.` : ""),
      maximum: (score: number): string => `Maximum ${score}`,
      hint: "Hint",
      drySpell: "Dry spell",
      drySpellWas: (from: string, to: string): string => `Your longest dry spell ran from ${from} to ${to}.`,
      slowStart: (at: string): string => `Your longest wait was for the first word, at ${at}.`,
      dryToTheEnd: (from: string): string => `Your longest dry spell ran from ${from} to the end.`,
      brokenByTop: "A top word ended it.",

      maps: "Where you looked",
      yourTiles: "Your words",
      topTiles: "The top words",
      map: (name: string, most: readonly string[], never: readonly string[]): string =>
        `${name}. Used most: ${most.join(", ") || "none"}. Not used: ${never.join(", ") || "none"}.`,
      mapKey: "A fuller tile was used more.",
      blindSpots: (count: number): string =>
        count === 0
          ? "You reached every tile that the top words need."
          : `The top words need ${tiles(count)} that you did not reach, ringed here.`,
    },

    griddle: {
      noTries:
        "No tries this time, so there is nothing to go over. Any word makes a good opener: its counts show where to look next.",
      quickWin: "Both stars, before the counts had much to say. Instinct, luck, or some of each.",
      /** A remark on a win goes by the number of stars that the counts pointed to. */
      wins: [
        "Both stars came before the counts pointed to them. Good instincts.",
        "One star by following the counts, and one by instinct.",
        "You followed the counts to both stars.",
      ],
      flawless: "Reasoned all the way: you followed the counts to both stars, and no try was wasted.",
      noneWasted: "No try was wasted: each had a chance of a star.",
      shortGame: "A short game. The counts say more with each try.",
      someLive: (live: number, all: number): string =>
        `${capital(spelled(live))} of your ${spelled(all)} tries had a chance of a star.`,
      wasted: (count: number): string =>
        `By the counts, ${spelled(count)} of your tries could not have won a star.`,
      toPar: (used: number, toPar: string): string => `You won in ${tries(used)}: ${toPar}.`,
      neverTried: {
        high: "After your opener, no try could have been the highest. It lies under a first letter that many words share.",
        low: "After your opener, no try could have been the lowest. Next time, spend one on a first letter that looks rare.",
      },
      nudgeOffer: "To find the rest, press Keep trying under Result. It can nudge you a letter at a time.",
      marksAreOn: "In play, a cross on a letter warns of that.",
      marksAreOff: "Settings can mark such letters as you play.",

      verdicts: { shot: "Fair shot", probe: "Useful probe", "ruled-out": "Ruled out" },
      wellReasoned: "Well reasoned",
      luckyFind: "Lucky find",
      opener: "An opener, with no counts to go on.",
      newGround: "New ground.",
      couldHaveBeen: (aims: readonly Goal[]): string => `It could have been ${either(aims)}.`,
      followed: (hits: readonly Goal[], beginning: string): string =>
        `The ${both(hits)}, found by following the counts under ${beginning}.`,
      narrowed: (hits: readonly Goal[], left: number): string =>
        `The ${both(hits)}, once the counts had cut the field to ${words(left)}.`,
      unforeseen: (hits: readonly Goal[]): string => `The ${both(hits)}, before the counts pointed there.`,
      wasRuledOut: (least: number, most: number, open: readonly Goal[]): string =>
        `Earlier counts put it at ${least === most ? least : `${least} to ${most}`}, so it could not be ${either(open)}.`,
      showed: (count: number, beginning: string): string =>
        `It showed that ${count === 1 ? "no other word begins" : wordsBegin(count)} with ${beginning}.`,
      running: (goal: Goal): string => `Could still be ${goals[goal]}`,
      words,
      yourWords: "All your words",
    },

    marks: {
      ruledOut: (goal: Goal): string => `ruled out for the ${goals[goal]}`,
      noneLeft: (beginning: string, parent: string): string =>
        `Every word${parent && ` under ${parent}`} is accounted for, so none begins with ${beginning}.`,
      scores: (word: string, score: number, goal: Goal, wanted: number): string =>
        `${word} scores ${score}, and the ${goals[goal]} is ${wanted}.`,
      onlyWord: (beginning: string, word: string, score: number, wanted: number): string =>
        `Only ${word} begins with ${beginning}, and it scores ${score}, not ${wanted}.`,
      tooFew: (beginning: string, count: number, exact: boolean, most: number, high: number): string =>
        `${exact ? "Only" : "At most"} ${wordsBegin(count)} with ${beginning}, so ${count === 1 ? "it cannot" : "none can"} beat ${most}, short of ${high}.`,
      tooMany: (beginning: string, count: number, least: number, low: number): string =>
        `${wordsBegin(count)} with ${beginning}, so each scores at least ${least}, and the lowest is ${low}.`,
      tooCostly: (beginning: string, least: number, low: number): string =>
        `By the counts so far, ${beginning} leads to at least ${least}, and the lowest is ${low}.`,
    },
    /** Until a first win, the answer to a try goes on to say where to look next. */
    leads: {
      keep: (beginning: string, more: number): string =>
        `Try ${beginning} with a new letter after it: ${more === 1 ? "1 word fits" : `${more} words fit`}.`,
      high: (letter: string, count: number): string =>
        `Only ${wordsBegin(count)} with ${letter}: try another first letter.`,
      low: (letter: string, count: number): string =>
        `${wordsBegin(count)} with ${letter}, but not the lowest: try a rare first letter.`,
    },
    stuck: "Stuck?",
    spareWord: (beginning: string, isWhole: boolean): string =>
      `${isWhole ? `${beginning} is a word` : `A word begins with ${beginning}`}. Trying it wins no star, but shows its counts.`,

    nudge: "Nudge",
    nudged: (goal: Goal, beginning: string, last: boolean): string =>
      `A word with the ${goals[goal]} score begins with ${beginning}.${last ? " The last letter is yours." : ""}`,
  },

  /** Challenges have words before the game, after it, and in what is sent. */
  challenges: {
    challenge: "Challenge",
    /** This phrase stands for a name that was not given. */
    someone: "your friend",
    from: (name: string, others: number): string =>
      others > 0 ? `${name} and ${others} more` : `${name}'s challenge`,
    scores: {
      cheatle: ({ score, time, relaxed }: CheatleResult): string =>
        `${score} in ${printSeconds(time / 1000)}${relaxed ? ", relaxed" : ""}`,
      griddle: (result: GriddleResult): string =>
        stars(result.stars) + (result.tries > 0 ? ` in ${tries(result.tries)}` : ""),
    },
    beat: (score: string): string => `Beat ${score}`,
    invitation: (name: string, score: string): string => `Beat ${name}'s ${score}`,
    unreadable: "The challenge in this link could not be read, but you can still play.",

    verdicts: {
      won: (name: string): string => `You beat ${name}!`,
      lost: (name: string): string => `${name} wins this one`,
      tied: (name: string): string => `A tie with ${name}`,
    },
    placeAmong: (place: number, players: number, shared: boolean): string =>
      `You are ${shared ? "joint " : ""}${ordinal(place)} of ${players}${place === 1 ? "!" : ""}`,
    measures: { score: "Score", hints: "Hints", time: "Time", stars: "Stars", tries: "Tries" },
    tieBreaks: {
      hints: "The scores are level, so fewer hints wins.",
      time: "Scores and hints are level, so the quicker game wins.",
      tries: "The stars are level, so fewer tries wins.",
    },
    you: "You",
    relaxed: "Relaxed",
    ranking: "Everyone, best first",
    listed: { cheatle: "Best words", griddle: "Each try" },
    hiddenWord: counted({ one: "# letter", other: "# letters" }),
    goalMark: "earns a star",
    stillHidden: "Words that you have not found stay hidden until you show the answers.",
    inCommon: (count: number): string =>
      count === 0 ? "You have no word in common." : `You have ${words(count)} in common.`,
    noWords: "A game that is very old keeps its result, but not its words.",

    reply: "Send your reply",
    copyReply: "Copy your reply",
    replies: {
      won: (name: string): string => (name ? `I beat you, ${name}!` : "I beat you!"),
      lost: (name: string): string => (name ? `You win this one, ${name}!` : "You win this one!"),
      tied: (name: string): string => (name ? `It's a tie, ${name}!` : "It's a tie!"),
    },

    yourName: "Your name, if you like",
    nameNote: "When you share a result, friends see it beside the score to beat.",
    nameFaults: {
      empty: () => "A name needs a letter, a number or a symbol.",
      "too-long": (longest) => `A name can have ${longest} characters at most.`,
      "hidden-character": () => "That name has a hidden character. Try typing it afresh.",
    } as Readonly<Record<NameFault, (longest: number) => string>>,
    dare: (name: string): string => `Can you beat ${name || "me"} at this word game?`,
    shareDay: "Share your day",
    copied: "Copied",
    dayLines: {
      cheatle: ({ score, maxScore, time, relaxed }: CheatleResult): string =>
        `${score} of ${maxScore} in ${printSeconds(time / 1000)}${relaxed ? ", relaxed" : ""}`,
      griddle: (result: GriddleResult): string => `in ${tries(result.tries)}`,
    },

    code: (code: string): string => `Challenge code: ${code}`,
    pasteLabel: "Paste what a friend sent you",
    pasteNote: "Their game then appears here, beside yours.",
    pasteFailed: "That has no new challenge from a friend for this puzzle.",
  },

  /** These words are for the Friends page, and for what other pages show of a group. */
  groups: {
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
      `Join ${name} on ${NAMES.site}: two word puzzles a day, and our own table.`,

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
    firstCounts: "You played this one twice. The first result to be sent is the one that counts here.",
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
      `Every star is a point. A day has 5 in ${NAMES.cheatle} and 2 in ${NAMES.griddle}. Your best ${days} days count, so missing one or two is fine.`,
    anySize: `Any size of ${NAMES.griddle} will do.`,
    daysSize: `In ${NAMES.griddle}, the day's size counts: 4, 4, 5, 5, 6, 6 and 7 from Monday.`,
    whatCounts: "A game counts once it is finished, unless it is relaxed.",
    leadingThisWeek: "Leading this week:",
    seeTheWeek: "See this week's points",
    weekOutOfReach: "The points are out of reach just now.",
    wonLastWeek: "Won last week:",
    aheadLastWeek: "Ahead for last week:",
    notFinal: "This is final once Sunday has ended everywhere in the world.",
    formerMember: "a former member",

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
  },

  /** These words are for keeping one history on several devices, and for keeping it safe. */
  sync: {
    titles: { showCode: "Use on another device", enterCode: "Link this device", recovery: "Recovery link" },
    working: "One moment…",
    done: "Done",
    next: "Next",
    unreachable: "The server cannot be reached just now. Check your connection, and try again.",
    tooOften: "There have been too many tries from this device or its network. Try again in a few minutes.",
    copyLink: "Copy link",
    sendLink: "Send link",
    copied: "Copied.",
    copyByHand: "The link is selected. Copy it from there.",
    qrCode: "QR code",
    onlyThisComputer:
      "This address opens only on this computer. For a phone, start the server with --host 0.0.0.0, and open it at the computer's network address.",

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
    betterStays:
      "Where both have played the same puzzle, the game with more stars is kept. In standings and groups, the first result counts.",
    staysInStep:
      "From then on, what you play on one device shows on the others, by way of this site's server.",
    strangersCode:
      "Go on only if the code is from your own device. A stranger's code hands them your history.",
    strangersLink: "Go on only if the link is your own. A stranger's link hands them your history.",
    link: "Link this device",
    recover: "Bring back my games",
    wrongCode: "That code is wrong, used or too old. Check it, or show a new one on the other device.",
    deadLink: "That link no longer works: its secret was changed, or nothing is stored under it.",
    tooMuch: "The two devices have too many games or groups to be joined.",
    linked: (count: number): string => `Linked! This device now has ${games(count)}.`,
    alreadyLinked: "This device was linked already.",
    shutOut:
      "This device has been unlinked. Its games are still here, and you can link it again in Settings.",
    playedBefore: "Played in your browser before? An installed app starts empty.",
    bringingBack: "Bringing back your games…",
    bringGames: "Bring my games",

    whyRecovery:
      "A browser can lose its storage and its cookies, a phone can be lost, and an app installed on an iPhone starts empty.",
    howRecovery:
      "A recovery link brings your games back. To make one, all of them are kept on this site's server, with no name or account.",
    makeLink: "Make my link",
    fileInstead: "Back up to a file instead",
    keepLink:
      "Keep this link somewhere safe, such as your notes. Opened in any browser, it brings back your games, streaks and groups.",
    linkMessage: `My ${NAMES.site} recovery link. Keep it private.`,
    linkIsSecret: "Do not share it: whoever has it can play as you.",
    beforeInstalling: `Installing ${NAMES.site} on your home screen? Copy the link first, and paste it when the app asks.`,

    stopOrShutOut: "Unlink or shut out",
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
          "Your games and posted results are deleted there, you leave your groups, and every device is unlinked. Each device keeps its own games. Games that you play from now on are sent again, unless you turn that off.",
        yes: "Delete",
        done: "The server no longer holds your games, results or groups.",
      },
    },
    eraseUnlinks:
      "All games, streaks, word lists and settings in this browser will be gone, and it will be unlinked. Your other devices and your recovery link keep working, as the server keeps its copy.",
    eraseStrands:
      "All games, streaks, word lists and settings in this browser will be gone. The server will keep your games, your results and your name in any groups, but nobody will be able to use or delete them.",
    eraseLeavesNote:
      "A group of yours passes to another member. A backup brings back games, but not groups. To keep your place in them, cancel and make a recovery link first.",
    eraseOnServer: "Also delete my games, results and groups from the server",
    eraseOnServerNote: "Other devices are unlinked, and keep their own games.",
    notYetSent: (names: readonly string[]): string =>
      `Not yet sent to the server, and lost if you erase now: ${names.join(", ") || "a result"}.`,
    eraseHereOnly: "To erase only this browser, untick the box.",
  },

  /** These words are for playing a puzzle that a player made. */
  made: {
    byAPlayer: "A player made this puzzle",
    boardOf: (number: number, count: number): string => `Board ${number} of ${count}`,
    find: counted({ one: "Find the hidden word", other: "Find the # hidden words" }),
    hintsNote: "Any other word earns hints.",
    bank: "Word bank",
    wordsFound: (found: number, outOf: number): string => `${found} of ${outOf} words found.`,
    allFound: "You found them all!",
    boardDone: "Board complete!",
    notYet: "Some are still hidden",
    messageWaits: "Find every word to read the maker's message.",
    messageNeedsReplay: "Play again and find every word to read the maker's message.",
    messageOnOtherBoard: "The maker's message shows once every board is complete.",
    againWarning: "The maker's message stays hidden until you have found every word again.",
    keepResult: "Keep my result",
    nextBoard: "Next board",
    backToBoard: (number: number): string => `Back to board ${number}`,
    moreToFind: (count: number): string => `${count} more`,
    makeYourOwn: "Make your own",
    noSuchBoard: "its link names a board that the puzzle does not have",
  },

  /** These words are for making a puzzle from one's own words, and for its printed sheets. */
  maker: {
    lead: `Turn names, spelling words or private jokes into your own ${NAMES.cheatle}, and send it as a link.`,
    words: "Your words",
    wordsNote: (most: number): string =>
      `Type or paste up to ${most}, a line each or with commas. A clue may follow a colon, or be a second column.`,
    exampleWords: "Margaret\nBirthday\nCake",
    title: "Title",
    exampleTitle: "Margaret turns 80",
    message: "Message for the end",
    exampleMessage: "Shown when every word is found",
    tooMuchText: (most: number): string => `Only the first ${most} characters are used.`,
    listTooLong: (most: number): string =>
      `This is over ${most} characters. Keep only the words that you need.`,
    linkNotOpened: (cause: string): string => `That puzzle cannot be opened: ${cause}.`,
    language: "Language of the words",
    clueFor: (word: string): string => `Clue for ${word}`,
    clock: "Minutes for each board",
    noClock: "No limit",
    bank: "Show a word bank",
    bankNote: "Players see the words to look for, on screen and on paper.",
    second: "Read the second part of each line as",
    seconds: { clues: "A clue", words: "More words" },
    heading: (typed: string): string => `“${typed}” is read as a heading.`,
    makeItAWord: "Make it a word",
    rows: "Words and clues",
    wordColumn: "Word",
    clueColumn: "Clue, if you like",
    wordNumber: (number: number): string => `Word ${number}`,
    takeOut: (word: string): string => `Take out ${word}`,
    articleShown: (typed: string, word: string): string =>
      `Articles are shown and not traced: for “${typed}”, players find ${word}.`,

    leftOut: counted({
      one: "# word is left out. Its row says why.",
      other: "# words are left out. Their rows say why.",
    }),
    /** Each problem is given the word as it was typed. */
    problems: {
      "too-short": (typed: string): string => `“${typed}” is too short. A word needs 3 letters.`,
      "too-long": (typed: string): string => `“${typed}” is too long. A word may have 16 letters.`,
      "lone-q": (typed: string): string => `“${typed}” has a Q with no U after it, and the tile is QU.`,
      digit: (typed: string): string => `“${typed}” has a digit. Spell the number out.`,
      "not-a-letter": (typed: string, character: string): string =>
        `“${typed}” has ${character}, which is on no tile.`,
      repeat: (typed: string): string => `“${typed}” is in the list already.`,
      "same-tiles": (typed: string): string => `“${typed}” has the same tiles as an earlier word.`,
      "too-many": (typed: string): string => `“${typed}” is past the limit of 30 words.`,
    },
    moreProblems: (count: number): string => `And ${count} more.`,

    preview: "Your puzzle",
    empty: "Your board will appear here as you type.",
    searching: "Looking for a board…",
    summary: (count: number, boards: number): string =>
      boards === 1 ? `${words(count)} on one board` : `${words(count)} on ${boards} boards, played in turn`,
    boards: "Boards",
    boardNumber: (number: number): string => `Board ${number}`,
    pressAWord: "Press a word to see its path.",
    another: "Another layout",
    tryAgain: "Try again",

    send: "Send it",
    link: "Link to your puzzle",
    linkNote:
      "The link holds the whole puzzle, and nothing is stored on a server. If you change anything, send the new link.",
    invitation: (title: string): string =>
      title ? `I made you a word puzzle: ${title}` : "I made you a word puzzle.",
    noAddress: `This copy of ${NAMES.site} has no public address, so a link opens only here. You can still play the puzzle, or print it.`,
    play: "Try it",
    qrCode: "QR code",
    tooLongForQr: "This puzzle is too long for a QR code. Shorten its message or clues, or send the link.",
    print: "Print",
    room: "Play it in a room",
    startOver: "Start over",
    yourLists: (count: number): string => `Your lists (${count})`,
    listsNote:
      "Each list is kept in this browser as you type, under its title, and goes into backups. Start over begins a new one.",
    deleteList: (name: string): string => `Delete “${name}”`,
    deleteNote: "Links that you have sent keep working.",
    delete: "Delete",
    keep: "Keep it",

    untitled: "A word puzzle",
    sheetRules:
      "Find each word by joining tiles that touch, across, down or diagonally. Use a tile only once in a word.",
    sheetName: "Name",
    answers: (title: string): string => `${title}: answers`,
  },

  /** These words are for rooms, on the big screen and on each player's phone. A player reads "host" for the room's leader. */
  rooms: {
    players,
    points: counted({ one: "# point", other: "# points" }),
    stars: counted({ one: "# star", other: "# stars" }),
    minutes: counted({ one: "# min", other: "# min" }),
    you: "you",
    hasLeft: "left",

    pitch: "One board, everyone at once. For a class, a party or just two.",
    joinTitle: "Join a room",
    joinRoom: (code: string): string => `Join room ${code}`,
    code: "Room code",
    join: "Join",
    willBeNamed: "This room will give you a name.",
    whatIsShown:
      "There are no accounts. The room sees your nickname and your words, and is deleted after a day.",
    notACode: (length: number): string =>
      `A code has ${length} letters and digits. Check it against the host's screen.`,
    noSuchRoom: "No open room has that code. Check it against the host's screen.",
    backTo: (code: string): string => `Back to room ${code}`,
    playIn: (code: string): string => `Play it in room ${code}`,
    newRoomInstead: "Open a new room instead",
    otherRoom: "Join or host another room",
    noLongerIn: "You are no longer in this room. The host has closed it, or removed you.",

    openTitle: "Host a room",
    game: "Game",
    ownWords: "Own words",
    length: "Length of a round",
    madeLink: "Link to your puzzle",
    otherMadeLink: "Link to another puzzle, if you want to change it",
    madeNote: "Each of its boards is one round.",
    madeBoards: counted({
      one: "It has one board, for one round.",
      other: "It has # boards, one for each round.",
    }),
    notAMadeLink: "Paste the whole link of a puzzle that you have made.",
    makeOne: "Make a puzzle from your own words",
    open: "Open the room",

    refusals: {
      "nickname-taken": "Someone here has that nickname, or one that looks like it. Try adding an initial.",
      rude: "That nickname could be read as rude, so please try another. If it is your real name, sorry! Your initials will do.",
      "room-full": "This room is full.",
      locked: "The host has locked this room. Ask them to unlock it.",
      removed: "The host has removed you from this room.",
      "round-running": "A round has already begun.",
      "too-many-rounds": "This room has had all its rounds. Open a new one to play on.",
      "too-many-rooms": "You or your network have too many open rooms. Close one, or try again tomorrow.",
      "too-many-guesses":
        "Too many wrong codes have come from this device or its network. Try again in ten minutes.",
      "no-language": "That puzzle's language cannot be played in this room.",
      "no-puzzle": "This site's word list makes no such puzzle. Choose another game or size.",
    },

    scanOrGoTo: "Scan the code, or go to",
    andEnter: "and enter",
    joinLink: "Link to the room",
    joinMessage: `Play a round of ${NAMES.site} with me.`,
    unreachableTitle: "Phones cannot reach this room yet",
    unreachable: "This address works only on this computer. Stop the server, and start it like this:",
    thenReload:
      "Then reload this page. The room will still be here, with a code for phones on the same Wi-Fi.",
    sameNetwork: "Phones must be on the same network as this computer.",
    waitingForPlayers: "Waiting for players…",
    isLocked: "The room is locked",
    playToo: "Play too",
    areYouPlaying: "Are you playing too?",
    startWithoutMe: "No, start without me",
    start: "Start",
    nextRound: "Next round",
    needsAPlayer: "Wait for someone to join, or press Play too.",

    youAreIn: (nickname: string): string => `You're in, ${nickname}!`,
    waitingForLeader: "The host will start the round.",
    leaderAway: "The host is away, so anyone can start the round.",
    leave: "Leave the room",
    leaveNow: "Leave the room?",
    mayComeBack: "You can join again with its code.",
    resultsStay: "The rounds that you played stay in its results.",

    settings: "Room settings",
    fullScreen: "Full screen",
    lock: "Lock the room",
    lockNote: "Nobody new can join. Those who are in can still come back.",
    friendlyNames: "Hand out friendly names",
    friendlyNote: "Whoever joins gets a name like Brave Otter, and types none.",
    rename: (nickname: string): string => `Rename ${nickname}`,
    undoRename: (nickname: string): string => `Give ${nickname} their old name back`,
    renamed: (nickname: string): string => `The host has changed your name to ${nickname}.`,
    changeGame: "Change game",
    save: "Save",
    cancel: "Cancel",
    remove: "Remove",
    removePlayer: (nickname: string): string => `Remove ${nickname}`,
    removeNow: "Remove this player?",
    removeWarning: (nickname: string): string =>
      `${nickname} loses their words and points, and cannot join again from that browser unless you allow it in Room settings. Lock the room to keep other browsers out too.`,
    readmit: counted({
      one: "Let the removed player join again",
      other: "Let the # removed players join again",
    }),
    endRound: "End the round",
    endNow: "End the round now?",
    endWarning: "It ends for everyone, with the scores as they stand.",
    download: "Download results",
    close: "Close the room",
    closeNow: "Close the room?",
    closeWarning: "Its nicknames and results are deleted for everyone. Download them first if you need them.",

    round: (number: number): string => `Round ${number}`,
    comingNext: (round: string): string => `Next: ${round}`,
    boardOf: (board: number, boards: number): string => `Board ${board} of ${boards}`,
    getReady: "Get ready!",
    aims: {
      cheatle: "Find the five best words",
      griddle: "Find the highest and the lowest word",
      made: "Find the hidden words",
    },
    scores: "Scores",
    clues: "Clues",
    bank: "Word bank",
    andMore: (count: number): string => `and ${count} more`,
    doneSoFar: (done: number, all: number): string => `${done} of ${all} done`,
    done: "Done",
    placeAmong: (place: number, all: number): string => `Place ${place} of ${all}`,
    versus: "vs",
    sent: "Saved",
    sending: "Saving…",
    offline: "Offline. Reconnecting…",
    notSent: "No internet. Not saved yet",
    tooLate: counted({
      one: "One of your words reached the server after the end, so it did not count.",
      other: "# of your words reached the server after the end, so they did not count.",
    }),
    leftBehind: counted({
      one: "One of your words from an earlier round arrived too late to count.",
      other: "# of your words from an earlier round arrived too late to count.",
    }),
    finishWarning: "Your score for this round will stand as it is.",
    youAreDone: "You're done!",
    foundThemAll: "You found them all!",
    othersPlaying: "The round ends when everyone is done, or time is up.",
    cannotLoad: "The words could not be loaded. Check your connection.",
    needsUpdate: "This page is out of date for this room. Reload it, and you will keep your seat.",
    tryAgain: "Try again",

    roundOver: "The round is over!",
    topWord: (place: number, all: number): string => `Top word ${place} of ${all}`,
    griddleGoals: { high: "The highest word", low: "The lowest word" },
    goalScoring: (goal: string, score: number): string => `${goal}: ${score}`,
    starEarns: "A star earns 20 points",
    foundBy: counted({ one: "Found by one player", other: "Found by # players" }),
    foundByAll: "Everyone found it!",
    foundByNobody: "Nobody found it!",
    onlyOne: "Only one player found…",
    skip: "Skip to the scores",
    replay: "Watch again",
    wins: (nickname: string): string => `${nickname} wins the round!`,
    leads: (nickname: string): string => `${nickname} is in the lead!`,
    tied: "It's a tie!",
    soonerWins: "Of equal scores, the one reached sooner is ahead.",
    scoring: {
      cheatle: "Your five best words make your score.",
      griddle: "20 points for each star and, with both, 2 for each try left.",
      made: "Only the hidden words score.",
    },
    nobodyScored: "Nobody scored this time",
    podium: "Podium",
    thisRound: "This round",
    allRounds: "All rounds",
    total: "Total",
    place: "Place",
    player: "Player",
    missedWords: "Missed words",
    foundByOf: (count: number, all: number): string => `Found by ${count} of ${all}`,
    words: "Words",
    backToScores: "Back to the scores",
    whoFound: "Who found what",
    showGrid: "Show who found what",
    hideGrid: "Hide names",
    gridNote: "Shows names. Best kept off the big screen.",
    found: "Found",
    notFound: "Not found",
  },

  /** These words are for the panels: practice, the archive, statistics, own boards, settings and about. */
  panels: {
    game: "Game",
    size: `${NAMES.griddle}'s size`,
    allSizes: "All",

    newBoard: (title: string): string => `New ${title}`,
    recent: "Recent boards",
    noRecent: "Practice games and boards that you type in will be listed here.",

    month: "Month",
    earlierMonth: "Earlier month",
    laterMonth: "Later month",
    dayStatus: (date: string, number: number, status: string): string =>
      `${date}, puzzle ${number}: ${status}`,
    themedDays: "Themes this month",

    played: "Played",
    won: "Won",
    streak: "Streak",
    bestStreak: "Best streak",
    bestTime: "Best time",
    bestWord: (value?: number): string => (value ? `Best word, ${value} points` : "Best word"),
    wordsFound: "Words found",
    fewestTries: "Fewest tries",
    parOrBetter: "Par or better",
    averageToPar: (isOver: boolean): string => `${isOver ? "Over" : "Under"} par, in an average win`,
    starsEarned: "Stars from finished games",
    none: "–",
    unfinished: (count: number): string => `${games(count)} not finished.`,
    relaxedGames: (count: number): string => `${games(count)} played relaxed.`,
    streakRule: "A streak grows each day that you find a word in that day's puzzle.",
    milestones: "Streak milestones",
    milestone: (days: string, reached: boolean): string =>
      `${days}, ${reached ? "reached" : "still to come"}`,
    trend: "Your trend",
    trendOf: (count: number, average: string): string =>
      `Your last ${games(count)} averaged ${average} stars.`,
    trendAgainst: (average: string): string => `The ones before averaged ${average}.`,
    noTrend: "Finish a few dailies to see it.",
    daysPlayed: "Days played",
    results: "Your daily results",

    typeQu: "Q stands for the QU tile.",
    typeRows: {
      cheatle: "Type its rows: 3 to 5 rows of 3 to 5 letters.",
      griddle: "Type its rows: a square, from 3×3 to 7×7.",
    },
    exampleBoards: { cheatle: "For example: cats qite beef rnod", griddle: "For example: cbd aoe trn" },
    readAs: (tiles: string): string => `Read as ${tiles}`,
    wordsOnBoard: counted({ one: "It has # word.", other: "It has # words." }),
    noWordsOnBoard: "This board has no words to find. Try changing a few letters.",
    shareBoard: "Share it",
    boardInvitation: (title: string): string => `Try my ${title} board:`,
    seeSolved: "See it solved",
    playIt: "Play it",

    puzzleLanguage: "Puzzles",
    pageLanguage: "Menus and messages",
    languagesApart: "Each language has its own puzzles, streaks and statistics. Switching loses nothing.",
    useLanguages: "Switch",
    modelMade: "The translations were made by a language model, and no native speaker has read them.",

    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    highContrast: "High contrast",
    sound: "Sound",
    soundNote: "Quiet notes when you find a word.",
    relaxed: "Relaxed clock",
    relaxedNote: `New ${NAMES.cheatle} games have no time limit.`,
    relaxedOnline: "They stay out of the standings and of groups' tables.",
    marks: "Mark what is ruled out",
    marksNote: `In ${NAMES.griddle}, from the counts that your tries have shown.`,
    posting: "Send my results to the standings",
    postingNote:
      "The server keeps your daily games and results under a random id, with no name or account. A cookie brings them back if this browser clears its storage.",
    yourGames: "Your games",
    keptHere: "They are kept in this browser only.",
    restoringAdds: "Restoring adds a backup's games. Where both have the same one, the better stays.",
    backUp: "Back up",
    restore: "Restore",
    restored: ({ added, updated, alreadyHere, leftOut, lists }: Restored): string =>
      [
        `Restored ${games(added)}`,
        updated > 0 && `updated ${updated}`,
        alreadyHere > 0 && `${alreadyHere} already here`,
        lists > 0 && `added ${lists} of your word lists`,
        leftOut > 0 && `no room for ${leftOut} from practice`,
      ]
        .filter(Boolean)
        .join("; ")
        .concat("."),
    notRestored: (file: string, cause: string): string =>
      `${file} was not restored: ${cause}. Nothing has changed.`,
    unreadable: "it could not be read",
    eraseAll: "Erase all",
    eraseQuestion: "Erase everything?",
    eraseWarning:
      "All games, streaks, word lists and settings in this browser will be gone. Only a backup can bring the games back.",
    erase: "Erase everything",
    cancel: "Cancel",
    erased: "Everything is erased.",

    whatItIs: `${NAMES.site} is two word games a day, with no account and no advertising.`,
    contact: "Contact:",
    /** The figures are those of the server's cookie, its tidying and its limits. */
    privacy: {
      title: "Privacy",
      onlyHere:
        "Your games and settings are kept only in this browser. Nothing that you play is sent anywhere, unless you share it yourself.",
      noCookie: "These pages set no cookie and do no tracking.",
      fileServer: "As with any website, whoever serves these pages sees your IP address, and may log it.",
      stored: (server: string, setting: string): string =>
        `Your games and settings are kept in this browser. While “${setting}” is on, ${server} also keeps your daily games, with their moves and times, under a random id, until they are erased. If you link a device or make a recovery link, it keeps all your games.`,
      shared:
        "In a group or a room, the server keeps your nickname and results, and the others there see them. A room is deleted after a day, and a group after 180 days with no visit. Whoever runs the site can read what is stored.",
      cookie:
        "Once your games are on the server, one cookie brings them back if this browser loses them. It lasts 400 days from your last visit. There is no tracking.",
      addresses:
        "The game's server holds your IP address in memory for a day at most, to limit abuse, and never stores it. A hosting provider may keep a log of its own.",
      log: "The game's server logs which page was asked for and when, but not by whom.",
      noLog: "The game's server keeps no log of requests.",
      mayLog: "The game's server may log which page was asked for and when, but not by whom.",
      erasing: (settings: string, action: string): string =>
        `To erase what the server holds, choose “${action}” in ${settings}.`,
      askHost: "Or ask whoever runs the site, and give them this id, which opens nothing:",
      nothingStored: "The server holds nothing for this browser's player now.",
      idOutOfReach: "Your id is shown here when the server can be reached.",
    },
    credits: "Credits",
    about: [
      "This site runs on Wordgrid, which is free software under the MIT licence.",
      "Any word from a large list counts, but a daily puzzle only ever needs words that most people know. The English words come from SCOWL by Kevin Atkinson, and their meanings from Princeton University's WordNet. The notices below credit each language's sources.",
      "The pages use Preact, Valibot, uqr and Workbox, all under the MIT licence, and are set in Figtree and Fraunces, under the SIL Open Font License.",
    ],
    edition: (number: number, lexicon: string): string => `Edition ${number}, word list ${lexicon}`,
    notices: "Notices for the words, the type and the libraries",
    newVersion: "A new version is ready.",
    update: "Update",
    levelChoice: `${NAMES.cheatle}'s level`,
    anyLevel: "Any",
  },

  /** These words are written into the HTML files, for titles, link previews and browsers that run no script. */
  documents: {
    friendsTitle: "Friends",
    roomTitle: "Play together",
    makeTitle: "Make a puzzle",
    homeDescription: `${NAMES.cheatle} and ${NAMES.griddle}: two new word puzzles every day.`,
    cheatleDescription: "Find the five best words on the dice in ten minutes.",
    griddleDescription:
      "Pick a letter from each row to find two words: one with the commonest beginning, one with the rarest.",
    friendsDescription:
      "Join the table, and see how everyone did at today's two word puzzles. No account needed.",
    roomDescription: "Play one board at the same time, with a class or a party. No account needed.",
    makeDescription: "Hide your own words in a board of letters, and send it to someone.",
    needsScript: `${NAMES.site} needs JavaScript.`,
    notFoundTitle: "No such page",
    notFound: "There is no page here",
    playToday: "Play today's puzzles",
  },

  /** These tell what a puzzle from a host's own list lacks. */
  ownList: {
    unkept: (lacks: readonly string[]): string =>
      `With this site's words, the puzzle lacks: ${lacks.join("; ")}.`,
    promises: {
      "top-words": "five everyday top words that are not alike",
      "word-length": "long top words",
      plenty: "plenty of familiar words",
      "every-tile": "a familiar word for every tile",
      variety: "top words that are not alike",
      inflections: "few inflections among the top words",
      "word-count": "a number of words that suits its size",
      "idle-tiles": "a word for nearly every letter",
      goals: "everyday words at both ends",
      doubt: "goals that no doubtful word would move",
      luck: "the right number of tries",
      ties: "clear winners at either end",
      spread: "a highest score well above the lowest",
    },
  },

  /** The engine writes its own English. A translation words each fault by its code. */
  explain: (error: InputError): string => withNames(error.message, NAMES),
};

export type RestText = Frozen<typeof text>;
