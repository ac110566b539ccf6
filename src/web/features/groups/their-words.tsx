/** This view shows the words that one member found. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { earnsStar, type Puzzle } from "../../../play/game.ts";
import type { Save } from "../../../saves/save.ts";
import { useFullApp } from "../../platform/app.ts";
import { showable } from "../../platform/obscene.ts";
import { Star } from "../../ui/controls.tsx";
import { Named } from "../../ui/names.tsx";
import { type Finisher, sortFinds } from "./finishers.ts";

interface Props {
  readonly finisher: Finisher;
  readonly finishers: readonly Finisher[];
  readonly puzzle: Puzzle;
  /** The player's own save tells which words they may be shown. */
  readonly save: Save | undefined;
}

export function TheirWords({ finisher, finishers, puzzle, save }: Props): VNode {
  const { text, dictionary } = useFullApp();
  const [uncovered, setUncovered] = useState<readonly string[]>([]);
  const known = [
    ...(finishers.find(({ member }) => member.you)?.found ?? []),
    ...(save?.extra ?? []),
    ...uncovered,
  ];
  const found = finisher.found.filter(showable(dictionary, puzzle, known));
  const { own, shared } = sortFinds({ ...finisher, found }, finishers, puzzle);
  // A starred word is covered, as the player may still be looking for it and have come here only to react.
  const isCovered = (word: string): boolean =>
    earnsStar(puzzle, word) && !save?.revealed && !known.includes(word);
  const list = (words: readonly string[]): VNode => (
    <ul class="finds">
      {words.map((word) => (
        <li key={word}>
          {earnsStar(puzzle, word) && <Star won />}
          {isCovered(word) ? (
            <button type="button" class="repeats" onClick={() => setUncovered([...uncovered, word])}>
              {text.groups.uncover(word.length)}
            </button>
          ) : (
            <span {...dictionary.wordProps}>{dictionary.written(word)}</span>
          )}
        </li>
      ))}
    </ul>
  );
  const { you, nickname } = finisher.member;
  return (
    <div class="their-words">
      {own.length > 0 && (
        <p>{you ? text.groups.onlyYouFound : <Named name={nickname} say={text.groups.onlyTheyFound} />}</p>
      )}
      {own.length > 0 && list(own)}
      {shared.length > 0 && own.length > 0 && <p>{text.groups.alsoFound}</p>}
      {shared.length > 0 && list(shared)}
      {own.length + shared.length === 0 && <p>{text.groups.noWords}</p>}
    </div>
  );
}
