/** Opens the puzzle that a link carries, and says on its cover whose it is. */
import "./made.css";
import type { VNode } from "preact";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { InputError, quote } from "../../core/input-error.ts";
import { withMakersWords } from "../../play/made.ts";
import { parseMadeCode, printMadeCode } from "../../protocol/made.ts";
import { openBoard } from "../game/open-board.ts";
import { config, language } from "../host/config.ts";
import { madeText as text } from "../messages/made.ts";
import { shellText } from "../messages/shell.ts";
import type { SoloSession } from "../session/session.ts";
import { openSession } from "../shell/browser.ts";
import { playIn } from "../shell/languages.ts";
import { boardIds, codeIn, latestPlaying } from "./boards-played.ts";
import { noteOpened } from "./recent.ts";

export { MoreGoals } from "./more-goals.tsx";

export async function openMade(params: URLSearchParams): Promise<SoloSession> {
  const set = parseMadeCode(params.get("made") ?? "");
  if (!config.languages.includes(set.language))
    throw new InputError(shellText.noSuchLanguage(quote(set.language)));
  if (set.language !== language.code) await playIn(set.language);
  const index = Number(params.get("part") ?? 1) - 1;
  const board = set.boards[index]?.board;
  if (!board) throw new InputError(text.noSuchBoard);
  const again =
    params.get("again") ??
    latestPlaying(boardIds(codeIn(params), set.boards.length)[index] as string) ??
    null;
  const puzzle = await openBoard("cheatle", board, again, (solved) =>
    withMakersWords(solved as CheatlePuzzle, language, set, index),
  );
  noteOpened({ title: set.title, code: printMadeCode(set) });
  return openSession(puzzle, again);
}

export function MadeHeading({ puzzle: { top, made } }: { puzzle: CheatlePuzzle }): VNode {
  const { title = "", index = 0, boards = 1 } = made ?? {};
  const task = text.find(top.length);
  return (
    <div class="made-heading">
      <p class="eyebrow">{text.byAPlayer}</p>
      <h2 dir="auto">{title || task}</h2>
      <p>{[boards > 1 && text.boardOf(index + 1, boards), title && task].filter(Boolean).join(" · ")}</p>
      <p>{text.hintsNote}</p>
    </div>
  );
}
