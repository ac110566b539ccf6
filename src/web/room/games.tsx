/** Each game's own views, as a room uses them. */
import "../made/made.css";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { findPath, tilesOf } from "../../cheatle/tiles.ts";
import type { Grid } from "../../core/grid.ts";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { triesAmong } from "../../griddle/rules.ts";
import type { Game } from "../../play/game.ts";
import { Dice } from "../cheatle/dice.tsx";
import { PlayArea as CheatleArea } from "../cheatle/play-area.tsx";
import type { LessonProps } from "../game/header.tsx";
import { TreeGrid } from "../griddle/grid.tsx";
import { picksOf } from "../griddle/picks.ts";
import { PlayArea as GriddleArea } from "../griddle/play-area.tsx";
import { cheatleText } from "../messages/cheatle.ts";
import { griddleText } from "../messages/griddle.ts";
import { roomText as text } from "../messages/room.ts";
import type { Session } from "../session/session.ts";
import { Button } from "../shell/controls.tsx";
import { onDemand } from "../shell/on-demand.tsx";

interface PlayProps {
  readonly session: Session;
  /** How the player stands, to go above the game. */
  readonly children: ComponentChildren;
  onFinish(): void;
}

interface BoardProps {
  readonly grid: Grid;
  /** A word to trace, and how many of its letters to show. */
  readonly word?: string;
  readonly letters?: number;
}

interface GameViews {
  Play(props: PlayProps): VNode;
  Board(props: BoardProps): VNode;
  readonly Lesson: FunctionComponent<LessonProps>;
  /** What to call a word that earns a star, given its place among them. */
  nameOfGoal(place: number, scores: readonly number[]): string;
  /** What finding it was worth in the round. */
  worthOfGoal(score: number): string;
  /** For the question that its button to stop asks. */
  wordsToStop(): { readonly title: string; readonly yes: string };
}

export const GAME_VIEWS: Readonly<Record<Game, GameViews>> = {
  cheatle: {
    Play: ({ session, children, onFinish }) => (
      <>
        <section class="standing" aria-label={text.scores}>
          {children}
        </section>
        <CheatleArea session={session as Session<CheatlePuzzle>} frozen={!session.running.value}>
          <Button label={cheatleText.finish} class="quiet" onPress={onFinish} />
        </CheatleArea>
      </>
    ),
    Board({ grid, word = "", letters = 0 }) {
      const path = findPath(grid, tilesOf(word)) ?? [];
      return <Dice grid={grid} path={path.slice(0, tilesOf(word.slice(0, letters)).length)} />;
    },
    Lesson: onDemand(async () => (await import("../cheatle/lesson.tsx")).Lesson),
    nameOfGoal: (place, scores) => text.topWord(place + 1, scores.length),
    worthOfGoal: (score) => text.points(score),
    wordsToStop: () => ({ title: cheatleText.finishNow, yes: cheatleText.finish }),
  },

  griddle: {
    Play({ session, children, onFinish }) {
      const griddle = session as Session<GriddlePuzzle>;
      const { puzzle, found } = griddle.progress.value.state;
      return (
        <>
          <section class="standing" aria-label={text.scores}>
            {children}
            <b>{griddleText.triesLeft(puzzle.tries - triesAmong(puzzle, found).length)}</b>
            <Button label={griddleText.giveUp} class="quiet" onPress={onFinish} />
          </section>
          <div class="play-holder" inert={!session.running.value}>
            <GriddleArea session={griddle} />
          </div>
        </>
      );
    },
    Board: ({ grid, word = "", letters = 0 }) => (
      <TreeGrid grid={grid} tries={[]} picks={picksOf(grid, word.slice(0, letters))} />
    ),
    Lesson: onDemand(async () => (await import("../griddle/lesson.tsx")).Lesson),
    nameOfGoal: (place, scores) =>
      text.goalScoring(text.griddleGoals[scores[place] === scores[0] ? "high" : "low"], scores[place] ?? 0),
    worthOfGoal: () => text.starEarns,
    wordsToStop: () => ({ title: griddleText.giveUpNow, yes: griddleText.giveUp }),
  },
};
