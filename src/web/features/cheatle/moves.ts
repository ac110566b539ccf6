/** Plays the word in hand or a hint, and answers in words. The game and its lesson both use this. */
import { useMemo } from "preact/hooks";
import { type CheatlePuzzle, makersSpelling, showsPoints } from "../../../cheatle/puzzle.ts";
import { type CheatleState, HINT_COST, hintsAffordable } from "../../../cheatle/rules.ts";
import { findPath, spellTiles, tilesOf } from "../../../cheatle/tiles.ts";
import { cellsOf, type Grid, gridFromPrinted, touch } from "../../../core/grid.ts";
import type { WordRefusal } from "../../../core/moves.ts";
import type { Refusal } from "../../../play/game.ts";
import { type App, useApp } from "../../platform/app.ts";
import type { Session } from "../../session/session.ts";
import { type Feedback, flourish, useFeedback } from "../board/feedback.tsx";
import { looseTyping } from "../board/typing.ts";
import { type HandControls, handControls } from "./hand.ts";

export interface Moves extends HandControls {
  readonly grid: Grid;
  readonly hasPoints: boolean;
  readonly feedback: Feedback;
  hint(index: number): void;
}

export function uncoveredPart({ puzzle, uncovered }: CheatleState, index: number): string {
  return spellTiles(tilesOf(puzzle.top[index] ?? "", puzzle).slice(0, uncovered[index]), puzzle);
}

/** `within` is a selector for the part of the page that has this game's dice and slots. */
export function useMoves(session: Session<CheatlePuzzle>, within: string): Moves {
  const app = useApp();
  const { text, dictionary } = app;
  const feedback = useFeedback();
  return useMemo(() => {
    const { puzzle } = session;
    const grid = gridFromPrinted(puzzle.board);
    const hintsReady = (): number => hintsAffordable(session.progress.value.state.hintPoints);

    const enter = (word: string, path: readonly number[]): void => {
      const [hintsBefore, late] = [hintsReady(), session.progress.value.result];
      const refusal = session.act({ word });
      const entry = puzzle.words.find((candidate) => candidate.word === word);
      if (refusal || !entry) {
        feedback.say(() => whyRefused(app, grid, word, refusal), "bad");
        return;
      }

      const slot = puzzle.top.indexOf(word);
      const earned = hintsReady() > hintsBefore;
      const name = (): string => dictionary.named(word, makersSpelling(puzzle, word));
      const scored = (): string =>
        puzzle.made && slot < 0
          ? text.cheatle.forHints(name(), earned)
          : showsPoints(puzzle)
            ? text.cheatle.scored(name(), entry.score, earned)
            : earned
              ? text.cheatle.forHints(name(), earned)
              : name();
      if (slot < 0) feedback.say(scored, "good");
      else if (late) feedback.say(() => text.cheatle.lateTopWord(name()), "good");
      else feedback.say(() => text.cheatle.topWord(scored()), "great");

      const said = feedback.message.peek();
      // The dice are measured now, as a winning word takes them away.
      const boxOf = (cell: number): DOMRect | undefined =>
        document.querySelector(`${within} [data-tile="${cell}"]`)?.getBoundingClientRect();
      const from =
        slot < 0
          ? []
          : path.flatMap((cell) =>
              Array.from(spellTiles(grid.letters.charAt(cell), puzzle), () => boxOf(cell) ?? []).flat(),
            );
      flourish(async ({ flyLetters, isCoarse }) => {
        flyLetters(from, () =>
          document.querySelectorAll(`${within} .slots li:nth-child(${slot + 1}) .blanks span`),
        );
        const praised =
          slot < 0 &&
          !entry.familiar &&
          !(await isCoarse(dictionary, word)) &&
          feedback.message.peek() === said;
        if (praised) feedback.message.value = { ...said, words: () => text.cheatle.rareWord(scored()) };
      });
    };

    const hint = (index: number): void => {
      const refusal = session.act({ hint: index });
      const { state } = session.progress.value;
      if (!refusal) feedback.say(text.cheatle.begins(dictionary.capitals(uncoveredPart(state, index))));
      else if (refusal === "no-hint-points")
        feedback.say(text.cheatle.earnAHint(HINT_COST - state.hintPoints));
      else
        feedback.say(
          refusal === "nothing-to-uncover" ? text.cheatle.nothingToUncover : text.cheatle.noHintsNow,
        );
    };

    const controls = handControls(text, { ...dictionary.language, ...grid }, feedback, enter);
    const typing = looseTyping(controls.typing, session, (start) => findPath(grid, tilesOf(start, puzzle)));
    return { ...controls, typing, grid, hasPoints: showsPoints(puzzle), feedback, hint };
  }, [session]);
}

function whyRefused(
  { text, dictionary }: App,
  grid: Grid,
  word: string,
  refusal: Refusal | undefined,
): string {
  if (refusal !== "already-found" && dictionary.isUnprintable(word)) return text.shell.withheld;
  const write =
    refusal === "not-on-board" && tracesWithRepeats(grid, tilesOf(word, dictionary.language))
      ? text.cheatle.tileTwice
      : text.cheatle.refusals[refusal as WordRefusal];
  const name = refusal === "already-found" ? dictionary.named(word) : dictionary.capitals(word);
  return (write ?? text.cheatle.tooLate)(name);
}

/** Tells whether the tiles would be on the board if a tile could be used again. */
function tracesWithRepeats(grid: Grid, tiles: string): boolean {
  const showing = (tile: string): number[] => cellsOf(grid).filter((cell) => grid.letters[cell] === tile);
  const ends = Array.from(tiles, showing).reduce((reached, cells) =>
    cells.filter((cell) => reached.some((before) => before === cell || touch(grid, before, cell))),
  );
  return ends.length > 0;
}
