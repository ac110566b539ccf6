/** This view compares two games of one puzzle, figure by figure and word by word. */
import type { VNode } from "preact";
import type { ScoredWord } from "../../../lexicon/lexicon.ts";
import { earnsStar, isRelaxed, type Puzzle } from "../../../play/game.ts";
import { useFullApp } from "../../platform/app.ts";
import { Stars } from "../../ui/charts.tsx";
import { Star } from "../../ui/controls.tsx";
import { Named } from "../../ui/names.tsx";
import { CONTESTS, type Entrant, judge } from "./contest.ts";

interface Props {
  readonly puzzle: Puzzle;
  readonly mine: Entrant;
  readonly theirs: Entrant;
  /** Tells whether a word may be named to the player yet. */
  isKnown(word: string): boolean;
}

export function SideBySide({ puzzle, mine, theirs, isKnown }: Props): VNode {
  const { text } = useFullApp();
  const { measures, listed } = CONTESTS[puzzle.game];
  const sides = [mine, theirs];
  const { outcome, decidedBy } = judge(mine.result, theirs.result);
  const winner = { won: mine, lost: theirs, tied: undefined }[outcome];
  const tieBreak = (text.challenges.tieBreaks as Partial<Record<string, string>>)[decidedBy ?? ""];
  const shared = mine.found && theirs.found?.filter((word) => mine.found?.includes(word));
  const hidesSome = listed(puzzle, theirs.found ?? []).some(({ word }) => !isKnown(word));
  const notes = [
    tieBreak,
    shared ? text.challenges.inCommon(shared.length) : text.challenges.noWords,
    hidesSome && text.challenges.stillHidden,
  ];
  return (
    <>
      <div class="side-by-side">
        {sides.map((side) => (
          <div class={side === winner ? "side winner" : "side"}>
            <h3>
              <Named name={side.name} />
            </h3>
            <Stars result={side.result} />
            <dl>
              {measures(side.result).map(({ name, shown }) => (
                <div key={name}>
                  <dt>
                    {name === "time" && isRelaxed(side.result)
                      ? text.challenges.relaxed
                      : text.challenges.measures[name]}
                  </dt>
                  <dd translate={false}>{shown}</dd>
                </div>
              ))}
            </dl>
            <ol aria-label={text.challenges.listed[puzzle.game]}>
              {listed(puzzle, side.found ?? []).map((entry) => (
                <Word key={entry.word} puzzle={puzzle} entry={entry} known={isKnown(entry.word)} />
              ))}
            </ol>
          </div>
        ))}
      </div>
      <p class="muted">{notes.filter(Boolean).join(" ")}</p>
    </>
  );
}

function Word({ puzzle, entry, known }: { puzzle: Puzzle; entry: ScoredWord; known: boolean }): VNode {
  const { text, dictionary } = useFullApp();
  const { word, score } = entry;
  const isGoal = earnsStar(puzzle, word);
  return (
    <li class={isGoal ? "is-goal" : ""}>
      {known ? (
        <span {...dictionary.wordProps}>{dictionary.written(word)}</span>
      ) : (
        <i>{text.challenges.hiddenWord(word.length)}</i>
      )}
      {isGoal && <Star won />}
      {isGoal && <span class="unseen">{text.challenges.goalMark}</span>}
      <b>{score}</b>
    </li>
  );
}
