/** What is sent to a friend. Its last line is the link, so that nothing can stick to the end of it. */
import { type Day, puzzleNumber } from "../../core/day.ts";
import type { Move } from "../../core/moves.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { type Puzzle, type Result, recordOf } from "../../play/game.ts";
import { isDaily, kindOf, kindTitle } from "../../play/puzzle.ts";
import { challengeOf, writeChallenge } from "../../protocol/challenge.ts";
import { readableSave } from "../../saves/collection.ts";
import { language } from "../host/config.ts";
import { challengeText } from "../messages/challenge.ts";
import { endingText as text } from "../messages/ending.ts";
import { printStars } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";
import type { Session } from "../session/session.ts";
import { ownName } from "../shell/language-names.ts";
import { wasDealt } from "../storage/dealt.ts";
import { settings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";
import { useDailies, wholeDay } from "./dailies.ts";
import { type Coded, dayLink, puzzleLink } from "./link.ts";

function coded(puzzle: Puzzle, result: Result, moves: readonly Move[]): Coded {
  return { puzzle, code: writeChallenge(puzzle, challengeOf(result, moves, settings.value.name)) };
}

/** Each language has a puzzle of the same number. */
function withLanguage(title: string): string {
  return language.code === DEFAULT_LANGUAGE ? title : `${title} · ${ownName(language.code)}`;
}

export function gameShareText({ puzzle, progress }: Session, lines: readonly string[]): string {
  const { result, state } = progress.value;
  const game = coded(puzzle, result as Result, state.moves);
  const daily = isDaily(puzzle);
  const name = kindTitle(kindOf(puzzle));
  const title = `${name} ${daily ? shellText.puzzleNumber(puzzle.number) : wasDealt(puzzle) ? text.practice : text.ownBoard}`;
  // With no address to give, a friend can still type the board in, and paste the code.
  const byHand = [...(daily ? [] : [text.sharedBoard(puzzle.board)]), challengeText.code(game.code)];
  return [withLanguage(title), ...lines, challengeText.dare(settings.value.name), puzzleLink(game) ?? byHand]
    .flat()
    .join("\n");
}

/** Both games of a day in one text, once both are finished. It is made ahead, as a share sheet must open at the press. */
export function useDayShareText(day: Day | undefined): string | undefined {
  const ids = day ? wholeDay(day) : [];
  const games = useDailies(ids).flatMap((puzzle) => {
    const { result, moves = [] } = readableSave(store, puzzle) ?? {};
    return result ? [{ result, ...coded(puzzle, result, moves) }] : [];
  });
  if (!day || ids.length === 0 || games.length < ids.length) return undefined;
  const lines = games.map(({ puzzle, result }) =>
    [
      kindTitle(kindOf(puzzle)),
      printStars(result.stars, recordOf(result).stars),
      challengeText.dayLines[result.game](result as never),
    ].join(" "),
  );
  const link = dayLink(day, games) ?? challengeText.code(games.map(({ code }) => code).join(" "));
  return [
    withLanguage(`${shellText.siteName} ${shellText.puzzleNumber(puzzleNumber(day))}`),
    ...lines,
    challengeText.dare(settings.value.name),
    link,
  ].join("\n");
}
