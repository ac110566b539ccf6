import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import type { Game } from "../../play/game.ts";
import { Dialog } from "../shell/dialog.tsx";
import { IconButton } from "../shell/icon.tsx";
import { changeSettings, settings } from "../storage/settings.ts";

export interface LessonProps {
  onDone(): void;
}

const open = signal(false);

function setOpen(value: boolean): void {
  open.value = value;
}

function isNewTo(game: Game): boolean {
  return !settings.value.learned.includes(game);
}

export function markLearned(game: Game): void {
  const { learned } = settings.peek();
  if (!learned.includes(game)) changeSettings({ learned: [...learned, game] });
}

/** The header's button, and the dialog that it opens. */
export function Help({ game, Lesson }: { game: Game; Lesson: FunctionComponent<LessonProps> }): VNode {
  const close = (): void => {
    setOpen(false);
    markLearned(game);
  };
  return (
    <>
      <IconButton icon="help" label="Help" onPress={() => setOpen(true)} />
      {open.value && (
        <Dialog title="How to play" onClose={close}>
          <Lesson onDone={close} />
        </Dialog>
      )}
    </>
  );
}

/** What a first visit sees, in place of a dialog that would stand in the way. */
export function HelpOffer({ game }: { game: Game }): VNode | null {
  if (!isNewTo(game)) return null;
  return (
    <button type="button" class="link" onClick={() => setOpen(true)}>
      New here? See how it works
    </button>
  );
}
