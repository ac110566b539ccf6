import type { VNode } from "preact";
import { widthOf } from "../../core/grid.ts";
import { plural } from "../../core/text.ts";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import type { GriddleResult } from "../../griddle/rules.ts";
import { GOALS, type Goal, goalsHit } from "../../griddle/rules.ts";
import { isWin } from "../../play/game.ts";
import { EndingFrame } from "../ending/frame.tsx";
import { wordsFound } from "../session/saved-game.ts";
import type { Session } from "../session/session.ts";
import { GOAL_NAMES } from "./messages.ts";
import { Scale } from "./scale.tsx";
import { griddleShareLines } from "./share.ts";
import { Tries } from "./tries.tsx";
import { WordTree } from "./word-tree.tsx";

const HEADLINES = ["Not this time", "One end found", "Both ends found"];

interface EndingProps {
  readonly session: Session<GriddlePuzzle>;
  onGoOn(): void;
}

export function Ending({ session, onGoOn }: EndingProps): VNode {
  const { puzzle } = session;
  const progress = session.progress.value;
  const result = progress.result as GriddleResult;
  const found = wordsFound(progress);
  const hit = goalsHit(puzzle, progress.state.found).map((goal) => `the ${GOAL_NAMES[goal]}`);
  const tries = plural(result.tries, "try", "tries");
  const stop = result.tries === puzzle.tries ? "Out of tries." : `You stopped after ${tries}.`;
  const lost = hit.length > 0 ? `${stop} You found ${hit[0]} score.` : stop;

  return (
    <EndingFrame
      session={session}
      headline={HEADLINES[result.stars] ?? ""}
      summary={isWin(result) ? `You found the highest and the lowest score in ${tries}.` : lost}
      goals={GOALS.length}
      figures={{ Tries: `${result.tries} of ${puzzle.tries}`, "Bonus words": result.words - result.tries }}
      shareLines={griddleShareLines(puzzle, result, progress.state.found)}
      goalName={(goal) => `The ${GOAL_NAMES[goal as Goal]}`}
      keepLabel="Keep trying"
      onKeep={onGoOn}
      listOf={(words) => (
        <div class="stack" style={{ "--rows": widthOf(puzzle.board) }}>
          <Scale puzzle={puzzle} found={words} />
          <Tries puzzle={puzzle} found={words} />
        </div>
      )}
      answers={<WordTree puzzle={puzzle} found={found} />}
    />
  );
}
