import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { host } from "#host";
import type { Puzzle } from "../../play/game.ts";
import { idOf, isDaily, kindOf, kindTitle } from "../../play/puzzle.ts";
import { pagePath } from "../host/host.ts";
import { endingText as text } from "../messages/ending.ts";
import { shellText } from "../messages/shell.ts";
import { Dialog } from "../shell/dialog.tsx";
import { dailyParams, queryOf } from "../shell/route.ts";

function shareText(puzzle: Puzzle, lines: readonly string[]): string {
  const daily = isDaily(puzzle);
  const name = kindTitle(kindOf(puzzle));
  const title = daily ? `${name} ${shellText.puzzleNumber(puzzle.number)}` : text.challenge(name);
  const params = daily ? { ...dailyParams(idOf(puzzle)), edition: puzzle.edition } : { board: puzzle.board };
  const link = host.publicRoot && host.publicRoot + pagePath(puzzle.game) + queryOf(params);
  // With no address to give, a friend can still type the board in.
  return [title, ...lines, link ?? (daily ? "" : text.sharedBoard(puzzle.board))].join("\n").trim();
}

interface ShareProps {
  readonly puzzle: Puzzle;
  readonly lines: readonly string[];
  onCopied(): void;
}

/** One button: the device's share sheet if it has one, else the clipboard, else the text to copy by hand. */
export function Share({ puzzle, lines, onCopied }: ShareProps): VNode {
  const shared = shareText(puzzle, lines);
  const byHand = useSignal(false);
  const showText = (shown: boolean): void => {
    byHand.value = shown;
  };
  const canShare = typeof navigator.share === "function";

  const share = async (): Promise<void> => {
    try {
      if (canShare) return await navigator.share({ text: shared });
    } catch (error) {
      // A cancelled share sheet needs no answer.
      if ((error as Error).name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(shared);
      onCopied();
    } catch {
      showText(true);
    }
  };

  return (
    <>
      <button type="button" class="button primary" onClick={share}>
        {canShare ? text.share : text.copyToShare}
      </button>
      {byHand.value && (
        <Dialog title={text.copyByHand} onClose={() => showText(false)}>
          <SelectedText value={shared} />
        </Dialog>
      )}
    </>
  );
}

function SelectedText({ value }: { value: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  // After the dialog has opened, which moves the focus.
  useLayoutEffect(
    () =>
      queueMicrotask(() => {
        field.current?.focus();
        field.current?.select();
      }),
    [],
  );
  return <textarea ref={field} readOnly rows={6} aria-label={text.textToShare} value={value} />;
}
