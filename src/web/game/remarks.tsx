/** What only some games open with: a friend's score to beat, or word of what a host's own list could not give. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ChallengeStrip } from "../challenge/strip.tsx";
import type { Session } from "../session/session.ts";
import { dismiss } from "../shell/notices.tsx";
import { tellUnkept } from "./unkept.ts";

export function Remarks({ session }: { session: Session }): VNode {
  useLayoutEffect(() => {
    if (session.puzzle.unkept) tellUnkept(session.puzzle);
    return () => dismiss("unkept");
  }, [session]);
  return <ChallengeStrip session={session} />;
}
