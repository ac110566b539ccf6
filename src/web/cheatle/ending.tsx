import type { VNode } from "preact";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { type CheatleResult, TIME_LIMIT } from "../../cheatle/rules.ts";
import { wordValue } from "../../cheatle/tiles.ts";
import { isWin } from "../../play/game.ts";
import { EndingFrame } from "../ending/frame.tsx";
import { language } from "../host/config.ts";
import { printElapsed } from "../messages/format.ts";
import { wordsFound } from "../session/saved-game.ts";
import type { Session } from "../session/session.ts";
import { Answers } from "./answers.tsx";
import { FoundList } from "./found-words.tsx";
import { RANKS, rankName, starsShown } from "./result.ts";
import { cheatleShareLines } from "./share.ts";

interface EndingProps {
  readonly session: Session<CheatlePuzzle>;
  onKeepLooking(): void;
}

export function Ending({ session, onKeepLooking }: EndingProps): VNode {
  const { puzzle } = session;
  const progress = session.progress.value;
  const result = progress.result as CheatleResult;
  const found = wordsFound(progress);
  const { score, maxScore, relaxed } = result;

  const goalName = (word: string): string =>
    progress.revealed || found.includes(word)
      ? word.toUpperCase()
      : `${word.length} letters, ${wordValue(language, word)} points`;

  return (
    <EndingFrame
      session={session}
      headline={rankName(result)}
      summary={`${score} of ${maxScore} points${relaxed ? ", relaxed" : ""}. ${remarkOn(result)}`}
      goals={starsShown(puzzle, result)}
      figures={{ Time: printElapsed(result.time), Hints: result.hints, Words: result.words }}
      shareLines={cheatleShareLines(puzzle, result)}
      goalName={goalName}
      keepLabel="Keep looking"
      onKeep={onKeepLooking}
      listOf={(words) => <FoundList puzzle={puzzle} found={words} />}
      answers={<Answers puzzle={puzzle} found={found} />}
    />
  );
}

function remarkOn(result: CheatleResult): string {
  if (isWin(result)) return "Nobody could score more.";
  const { score, maxScore, time, relaxed } = result;
  const next = RANKS.findLast(({ from }) => from * maxScore > score * 100) ?? RANKS[0];
  const short = Math.ceil((next.from * maxScore) / 100) - score;
  return `${time === TIME_LIMIT && !relaxed ? "Time ran out. " : ""}The next rank, ${next.name}, was ${short} away.`;
}
