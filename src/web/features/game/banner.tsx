/** Some games open with a banner: a friend's score to beat, or word that a board is not the usual one. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { unkeptCodes } from "../../../languages/promises.ts";
import { type Daily, idOf } from "../../../play/puzzle.ts";
import { useFullApp } from "../../platform/app.ts";
import { dailyParams } from "../../platform/router.ts";
import type { Session } from "../../session/session.ts";
import { ChallengeStrip } from "../challenges/strip.tsx";

/** `instead` is the site's own daily, if the game is a save on another board. */
export function Banner({ session, instead }: { session: Session; instead: Daily | undefined }): VNode {
  const { text, dictionary, router, notices } = useFullApp();
  useLayoutEffect(() => {
    if (!instead) return undefined;
    const query = router.queryOf({ ...dailyParams(idOf(instead)), edition: instead.edition });
    notices.show("own-board", text.ending.ownDaily, {
      label: text.ending.openSitesDaily,
      run: () => router.show({ query }),
    });
    return () => notices.dismiss("own-board");
  }, [instead]);
  useLayoutEffect(() => {
    const lacks = unkeptCodes(session.puzzle.unkept ?? [], dictionary.language.promises).map(
      (code) => text.ownList.promises[code],
    );
    if (session.puzzle.unkept) notices.show("unkept", text.ownList.unkept(lacks));
    return () => notices.dismiss("unkept");
  }, [session]);
  return <ChallengeStrip session={session} />;
}
