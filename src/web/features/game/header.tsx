/** The header is the bar above a game, and opens its lesson. */

import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { type Game, type Puzzle, recordOf } from "../../../play/game.ts";
import { isDaily } from "../../../play/puzzle.ts";
import { NAMES } from "../../messages/names.ts";
import { type App, useApp } from "../../platform/app.ts";
import { Button, ICONS } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { MenuButton, TopBar } from "../../ui/top-bar.tsx";
import { wasDealt } from "../puzzles/dealt.ts";

export interface LessonProps {
  onDone(): void;
}

interface HeaderProps {
  readonly game: Game;
  readonly puzzle?: Puzzle | undefined;
  /** This name stands beside the game's when there is no puzzle. */
  readonly name?: string;
  readonly children?: ComponentChildren;
}

function nameOf({ text, store }: App, puzzle: Puzzle): string {
  if (isDaily(puzzle)) return text.shell.puzzleNumber(puzzle.number);
  return recordOf(puzzle).madeOf(puzzle)
    ? text.shell.madeBoard
    : wasDealt(store, puzzle)
      ? text.shell.practice
      : text.shell.ownBoard;
}

export function Header({ game, puzzle, name, children }: HeaderProps): VNode {
  const app = useApp();
  const { text, activity } = app;
  // A made puzzle is in its maker's language, which says nothing of the dailies that its player wants.
  const homeParams = puzzle && recordOf(puzzle).madeOf(puzzle) ? { lang: undefined } : {};
  const title = (
    <>
      <span translate={false}>{NAMES[game]}</span> <small>{puzzle ? nameOf(app, puzzle) : name}</small>
    </>
  );
  const openHelp = (): void => {
    activity.helpIsOpen.value = true;
  };
  return (
    <TopBar title={title} homeParams={homeParams}>
      {children}
      <Button icon={ICONS.help} label={text.shell.help} onPress={openHelp} />
      <MenuButton />
    </TopBar>
  );
}

/** The lesson's dialog is apart from the bar, which is drawn afresh when a puzzle arrives, so that a lesson under way carries on. */
export function Help({
  game,
  Lesson,
}: {
  game: Game;
  Lesson: FunctionComponent<LessonProps>;
}): VNode | false {
  const { text, settings, activity } = useApp();
  const close = (): void => {
    activity.helpIsOpen.value = false;
    settings.markLearned(game);
  };
  return (
    activity.helpIsOpen.value && (
      <Dialog title={text.shell.howToPlay} onClose={close}>
        <Lesson onDone={close} />
      </Dialog>
    )
  );
}

/** Someone who has not had the lesson sees this button, in place of a dialog that would stand in the way. */
export function HelpOffer({ game }: { game: Game }): VNode | null {
  const { text, settings, activity } = useApp();
  const openHelp = (): void => {
    activity.helpIsOpen.value = true;
  };
  return settings.value.learned.includes(game) ? null : (
    <Button label={text.shell.newHere} class="quiet" onPress={openHelp} />
  );
}
