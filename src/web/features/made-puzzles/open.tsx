/** Opens the puzzle that a link carries, and says on its cover whose it is. */
import "./made.css";
import type { VNode } from "preact";
import type { CheatlePuzzle } from "../../../cheatle/puzzle.ts";
import { InputError, quote } from "../../../core/input-error.ts";
import { withMakersWords } from "../../../play/made.ts";
import { parseMadeCode, printMadeCode } from "../../../protocol/made.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import { unfitForChildren } from "../../platform/obscene.ts";
import type { SoloSession } from "../../session/session.ts";
import { openBoard } from "../puzzles/open-board.ts";
import { openSession } from "../puzzles/open-session.ts";
import { boardIds, firstUnwon, latestPlaying } from "./boards-played.ts";
import { noteOpened } from "./recent.ts";

export async function openMade(app: FullApp, params: URLSearchParams): Promise<SoloSession> {
  const { site, text, store, dictionary } = app;
  const set = parseMadeCode(params.get("made") ?? "");
  if (!site.config.languages.includes(set.language))
    throw new InputError(text.shell.noSuchLanguage(quote(set.language)));
  if (set.language !== dictionary.language.code) await dictionary.switchTo(set.language);
  const ids = boardIds(params.get("made") ?? "", set.boards.length);
  const index = params.has("part") ? Number(params.get("part")) - 1 : firstUnwon(store, ids);
  const board = set.boards[index]?.board;
  if (!board) throw new InputError(text.made.noSuchBoard);
  const again = params.get("again") ?? latestPlaying(store, ids[index] as string) ?? null;
  const [puzzle, unfit] = await Promise.all([
    openBoard(app, "cheatle", board, {
      again,
      shape: (solved) => withMakersWords(solved as CheatlePuzzle, dictionary.language, set, index),
    }) as Promise<CheatlePuzzle>,
    unfitForChildren(dictionary).catch(() => undefined),
  ]);
  if (!unfit) throw new InputError(text.shell.offline);
  for (const word of puzzle.top) unfit.delete(word);
  noteOpened(store, { title: set.title, code: printMadeCode(set) });
  return openSession(app, { ...puzzle, made: puzzle.made && { ...puzzle.made, alone: true } }, again, unfit);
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
