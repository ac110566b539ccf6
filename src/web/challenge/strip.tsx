/** The score to beat, above a game for as long as it is played. */
import "./strip.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { challengeText as text } from "../messages/challenge.ts";
import type { Session } from "../session/session.ts";
import { Icon } from "../shell/controls.tsx";
import { dismiss } from "../shell/notices.tsx";
import { type Entrant, scoreInBrief } from "./contest.ts";
import { receive } from "./inbox.ts";
import { codeInAddress } from "./link.ts";
import { FLAG, Named } from "./named.tsx";
import { rivalsAt } from "./rivals.ts";

export function ChallengeStrip({ session }: { session: Session }): VNode | null {
  // Settled before the first paint, so that a link opened in another tab cannot move the board.
  const rivals = useSignal<readonly Entrant[]>([]);
  useLayoutEffect(() => {
    const code = codeInAddress();
    if (code !== undefined) receive(session.puzzle, code);
    rivals.value = session.progress.peek().result ? [] : rivalsAt(session.puzzle);
    return () => dismiss("challenge");
  }, [session]);

  const [best, ...others] = rivals.value;
  if (!best) return null;
  return (
    <aside class="challenge-strip" aria-label={text.challenge}>
      <Icon path={FLAG} />
      <p>
        <Named name={best.name} say={(name) => text.from(name, others.length)} />
      </p>
      <b>{text.beat(scoreInBrief(best.result))}</b>
    </aside>
  );
}
