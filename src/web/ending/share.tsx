import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { host } from "#host";
import type { Puzzle } from "../../play/game.ts";
import { idOf, isDaily, kindOf, kindTitle } from "../../play/puzzle.ts";
import { pagePath } from "../host/host.ts";
import { dailyParams, queryOf } from "../shell/route.ts";

function shareText(puzzle: Puzzle, lines: readonly string[]): string {
  const daily = isDaily(puzzle);
  const title = `${kindTitle(kindOf(puzzle))} ${daily ? `#${puzzle.number}` : "practice: can you beat this?"}`;
  const params = daily ? { ...dailyParams(idOf(puzzle)), edition: puzzle.edition } : { board: puzzle.board };
  const link = host.publicRoot && host.publicRoot + pagePath(puzzle.game) + queryOf(params);
  // With no address to give, a friend can still type the board in.
  return [title, ...lines, link ?? (daily ? "" : `Board: ${puzzle.board}`)].join("\n").trim();
}

export function Share({ puzzle, lines }: { puzzle: Puzzle; lines: readonly string[] }): VNode {
  const text = shareText(puzzle, lines);
  const outcome = useSignal<"copied" | "manual" | undefined>(undefined);
  const field = useRef<HTMLTextAreaElement>(null);
  const selectText = (): void => {
    field.current?.focus();
    field.current?.select();
  };
  useLayoutEffect(selectText, [outcome.value]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = "copied";
    } catch {
      outcome.value = "manual";
      selectText();
    }
  };
  const share = async (): Promise<void> => {
    try {
      await navigator.share({ text });
    } catch (error) {
      // A cancelled share sheet needs no answer.
      if ((error as Error).name !== "AbortError") await copy();
    }
  };

  const canShare = typeof navigator.share === "function";
  return (
    <div class="share">
      <div class="actions">
        {canShare && (
          <button type="button" class="button primary" onClick={share}>
            Share
          </button>
        )}
        <button type="button" class={`button${canShare ? "" : " primary"}`} onClick={copy}>
          {canShare ? "Copy" : "Copy to share"}
        </button>
      </div>
      <p role="status" class="muted">
        {outcome.value === "copied" && "Copied. Paste it to a friend."}
        {outcome.value === "manual" && "Copy this text to share it:"}
      </p>
      {outcome.value === "manual" && (
        <textarea ref={field} readOnly rows={5} aria-label="Text to share" value={text} />
      )}
    </div>
  );
}
