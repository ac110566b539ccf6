/** Writes and reads a finished game as a code for a link. docs/links.md gives its form, and released codes must go on opening. */
import type { CheatlePuzzle } from "../cheatle/puzzle.ts";
import { type CheatleResult, scoreOf, TIME_LIMIT } from "../cheatle/rules.ts";
import { hash } from "../core/hash.ts";
import { type Move, wordsLogged } from "../core/moves.ts";
import type { GriddlePuzzle } from "../griddle/puzzle.ts";
import type { GriddleResult } from "../griddle/rules.ts";
import {
  type Game,
  isRelaxed,
  type Puzzle,
  type Result,
  recordOf,
  replay,
  resultOf,
  startGame,
} from "../play/game.ts";
import { checkedBody, SYMBOLS, withCheck } from "./link-code.ts";
import { LONGEST_NICKNAME, nameFault, tidyName } from "./names.ts";

export interface Challenge {
  /** The name is empty if the sender gave none. */
  readonly name: string;
  /** The mark tells this game from any other with the same result, and says nothing of who played. */
  readonly mark: number;
  readonly result: Result;
  /** The words are missing if the save had dropped its log to make room. */
  readonly found: readonly string[] | undefined;
}

export const LONGEST_CODE = 1500;

const VERSION = "1";
/** A number's last digit is from the first half of the symbols, and its other digits are from the second. */
const BASE = SYMBOLS.length / 2;
const MARKS = BASE ** 4;
const LAST_CODE_POINT = 0x10ffff;
const RELAXED = 1;
const HAS_WORDS = 2;

interface Form<OfPuzzle, OfResult> {
  /** Where the order of the words does not matter, a code holds the gaps between their places, which are shorter. */
  readonly ordered: boolean;
  /** A game's words alone decide these figures. */
  readonly decided: readonly (keyof OfResult)[];
  isPossible(puzzle: OfPuzzle, result: OfResult): boolean;
}

const CHEATLE_FORM: Form<CheatlePuzzle, CheatleResult> = {
  ordered: false,
  decided: ["stars", "words", "score"],
  isPossible(puzzle, { score, maxScore, stars, words, time, relaxed }) {
    const [top, rest] = [puzzle.top, puzzle.words.slice(puzzle.top.length).map(({ word }) => word)];
    const others = words - stars;
    const least = scoreOf(puzzle, [
      ...top.toReversed().slice(0, stars),
      ...rest.toReversed().slice(0, others),
    ]);
    const most = scoreOf(puzzle, [...top.slice(0, stars), ...rest.slice(0, others)]);
    const fitsBoard = maxScore === puzzle.maxScore && stars <= top.length && others <= rest.length;
    return fitsBoard && least <= score && score <= most && (relaxed || time <= TIME_LIMIT);
  },
};

const GRIDDLE_FORM: Form<GriddlePuzzle, GriddleResult> = {
  ordered: true,
  decided: ["stars", "words", "tries"],
  isPossible: (puzzle, { stars, words, tries }) =>
    tries <= puzzle.tries &&
    words - tries <= puzzle.rare.length &&
    stars <= (puzzle.high === puzzle.low ? 2 * tries : tries),
};

const FORMS = { cheatle: CHEATLE_FORM, griddle: GRIDDLE_FORM } as Record<Game, Form<Puzzle, Result>>;

/** Makes the challenge of a finished game. A name that breaks the rules for names is left out. */
export function challengeOf(result: Result, moves: readonly Move[], name: string): Challenge {
  const found = wordsLogged({ moves });
  return {
    name: nameOrNone(name),
    // Moves are timed to the millisecond, so no two people play alike.
    mark: hash([...recordOf(result).toFigures(result), ...moves.map(({ at }) => at)].join()) % MARKS,
    result,
    found: found.length === result.words ? found : undefined,
  };
}

export function writeChallenge(puzzle: Puzzle, challenge: Challenge): string {
  const { name, mark, result } = challenge;
  const found = challenge.found && givesResult(puzzle, challenge.found, result) ? challenge.found : undefined;
  const figures = recordOf(result).toFigures(result);
  const letters = Array.from(name, (letter) => letter.codePointAt(0) ?? 0);
  const numbers = [
    (isRelaxed(result) ? RELAXED : 0) | (found ? HAS_WORDS : 0),
    mark,
    figures.length,
    ...figures,
    letters.length,
    ...letters,
    ...placesOf(puzzle, found ?? []),
  ];
  const code = withCheck(VERSION + numbers.map(printNumber).join(""), contextOf(puzzle));
  return code.length > LONGEST_CODE && found
    ? writeChallenge(puzzle, { ...challenge, found: undefined })
    : code;
}

/** Gives undefined for a code that is cut, altered, of another puzzle, or of a game that this puzzle cannot give. */
export function readChallenge(puzzle: Puzzle, code: string): Challenge | undefined {
  if (code.length > LONGEST_CODE || !code.startsWith(VERSION)) return undefined;
  const body = checkedBody(code, contextOf(puzzle));
  const numbers = body && parseNumbers(body.slice(VERSION.length));
  if (!numbers) return undefined;

  const [flags = 0, mark = 0] = numbers.splice(0, 2);
  const takeList = (): number[] => numbers.splice(0, numbers.shift());
  const result = recordOf(puzzle).fromFigures(takeList(), (flags & RELAXED) !== 0);
  const letters = takeList();
  if (!result || !FORMS[puzzle.game].isPossible(puzzle, result)) return undefined;
  if (letters.some((letter) => letter > LAST_CODE_POINT)) return undefined;
  const found = flags & HAS_WORDS ? wordsAt(puzzle, numbers) : undefined;
  if (found && !givesResult(puzzle, found, result)) return undefined;
  return { name: nameOrNone(String.fromCodePoint(...letters)), mark, result, found };
}

function nameOrNone(typed: string): string {
  const name = tidyName(typed);
  return nameFault(name, LONGEST_NICKNAME) ? "" : name;
}

function givesResult(puzzle: Puzzle, found: readonly string[], result: Result): boolean {
  const played = replay(
    startGame(puzzle),
    found.map((word) => ({ at: 0, word })),
  );
  if (!played.ok) return false;
  const replayed = resultOf(played.state);
  return FORMS[puzzle.game].decided.every((figure) => replayed[figure] === result[figure]);
}

/** A code names words by their places among the puzzle's words, so it can name no other. */
function placesOf(puzzle: Puzzle, found: readonly string[]): number[] {
  const { ordered } = FORMS[puzzle.game];
  const all = recordOf(puzzle).accepted(puzzle);
  const places = found.map((word) => all.indexOf(word));
  if (ordered) return places;
  return places.sort((a, b) => a - b).map((place, index) => place - (places[index - 1] ?? 0));
}

function wordsAt(puzzle: Puzzle, numbers: readonly number[]): string[] {
  const { ordered } = FORMS[puzzle.game];
  const all = recordOf(puzzle).accepted(puzzle);
  let place = 0;
  const found = numbers.map((number) => {
    place = ordered ? number : place + number;
    return all[place] ?? "";
  });
  // The best come last, since a game ends as soon as it is won.
  return ordered ? found : found.reverse();
}

/** The check covers the puzzle's words too, as a place among other words would name another word. */
function contextOf(puzzle: Puzzle): string[] {
  return [puzzle.game, puzzle.board, ...recordOf(puzzle).accepted(puzzle)];
}

function printNumber(number: number): string {
  let text = SYMBOLS.charAt(number % BASE);
  for (let rest = Math.floor(number / BASE); rest > 0; rest = Math.floor(rest / BASE))
    text = SYMBOLS.charAt(BASE + (rest % BASE)) + text;
  return text;
}

function parseNumbers(text: string): number[] | undefined {
  const numbers: number[] = [];
  let number = 0;
  for (const symbol of text) {
    const digit = SYMBOLS.indexOf(symbol);
    number = number * BASE + (digit % BASE);
    if (digit < 0 || !Number.isSafeInteger(number)) return undefined;
    if (digit >= BASE) continue;
    numbers.push(number);
    number = 0;
  }
  return numbers;
}
