/** The game as it is played: the goals, the grid with its counts, and the tries so far. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { gridFromPrinted } from "../../core/grid.ts";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { GOALS, type Goal, goalsHit, triesAmong } from "../../griddle/rules.ts";
import { FeedbackLine, useFeedback } from "../game/feedback.tsx";
import { HelpOffer } from "../game/help.tsx";
import { wordsFound } from "../session/saved-game.ts";
import type { Session } from "../session/session.ts";
import { CountedGrid } from "./counted-grid.tsx";
import { Entry } from "./entry.tsx";
import { AIM_TIPS, wordAccepted, wordRefused } from "./messages.ts";
import { Scale } from "./scale.tsx";
import { Tries } from "./tries.tsx";
import { usePicks } from "./use-picks.ts";

export function Table({ session }: { session: Session<GriddlePuzzle> }): VNode {
  const { puzzle } = session;
  const found = wordsFound(session.progress.value);
  const tries = triesAmong(puzzle, found);
  const grid = useMemo(() => gridFromPrinted(puzzle.board), [puzzle]);
  const feedback = useFeedback();
  const chosenAim = useSignal<Goal>("high");
  // Once one star is won, the other is the only thing left to aim for.
  const open = GOALS.filter((goal) => !goalsHit(puzzle, found).includes(goal));
  const aim = open.includes(chosenAim.value) ? chosenAim.value : (open[0] ?? chosenAim.value);

  const enter = (word: string): void => {
    const refusal = session.act({ word });
    if (refusal) feedback.say(wordRefused(word, refusal), "bad");
    else feedback.say(...wordAccepted(puzzle, word, aim));
  };
  const controls = usePicks(grid, feedback, enter, tries.at(-1)?.word);

  const aimAt = (goal: Goal): void => {
    chosenAim.value = goal;
    feedback.say(open.includes(goal) ? AIM_TIPS[goal] : "You already have that star.");
  };

  return (
    <main class="griddle-table" style={{ "--rows": grid.rows }}>
      <Scale puzzle={puzzle} found={found} aim={aim} onAim={aimAt} />
      <div class="stage">
        <CountedGrid grid={grid} tries={tries} controls={controls} />
      </div>
      <Entry typing={controls.typing} />
      <FeedbackLine feedback={feedback} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="record" aria-label="Your words" tabIndex={0}>
        {found.length > 0 ? (
          <Tries puzzle={puzzle} found={found} onRecall={controls.recall} />
        ) : (
          <div class="opening">
            <p>
              Spell a word from top to bottom. The more common words share its beginning, the higher it
              scores. Find the highest and the lowest.
            </p>
            <HelpOffer game="griddle" />
          </div>
        )}
      </section>
    </main>
  );
}
