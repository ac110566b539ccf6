/** A near miss is a word that the player came close to. Until it may be named, only the found word beside it is drawn. */
import type { VNode } from "preact";
import type { NearMiss } from "../../../cheatle/near-misses.ts";
import { type CheatlePuzzle, makersSpelling } from "../../../cheatle/puzzle.ts";
import type { CheatleState } from "../../../cheatle/rules.ts";
import { gridFromPrinted } from "../../../core/grid.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { useFullApp } from "../../platform/app.ts";
import type { Dictionary } from "../../platform/dictionary.ts";
import { showable } from "../../platform/obscene.ts";
import type { Progress } from "../../session/saved-game.ts";
import { foundByOthers } from "../standings/others.tsx";
import { useOutbox } from "../standings/posting.ts";
import { SmallBoard } from "./small-board.tsx";

const MOST_SHOWN = 3;

interface NearMissesProps {
  readonly misses: readonly NearMiss[];
  readonly progress: Progress<CheatleState>;
  /** This is told of the word under the mouse, so that the large board can trace it. */
  onPoint(word: string): void;
}

export function NearMisses({ misses, progress, onPoint }: NearMissesProps): VNode | null {
  const app = useFullApp();
  const { text, dictionary } = app;
  const outbox = useOutbox();
  const { state, extra, revealed } = progress;
  const { puzzle } = state;
  const mayShow = showable(dictionary, puzzle, extra);
  const shown = misses
    .filter(({ word }) => mayShow(word))
    .filter(({ from, gain }, place, all) => gain > 0 && all.findIndex((miss) => miss.from === from) === place)
    .slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  const isNamed = ({ word }: NearMiss): boolean => revealed || extra.includes(word);
  return (
    <section>
      <h2>{text.coach.cheatle.nearMisses}</h2>
      <ul class="near-misses">
        {shown.map((miss) => {
          const { word, from } = miss;
          const named = isNamed(miss);
          const traced = named ? word : from;
          const { path, had, missed } = pictureOf(miss, named);
          const name = named
            ? nameIn(dictionary, puzzle, word)
            : text.coach.cheatle.unnamed(
                scoreIn(puzzle, word) - scoreIn(puzzle, from),
                puzzle.top.includes(word),
              );
          const notes = [
            named && text.cheatle.points(scoreIn(puzzle, word)),
            named && puzzle.top.includes(word) && text.coach.cheatle.topWord,
            extra.includes(word) && text.coach.cheatle.foundLater,
          ].filter(Boolean);
          const others = foundByOthers(app, outbox, puzzle, word);
          return (
            <li key={from} class="coach-card" onPointerEnter={() => onPoint(traced)}>
              <SmallBoard
                grid={gridFromPrinted(puzzle.board)}
                label={text.coach.cheatle.pathOf(nameIn(dictionary, puzzle, traced))}
                path={path}
                classOf={(cell) =>
                  `${had.includes(cell) ? "had" : missed.includes(cell) ? "missed" : ""}${cell === path[0] ? " start" : ""}`
                }
              />
              <p>
                <b>{text.coach.cheatle.youHad(nameIn(dictionary, puzzle, from))}</b>{" "}
                <span>{howClose(text, miss, name)}</span>{" "}
                {notes.length > 0 && <small>{`${notes.join(" · ")} `}</small>}
                {others && <small>{others}</small>}
              </p>
            </li>
          );
        })}
      </ul>
      {!shown.every(isNamed) && <p class="muted">{text.coach.cheatle.namedLater}</p>}
    </section>
  );
}

function nameIn(dictionary: Dictionary, puzzle: CheatlePuzzle, word: string): string {
  return dictionary.named(word, makersSpelling(puzzle, word));
}

function scoreIn({ words }: CheatlePuzzle, word: string): number {
  return words.find((entry) => entry.word === word)?.score ?? 0;
}

/** A picture traces one word, and marks the tiles that both words have, and those that only the missed one has. */
export function pictureOf(
  { path, fromPath }: NearMiss,
  named: boolean,
): Readonly<Record<"path" | "had" | "missed", readonly number[]>> {
  return {
    path: named ? path : fromPath,
    had: path.filter((cell) => fromPath.includes(cell)),
    missed: named ? path.filter((cell) => !fromPath.includes(cell)) : [],
  };
}

/** The tiles are counted in the picture, since two paths may meet outside the run that they have in common. */
export function howClose(text: Catalogue, miss: NearMiss, name: string): string {
  const { path, fromPath, before, after } = miss;
  const run = path.length - before - after;
  if (run === path.length) return text.coach.cheatle.layInside(name);
  if (run < fromPath.length) return text.coach.cheatle.sharedPath(name, pictureOf(miss, true).had.length);
  if (before === 0) return text.coach.cheatle.wentOn(name, after);
  return after === 0 ? text.coach.cheatle.beganEarlier(name, before) : text.coach.cheatle.heldIt(name);
}
