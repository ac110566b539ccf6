/** The words that a player came close to. Until one may be named, only the found word beside it is drawn. */
import type { VNode } from "preact";
import type { NearMiss } from "../../cheatle/near-misses.ts";
import { type CheatlePuzzle, makersSpelling } from "../../cheatle/puzzle.ts";
import type { CheatleState } from "../../cheatle/rules.ts";
import { gridFromPrinted } from "../../core/grid.ts";
import { written } from "../game/spellings.ts";
import { cheatleText } from "../messages/cheatle.ts";
import { coachText } from "../messages/coach.ts";
import type { Progress } from "../session/saved-game.ts";
import { foundByOthers } from "./others.tsx";
import { SmallBoard } from "./small-board.tsx";

const MOST_SHOWN = 3;

interface NearMissesProps {
  readonly misses: readonly NearMiss[];
  readonly progress: Progress<CheatleState>;
  /** Told of the word under the mouse, for the large board to trace. */
  onPoint(word: string): void;
}

export function NearMisses({ misses, progress, onPoint }: NearMissesProps): VNode | null {
  const text = coachText.cheatle;
  const { state, extra, revealed } = progress;
  const { puzzle } = state;
  const shown = misses
    .filter(({ from, gain }, place) => gain > 0 && misses.findIndex((miss) => miss.from === from) === place)
    .slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  const isNamed = ({ word }: NearMiss): boolean => revealed || extra.includes(word);
  return (
    <section>
      <h2>{text.nearMisses}</h2>
      <ul class="near-misses">
        {shown.map((miss) => {
          const { word, from, fromPath } = miss;
          const named = isNamed(miss);
          const [traced, path] = named ? [word, miss.path] : [from, fromPath];
          const notes = [
            named && cheatleText.points(scoreIn(puzzle, word)),
            named && puzzle.top.includes(word) && text.topWord,
            extra.includes(word) && text.foundLater,
          ].filter(Boolean);
          const others = foundByOthers(puzzle, word);
          return (
            <li key={from} class="coach-card" onPointerEnter={() => onPoint(traced)}>
              <SmallBoard
                grid={gridFromPrinted(puzzle.board)}
                label={text.pathOf(nameIn(puzzle, traced))}
                path={path}
                classOf={(cell) =>
                  path.includes(cell)
                    ? `${fromPath.includes(cell) ? "had" : "missed"}${cell === path[0] ? " start" : ""}`
                    : ""
                }
              />
              <p>
                <b>{text.youHad(nameIn(puzzle, from))}</b> <span>{howClose(puzzle, miss, named)}</span>{" "}
                {notes.length > 0 && <small>{`${notes.join(" · ")} `}</small>}
                {others && <small>{others}</small>}
              </p>
            </li>
          );
        })}
      </ul>
      {!shown.every(isNamed) && <p class="muted">{text.namedLater}</p>}
    </section>
  );
}

function nameIn(puzzle: CheatlePuzzle, word: string): string {
  return written(word, makersSpelling(puzzle, word)).toUpperCase();
}

function scoreIn({ words }: CheatlePuzzle, word: string): number {
  return words.find((entry) => entry.word === word)?.score ?? 0;
}

function howClose(puzzle: CheatlePuzzle, miss: NearMiss, named: boolean): string {
  const text = coachText.cheatle;
  const { word, from, path, fromPath, before, after } = miss;
  const name = named
    ? nameIn(puzzle, word)
    : text.unnamed(scoreIn(puzzle, word) - scoreIn(puzzle, from), puzzle.top.includes(word));
  const shared = path.length - before - after;
  if (shared === path.length) return text.layInside(name);
  if (shared < fromPath.length) return text.sharedPath(name, shared);
  if (before === 0) return text.wentOn(name, after);
  return after === 0 ? text.beganEarlier(name, before) : text.heldIt(name);
}
