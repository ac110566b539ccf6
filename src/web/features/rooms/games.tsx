/** A room shows each game through that game's own views, which this table lists. */
import "../made-puzzles/made.css";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import type { CheatlePuzzle } from "../../../cheatle/puzzle.ts";
import { findPath, tilesOf } from "../../../cheatle/tiles.ts";
import type { Grid } from "../../../core/grid.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import type { Game } from "../../../play/game.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { useFullApp } from "../../platform/app.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/controls.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Dice } from "../cheatle/dice.tsx";
import { PlayArea as CheatleArea } from "../cheatle/play-area.tsx";
import type { LessonProps } from "../game/header.tsx";
import { TreeGrid } from "../griddle/grid.tsx";
import { picksOf } from "../griddle/picks.ts";
import { PlayArea as GriddleArea } from "../griddle/play-area.tsx";

interface PlayProps {
  readonly session: Session;
  /** The children say how the player stands, and go above the game. */
  readonly children: ComponentChildren;
  onFinish(): void;
}

interface BoardProps {
  readonly grid: Grid;
  /** The board traces this word, as far as its first `letters`. */
  readonly word?: string;
  readonly letters?: number;
}

interface GameViews {
  Play(props: PlayProps): VNode;
  Board(props: BoardProps): VNode;
  readonly Lesson: FunctionComponent<LessonProps>;
  /** Names a word that earns a star, given its place among them. */
  nameOfGoal(text: Catalogue, place: number, scores: readonly number[]): string;
  /** Says what finding such a word was worth in the round. */
  worthOfGoal(text: Catalogue, score: number): string;
  /** Gives the words of the question that is asked before a player stops. */
  wordsToStop(text: Catalogue): { readonly title: string; readonly yes: string };
}

export const GAME_VIEWS: Readonly<Record<Game, GameViews>> = {
  cheatle: {
    Play({ session, children, onFinish }) {
      const { text } = useFullApp();
      return (
        <>
          <section class="standing" aria-label={text.rooms.scores}>
            {children}
          </section>
          <CheatleArea session={session as Session<CheatlePuzzle>} frozen={!session.running.value}>
            <Button label={text.cheatle.finish} class="quiet" onPress={onFinish} />
          </CheatleArea>
        </>
      );
    },
    Board({ grid, word = "", letters = 0 }) {
      const { language } = useFullApp().dictionary;
      const path = findPath(grid, tilesOf(word, language)) ?? [];
      return <Dice grid={grid} path={path.slice(0, tilesOf(word.slice(0, letters), language).length)} />;
    },
    Lesson: onDemand(async () => (await import("../cheatle/lesson.tsx")).Lesson),
    nameOfGoal: (text, place, scores) => text.rooms.topWord(place + 1, scores.length),
    worthOfGoal: (text, score) => text.rooms.points(score),
    wordsToStop: (text) => ({ title: text.cheatle.finishNow, yes: text.cheatle.finish }),
  },

  griddle: {
    Play({ session, children, onFinish }) {
      const { text } = useFullApp();
      return (
        <>
          <section class="standing" aria-label={text.rooms.scores}>
            {children}
          </section>
          <div class="play-holder" inert={!session.running.value}>
            <GriddleArea session={session as Session<GriddlePuzzle>}>
              <Button label={text.griddle.giveUp} class="quiet" onPress={onFinish} />
            </GriddleArea>
          </div>
        </>
      );
    },
    Board: ({ grid, word = "", letters = 0 }) => (
      <TreeGrid grid={grid} tries={[]} picks={picksOf(grid, word.slice(0, letters))} />
    ),
    Lesson: onDemand(async () => (await import("../griddle/help.tsx")).LessonAndRules),
    nameOfGoal: (text, place, scores) =>
      text.rooms.goalScoring(
        text.rooms.griddleGoals[scores[place] === scores[0] ? "high" : "low"],
        scores[place] ?? 0,
      ),
    worthOfGoal: (text) => text.rooms.starEarns,
    wordsToStop: (text) => ({ title: text.griddle.giveUpNow, yes: text.griddle.giveUp }),
  },
};
