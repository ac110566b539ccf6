/** Some games open with a banner: a friend's score to beat, or word of what a host's own list could not give. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { unkeptCodes } from "../../../languages/promises.ts";
import { useFullApp } from "../../platform/app.ts";
import type { Session } from "../../session/session.ts";
import { ChallengeStrip } from "../challenges/strip.tsx";

export function Banner({ session }: { session: Session }): VNode {
  const { text, dictionary, notices } = useFullApp();
  useLayoutEffect(() => {
    const lacks = unkeptCodes(session.puzzle.unkept ?? [], dictionary.language.promises).map(
      (code) => text.ownList.promises[code],
    );
    if (session.puzzle.unkept) notices.show("unkept", text.ownList.unkept(lacks));
    return () => notices.dismiss("unkept");
  }, [session]);
  return <ChallengeStrip session={session} />;
}
