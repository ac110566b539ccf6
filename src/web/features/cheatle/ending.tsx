/** After a Cheatle, and for a board that is only solved, the board stays and traces whichever word is chosen. */
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import {
  type CheatlePuzzle,
  type CheatleWord,
  makersSpelling,
  showsPoints,
} from "../../../cheatle/puzzle.ts";
import type { CheatleResult } from "../../../cheatle/rules.ts";
import { findPath, tilesOf } from "../../../cheatle/tiles.ts";
import { gridFromPrinted } from "../../../core/grid.ts";
import { isWin } from "../../../play/game.ts";
import { printSeconds } from "../../messages/formats.ts";
import { prefersStillness } from "../../platform/activity.ts";
import { useFullApp } from "../../platform/app.ts";
import { showable } from "../../platform/obscene.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { ICONS, Icon } from "../../ui/controls.tsx";
import { EndingFrame, SolvedFrame } from "../ending/frame.tsx";
import { WhenSeen } from "../ending/when-seen.tsx";
import { type Finds, WordCard, WordChip } from "../ending/words.tsx";
import { madeEnding } from "../made-puzzles/ending.tsx";
import { Message } from "../made-puzzles/message.tsx";
import { OthersChart, withOthers } from "../standings/others.tsx";
import { useOutbox } from "../standings/posting.ts";
import { Dice } from "./dice.tsx";
import { BestFive, FoundList } from "./found-words.tsx";
import { cheatleShareLines, rankName, starsShown } from "./result.ts";
import { CheatleReview } from "./review.tsx";
import { Slots, ThemeTitle } from "./slots.tsx";

const PARADE_STEP_MS = 1100;

interface EndingProps {
  readonly session: Session<CheatlePuzzle>;
  onKeepLooking(): void;
}

export function Ending({ session, onKeepLooking }: EndingProps): VNode {
  const app = useFullApp();
  const { text, dictionary } = app;
  const { puzzle } = session;
  const progress = session.progress.value;
  const { state, extra, revealed } = progress;
  const result = progress.result as CheatleResult;
  const { score, maxScore, stars, relaxed } = result;
  const won = isWin(result);
  const goals = starsShown(puzzle, result);
  const isKnown = (word: string): boolean => revealed || wordsFound(progress).includes(word);
  const themed = puzzle.theme?.words ?? [];
  const hasTheme = themed.length > 0 && (won || themed.every((word) => state.found.includes(word)));
  const parade = won ? (hasTheme ? themed : puzzle.top).filter(isKnown) : [];
  const chosen = useSignal(
    parade[0] ?? puzzle.words.find(({ word }) => state.found.includes(word))?.word ?? "",
  );
  useParade(parade, chosen);

  const nameOf = (word: string): string => dictionary.named(word, makersSpelling(puzzle, word));
  const goalName = (word: string): string =>
    isKnown(word)
      ? nameOf(word)
      : text.ending.cheatle.hiddenWord(word.length, puzzle.words[puzzle.top.indexOf(word)]?.score ?? 0);
  const choose = (index: number): void => {
    const word = puzzle.top[index] ?? "";
    if (isKnown(word)) chosen.value = word;
  };
  const ranOut = result.time === session.timeLimit && !relaxed && text.ending.cheatle.timeRanOut;
  const sentences = [
    won &&
      (hasTheme
        ? `${text.places.briefs.cheatle({ ...result, relaxed: false })}.`
        : text.ending.cheatle.won(maxScore)),
    !won && text.ending.cheatle.summary(stars, goals, score, maxScore),
    won && stars < puzzle.top.length && text.ending.cheatle.tiedLeft,
    hasTheme && text.ending.cheatle.wholeTheme(themed.length),
  ];
  const made = puzzle.made && madeEnding(app, puzzle, puzzle.made, progress);

  return (
    <EndingFrame
      session={session}
      headline={made?.headline ?? (won && hasTheme ? text.ending.cheatle.themeWon : rankName(text, result))}
      summary={[ranOut, ...(made ? [made.summary] : sentences)].filter(Boolean).join(" ")}
      message={puzzle.occasion?.message && <Message message={puzzle.occasion.message} />}
      themeWords={won ? themed.map(nameOf) : []}
      own={made?.own}
      goals={goals}
      figures={[
        [
          relaxed ? text.ending.cheatle.relaxedTime : text.ending.cheatle.time,
          printSeconds(result.time / 1000),
        ],
        [text.ending.cheatle.hints, result.hints],
        [text.ending.cheatle.words, result.words],
      ]}
      shareLines={cheatleShareLines(text, puzzle, result)}
      goalName={goalName}
      keepLabel={text.ending.cheatle.keepLooking}
      onKeep={onKeepLooking}
      onAnswers={() =>
        choose(
          Math.max(
            0,
            puzzle.top.findIndex((word) => !state.found.includes(word)),
          ),
        )
      }
      board={<Board puzzle={puzzle} chosen={chosen} />}
      goalList={
        <>
          <ThemeTitle puzzle={puzzle} isKey />
          <Slots progress={progress} chosen={chosen.value} onPress={choose} />
        </>
      }
      card={<Card puzzle={puzzle} chosen={chosen} />}
      review={
        <>
          <WhenSeen>
            <CheatleReview
              progress={progress}
              onPoint={(word) => {
                chosen.value = word;
              }}
            />
          </WhenSeen>
          {state.found.length > 0 && (
            <>
              {!made && <h2>{text.ending.cheatle.bestFive}</h2>}
              {!made && <BestFive state={state} />}
              <h2>{text.ending.cheatle.allWords}</h2>
              <FoundList puzzle={puzzle} words={state.found} />
            </>
          )}
          {extra.length > 0 && (
            <>
              <h2>{text.ending.foundLater}</h2>
              <FoundList puzzle={puzzle} words={extra} later={extra} />
            </>
          )}
          <WhenSeen>
            <OthersChart puzzle={puzzle} words={state.found} />
          </WhenSeen>
        </>
      }
      answers={<Answers puzzle={puzzle} finds={{ found: state.found, later: extra }} chosen={chosen} />}
    />
  );
}

export function Solved({ puzzle }: { puzzle: CheatlePuzzle }): VNode {
  const shown = { puzzle, chosen: useSignal(puzzle.top[0] ?? "") };
  return (
    <SolvedFrame board={<Board {...shown} />} card={<Card {...shown} />} answers={<Answers {...shown} />} />
  );
}

/** Traces a win's words in turn, once, and stops if the player chooses one. */
function useParade(words: readonly string[], chosen: Signal<string>): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const showAfter = (place: number): void => {
      timer = setTimeout(() => {
        if (chosen.peek() !== words[place]) return;
        chosen.value = words[(place + 1) % words.length] ?? "";
        if (place + 1 < words.length) showAfter(place + 1);
      }, PARADE_STEP_MS);
    };
    if (!prefersStillness()) showAfter(0);
    return () => clearTimeout(timer);
  }, []);
}

interface ChosenProps {
  readonly puzzle: CheatlePuzzle;
  readonly chosen: Signal<string>;
}

function Board({ puzzle, chosen }: ChosenProps): VNode {
  const grid = gridFromPrinted(puzzle.board);
  return (
    <Dice
      key={chosen.value}
      grid={grid}
      path={findPath(grid, tilesOf(chosen.value, puzzle)) ?? []}
      hasPoints={showsPoints(puzzle)}
    />
  );
}

function Card({ puzzle, chosen }: ChosenProps): VNode | null {
  const app = useFullApp();
  const { text } = app;
  const outbox = useOutbox();
  const entry = puzzle.words.find(({ word }) => word === chosen.value);
  return entry ? (
    <WordCard
      word={entry.word}
      spelling={makersSpelling(puzzle, entry.word)}
      note={
        showsPoints(puzzle)
          ? withOthers(app, outbox, text.cheatle.points(entry.score), puzzle, entry.word)
          : ""
      }
    />
  ) : null;
}

/** The answers list the words of the board. A press on one shows its path and its meaning. */
function Answers({ puzzle, finds, chosen }: ChosenProps & { finds?: Finds }): VNode {
  const { text, dictionary } = useFullApp();
  const mayShow = showable(dictionary, puzzle, finds ? [...finds.found, ...finds.later] : []);
  const others = puzzle.words.slice(puzzle.top.length).filter(({ word }) => mayShow(word));
  const familiar = others.filter((entry) => entry.familiar);
  const rare = others.filter((entry) => !entry.familiar);
  const list = (words: readonly CheatleWord[]): VNode => (
    <ul class="chips">
      {words.map(({ word, score }) => (
        <li key={word}>
          <WordChip
            word={word}
            spelling={makersSpelling(puzzle, word)}
            score={showsPoints(puzzle) ? score : undefined}
            finds={finds}
            chosen={chosen}
          >
            {puzzle.theme?.words.includes(word) && (
              <>
                <Icon path={ICONS.tag} />
                <span class="unseen">{`, ${text.cheatle.themeWord}`}</span>
              </>
            )}
          </WordChip>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <h2>{text.cheatle.topWords}</h2>
      <ThemeTitle puzzle={puzzle} isKey />
      {list(puzzle.words.slice(0, puzzle.top.length))}
      {familiar.length > 0 && <h2>{text.ending.cheatle.commonWords(familiar.length)}</h2>}
      {familiar.length > 0 && list(familiar)}
      {rare.length > 0 && (
        <details>
          <summary>{text.ending.cheatle.otherWords(rare.length)}</summary>
          {list(rare)}
        </details>
      )}
    </>
  );
}
