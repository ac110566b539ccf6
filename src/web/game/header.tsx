/** The bar above a game, and the how-to-play that it opens. */
import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { type Game, type Puzzle, recordOf } from "../../play/game.ts";
import { isDaily } from "../../play/puzzle.ts";
import { shellText } from "../messages/shell.ts";
import { openPanel } from "../shell/activity.ts";
import { Button, ICONS, Icon } from "../shell/controls.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { linkTo } from "../shell/route.ts";
import { wasDealt } from "../storage/dealt.ts";
import { changeSettings, settings } from "../storage/settings.ts";

export interface LessonProps {
  onDone(): void;
}

interface HeaderProps {
  readonly game: Game;
  readonly puzzle?: Puzzle | undefined;
  readonly children?: ComponentChildren;
}

export const helpIsOpen = signal(false);

function openHelp(): void {
  helpIsOpen.value = true;
}

export function markLearned(lesson: Game | "marks"): void {
  const { learned } = settings.peek();
  if (!learned.includes(lesson)) changeSettings({ learned: [...learned, lesson] });
}

function nameOf(puzzle: Puzzle): string {
  if (isDaily(puzzle)) return shellText.puzzleNumber(puzzle.number);
  return "made" in puzzle ? shellText.madeBoard : wasDealt(puzzle) ? shellText.practice : shellText.ownBoard;
}

export function Header({ game, puzzle, children }: HeaderProps): VNode {
  // A made puzzle is in its maker's language, which says nothing of the dailies that its player wants.
  const home = linkTo("home", puzzle && "made" in puzzle ? { lang: undefined } : {});
  return (
    <header class="bar">
      <a class="icon-button" href={home} aria-label={shellText.home}>
        <Icon path={ICONS.back} />
      </a>
      <h1>
        <span translate={false}>{recordOf({ game }).title}</span> {puzzle && <small>{nameOf(puzzle)}</small>}
      </h1>
      {children}
      <Button icon={ICONS.help} label={shellText.help} onPress={openHelp} />
      <Button icon={ICONS.menu} label={shellText.menu} onPress={() => openPanel("menu")} />
    </header>
  );
}

/** Apart from the bar, which is drawn afresh when a puzzle arrives, so that a lesson under way carries on. */
export function Help({
  game,
  Lesson,
}: {
  game: Game;
  Lesson: FunctionComponent<LessonProps>;
}): VNode | false {
  const close = (): void => {
    helpIsOpen.value = false;
    markLearned(game);
  };
  return (
    helpIsOpen.value && (
      <Dialog title={shellText.howToPlay} onClose={close}>
        <Lesson onDone={close} />
      </Dialog>
    )
  );
}

/** What a first visit sees, in place of a dialog that would stand in the way. */
export function HelpOffer({ game }: { game: Game }): VNode | null {
  return settings.value.learned.includes(game) ? null : (
    <Button label={shellText.newHere} class="quiet" onPress={openHelp} />
  );
}
