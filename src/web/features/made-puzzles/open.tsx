/** Opens the puzzle that a link carries, and says on its cover whose it is. */
import "./made.css";
import type { VNode } from "preact";
import type { CheatlePuzzle } from "../../../cheatle/puzzle.ts";
import { InputError, quote } from "../../../core/input-error.ts";
import { withMakersWords } from "../../../play/made.ts";
import { parseMadeCode, printMadeCode } from "../../../protocol/made.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import type { SoloSession } from "../../session/session.ts";
import { openBoard } from "../puzzles/open-board.ts";
import { openSession } from "../puzzles/open-session.ts";
import { boardIds, latestPlaying } from "./boards-played.ts";
import { noteOpened } from "./recent.ts";

export async function openMade(app: FullApp, params: URLSearchParams): Promise<SoloSession> {
  const { site, text, store, dictionary } = app;
  const set = parseMadeCode(params.get("made") ?? "");
  if (!site.config.languages.includes(set.language))
    throw new InputError(text.shell.noSuchLanguage(quote(set.language)));
  if (set.language !== dictionary.language.code) await dictionary.switchTo(set.language);
  const index = Number(params.get("part") ?? 1) - 1;
  const board = set.boards[index]?.board;
  if (!board) throw new InputError(text.made.noSuchBoard);
  const again =
    params.get("again") ??
    latestPlaying(store, boardIds(params.get("made") ?? "", set.boards.length)[index] as string) ??
    null;
  const puzzle = await openBoard(app, "cheatle", board, {
    again,
    shape: (solved) => withMakersWords(solved as CheatlePuzzle, dictionary.language, set, index),
  });
  noteOpened(store, { title: set.title, code: printMadeCode(set) });
  return openSession(app, puzzle, again);
}

export function MadeHeading({ puzzle: { top, made } }: { puzzle: CheatlePuzzle }): VNode {
  const { text } = useFullApp();
  const { title = "", index = 0, boards = 1 } = made ?? {};
  const task = text.made.find(top.length);
  return (
    <div class="made-heading">
      <p class="eyebrow">{text.made.byAPlayer}</p>
      <h2 dir="auto">{title || task}</h2>
      <p>{[boards > 1 && text.made.boardOf(index + 1, boards), title && task].filter(Boolean).join(" · ")}</p>
      <p>{text.made.hintsNote}</p>
    </div>
  );
}
