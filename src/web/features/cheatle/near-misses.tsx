/** A near miss is a word that the player came close to. Until it may be named, only the found word beside it is drawn. */
import type { VNode } from "preact";
import type { NearMiss } from "../../../cheatle/near-misses.ts";
import { type CheatlePuzzle, makersSpelling } from "../../../cheatle/puzzle.ts";
import type { CheatleState } from "../../../cheatle/rules.ts";
import { gridFromPrinted } from "../../../core/grid.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";
import type { Dictionary } from "../../platform/dictionary.ts";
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
  const shown = misses
    .filter(({ from, gain }, place) => gain > 0 && misses.findIndex((miss) => miss.from === from) === place)
    .slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  const isNamed = ({ word }: NearMiss): boolean => revealed || extra.includes(word);
  return (
    <section>
      <h2>{text.coach.cheatle.nearMisses}</h2>
      <ul class="near-misses">
        {shown.map((miss) => {
          const { word, from, fromPath } = miss;
          const named = isNamed(miss);
          const [traced, path] = named ? [word, miss.path] : [from, fromPath];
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
                  path.includes(cell)
                    ? `${fromPath.includes(cell) ? "had" : "missed"}${cell === path[0] ? " start" : ""}`
                    : ""
                }
              />
              <p>
                <b>{text.coach.cheatle.youHad(nameIn(dictionary, puzzle, from))}</b>{" "}
                <span>{howClose(app, puzzle, miss, named)}</span>{" "}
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
  return dictionary.written(word, makersSpelling(puzzle, word)).toUpperCase();
}

function scoreIn({ words }: CheatlePuzzle, word: string): number {
  return words.find((entry) => entry.word === word)?.score ?? 0;
}

function howClose(
  { text, dictionary }: FullApp,
  puzzle: CheatlePuzzle,
  miss: NearMiss,
  named: boolean,
): string {
  const { word, from, path, fromPath, before, after } = miss;
  const name = named
    ? nameIn(dictionary, puzzle, word)
    : text.coach.cheatle.unnamed(scoreIn(puzzle, word) - scoreIn(puzzle, from), puzzle.top.includes(word));
  const shared = path.length - before - after;
  if (shared === path.length) return text.coach.cheatle.layInside(name);
  if (shared < fromPath.length) return text.coach.cheatle.sharedPath(name, shared);
  if (before === 0) return text.coach.cheatle.wentOn(name, after);
  return after === 0 ? text.coach.cheatle.beganEarlier(name, before) : text.coach.cheatle.heldIt(name);
}
