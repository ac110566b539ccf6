/** The text that is sent to a friend ends with its link, so that nothing can stick to the end of the link. */

import { type Day, puzzleNumber } from "../../../core/day.ts";
import type { Move } from "../../../core/moves.ts";
import { DEFAULT_LANGUAGE } from "../../../lexicon/language.ts";
import { GAMES, notesOf, overPar, type Puzzle, type Result, recordOf } from "../../../play/game.ts";
import { type DailyId, dailyName, isDaily, kindOf } from "../../../play/puzzle.ts";
import { challengeOf, writeChallenge } from "../../../protocol/challenge.ts";
import { readableSave } from "../../../saves/collection.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { ownName, printStars } from "../../messages/later-formats.ts";
import { kindName } from "../../messages/names.ts";
import { type App, type FullApp, useFullApp } from "../../platform/app.ts";
import type { Dictionary } from "../../platform/dictionary.ts";
import { liveHistory } from "../../platform/histories.ts";
import type { Settings } from "../../platform/settings.ts";
import type { Session } from "../../session/session.ts";
import { useDailies } from "../puzzles/dailies.ts";
import { wasDealt } from "../puzzles/dealt.ts";
import { type Entrant, judge } from "./contest.ts";
import { type Coded, dayLink, puzzleLink } from "./link.ts";

function coded(settings: Settings, puzzle: Puzzle, result: Result, moves: readonly Move[]): Coded {
  return { puzzle, code: writeChallenge(puzzle, challengeOf(result, moves, settings.value.name)) };
}

/** Each language has a puzzle of the same number. */
function withLanguage(dictionary: Dictionary, title: string): string {
  return dictionary.language.code === DEFAULT_LANGUAGE
    ? title
    : `${title} · ${ownName(dictionary.language.code)}`;
}

export function gameShareText(app: FullApp, { puzzle, progress }: Session, lines: readonly string[]): string {
  const { text, store, settings, dictionary } = app;
  const { result, state } = progress.value;
  const game = coded(settings, puzzle, result as Result, state.moves);
  const daily = isDaily(puzzle);
  const name = kindName(kindOf(puzzle));
  const title = `${name} ${daily ? text.shell.puzzleNumber(puzzle.number) : wasDealt(store, puzzle) ? text.ending.practice : text.ending.ownBoard}`;
  // With no address to give, a friend can still type the board in, and paste the code.
  const byHand = [...(daily ? [] : [text.ending.sharedBoard(puzzle.board)]), text.challenges.code(game.code)];
  return [
    withLanguage(dictionary, title),
    ...lines,
    text.challenges.dare(settings.value.name),
    puzzleLink(app, game) ?? byHand,
  ]
    .flat()
    .join("\n");
}

/** The text for a friend who sent a challenge begins with who won. */
export function withReply(
  text: Catalogue,
  shared: string,
  result: Result,
  rival: Entrant | undefined,
): string {
  return rival
    ? `${text.challenges.replies[judge(result, rival.result).outcome](rival.name)}\n${shared}`
    : shared;
}

/** Gives one text for both games of a day, once both are finished. It is made ahead, as a share sheet must open at the press. */
export function useDayShareText(day: Day): string | undefined {
  const app = useFullApp();
  const { text, store, settings, dictionary } = app;
  const ids = wholeDay(app, day);
  const games = useDailies(ids).flatMap((puzzle) => {
    const { result, moves = [] } = readableSave(store, puzzle) ?? {};
    return result ? [{ result, ...coded(settings, puzzle, result, moves) }] : [];
  });
  if (ids.length === 0 || games.length < ids.length) return undefined;
  const lines = games.map(({ puzzle, result }) => {
    const over = overPar(result, notesOf(puzzle).par);
    const line = [
      kindName(kindOf(puzzle)),
      printStars(result.stars, recordOf(result).stars),
      text.challenges.dayLines[result.game](result as never),
    ].join(" ");
    return over === undefined ? line : `${line} · ${text.ending.griddle.againstPar(over)}`;
  });
  const link = dayLink(app, day, games) ?? text.challenges.code(games.map(({ code }) => code).join(" "));
  return [
    withLanguage(dictionary, `${text.shell.siteName} ${text.shell.puzzleNumber(puzzleNumber(day))}`),
    ...lines,
    text.challenges.dare(settings.value.name),
    link,
  ].join("\n");
}

/** Gives a day's finished dailies, smallest first, if every game has one. */
function wholeDay(app: App, day: Day): DailyId[] {
  const byGame = GAMES.map((game) =>
    liveHistory(app, game)
      .on(day)
      .filter(({ id, save }) => save.result && app.dictionary.editionWith(id.lexicon))
      .sort((a, b) => a.id.board.length - b.id.board.length)
      .map(({ id }) => ({ ...kindOf(id), day })),
  );
  return byGame.every((ids) => ids.length > 0)
    ? [...new Map(byGame.flat().map((id) => [dailyName(id), id])).values()]
    : [];
}
