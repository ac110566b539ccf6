/** The strip shows the score to beat, above a game for as long as it is played. */
import "./strip.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useFullApp } from "../../platform/app.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../../ui/controls.tsx";
import { Named } from "../../ui/names.tsx";
import { type Entrant, scoreInBrief } from "./contest.ts";
import { receive } from "./inbox.ts";
import { codeInAddress } from "./link.ts";
import { rivalsAt } from "./rivals.ts";
import { FLAG } from "./verdict.tsx";

export function ChallengeStrip({ session }: { session: Session }): VNode | null {
  const app = useFullApp();
  const { text, store, notices } = app;
  // The rivals are settled before the first paint, so that a link opened in another tab cannot move the board.
  const rivals = useSignal<readonly Entrant[]>([]);
  useLayoutEffect(() => {
    const code = codeInAddress();
    if (code !== undefined) receive(app, session.puzzle, code);
    rivals.value = session.progress.peek().result ? [] : rivalsAt(store, session.puzzle);
    return () => notices.dismiss("challenge");
  }, [session]);

  const [best, ...others] = rivals.value;
  if (!best) return null;
  return (
    <aside class="challenge-strip" aria-label={text.challenges.challenge}>
      <Icon path={FLAG} />
      <p>
        <Named name={best.name} say={(name) => text.challenges.from(name, others.length)} />
      </p>
      <b>{text.challenges.beat(scoreInBrief(text, best.result))}</b>
    </aside>
  );
}
