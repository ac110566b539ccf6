/** The words that one member found. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { earnsStar, type Puzzle } from "../../play/game.ts";
import type { Save } from "../../saves/save.ts";
import { Named } from "../challenge/named.tsx";
import { written } from "../game/spellings.ts";
import { friendsText as text } from "../messages/friends.ts";
import { Star } from "../shell/controls.tsx";
import { type Finisher, sortFinds } from "./finishers.ts";

interface Props {
  readonly finisher: Finisher;
  readonly finishers: readonly Finisher[];
  readonly puzzle: Puzzle;
  /** The player's own game. */
  readonly save: Save | undefined;
}

export function TheirWords({ finisher, finishers, puzzle, save }: Props): VNode {
  const { own, shared } = sortFinds(finisher, finishers, puzzle);
  const uncovered = useSignal<readonly string[]>([]);
  const known = [
    ...(finishers.find(({ member }) => member.you)?.found ?? []),
    ...(save?.extra ?? []),
    ...uncovered.value,
  ];
  // The player may still be looking for it, and have come here only to react.
  const isCovered = (word: string): boolean =>
    earnsStar(puzzle, word) && !save?.revealed && !known.includes(word);
  const list = (words: readonly string[]): VNode => (
    <ul class="finds">
      {words.map((word) => (
        <li key={word}>
          {earnsStar(puzzle, word) && <Star won />}
          {isCovered(word) ? (
            <button
              type="button"
              class="repeats"
              onClick={() => {
                uncovered.value = [...uncovered.value, word];
              }}
            >
              {text.uncover(word.length)}
            </button>
          ) : (
            <span translate={false}>{written(word)}</span>
          )}
        </li>
      ))}
    </ul>
  );
  const { you, nickname } = finisher.member;
  return (
    <div class="their-words">
      {own.length > 0 && (
        <p>{you ? text.onlyYouFound : <Named name={nickname} say={text.onlyTheyFound} />}</p>
      )}
      {own.length > 0 && list(own)}
      {shared.length > 0 && own.length > 0 && <p>{text.alsoFound}</p>}
      {shared.length > 0 && list(shared)}
      {own.length + shared.length === 0 && <p>{text.noWords}</p>}
    </div>
  );
}
