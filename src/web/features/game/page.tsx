/** Around its game, each game's page opens the puzzle, says what went wrong, and watches the date. */
import { effect, useSignal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Puzzle, stoppedByChoice } from "../../../play/game.ts";
import { chosenSize, isDaily, kindOf } from "../../../play/puzzle.ts";
import { capital } from "../../messages/formats.ts";
import { type App, useApp } from "../../platform/app.ts";
import type { View } from "../../platform/router.ts";
import type { Session, SoloSession } from "../../session/session.ts";
import { attachSession } from "../puzzles/open-session.ts";
import { Header } from "./header.tsx";
import { Banner, type MadeOpener, type Opened, openAddress } from "./open.ts";

interface GamePageProps<Of extends Puzzle> {
  readonly game: Of["game"];
  readonly Play: FunctionComponent<{ session: Session<Of> }>;
  /** This view shows every word of a board, to someone who asks to see it solved. */
  readonly Solved: FunctionComponent<{ puzzle: Of }>;
  /** A game has this if players can make puzzles of it. */
  readonly openMade?: MadeOpener;
  /** The children are shown under the error when the puzzle cannot be opened. */
  readonly children?: ComponentChildren;
}

export function GamePage<Of extends Puzzle>({
  game,
  Play,
  Solved,
  openMade,
  children,
}: GamePageProps<Of>): VNode {
  const app = useApp();
  const { text, router, activity } = app;
  const loaded = useSignal<Opened | undefined>(undefined);
  /** An error leads back to the last game that this page showed. */
  const lastGame = useRef<View | undefined>(undefined);
  const asked = router.route.value;
  useLayoutEffect(() => {
    if (asked.query.includes("practice")) loaded.value = undefined;
    void openAddress(app, game, asked, openMade).then((outcome) => {
      if (router.route.peek() === asked) loaded.value = outcome;
    });
  }, [asked]);

  const shown = loaded.value;
  const { session, hasBanner, instead, solved, problem } = shown ?? {};
  useLayoutEffect(() => {
    if (!session) return undefined;
    const { puzzle } = session;
    lastGame.current = {
      query: isDaily(puzzle)
        ? router.queryOf({ day: puzzle.day, size: chosenSize(kindOf(puzzle)) })
        : router.currentView().query,
    };
    return follow(app, session);
  }, [session]);
  useLayoutEffect(() => {
    if (shown) activity.hasLoaded.value = true;
  }, [!shown]);

  if (session)
    return (
      <>
        {hasBanner && <Banner session={session} instead={instead} />}
        <Play session={session as Session as Session<Of>} />
      </>
    );
  return (
    <>
      <Header game={game} />
      {!shown && <main class="waiting">{text.shell.loading}</main>}
      {solved && <Solved puzzle={solved as Of} />}
      {problem && (
        <main class="article stack centred">
          <h2>{text.shell.cannotOpen}</h2>
          <p role="alert">{`${capital(problem)}.`}</p>
          <a
            class="button primary"
            href={router.linkTo(game)}
            onClick={(event) => {
              event.preventDefault();
              router.show(lastGame.current ?? { query: router.queryOf({}) });
            }}
          >
            {lastGame.current ? text.shell.backToGame : text.shell.playToday}
          </a>
          {children}
          <a class="button quiet" href={router.linkTo("home")}>
            {text.shell.allGames}
          </a>
        </main>
      )}
    </>
  );
}

/** Tells whether the player is looking for words after the end, and gives the way in and out. Back is a way out too. */
export function useLookingOn(session: Session): [boolean, () => void] {
  const { router } = useApp();
  const [lookingIn, setLookingIn] = useState<Session>();
  const isLooking = lookingIn === session && !session.progress.value.revealed;
  const toggle = (): void => setLookingIn(isLooking ? undefined : session);
  useLayoutEffect(() => (isLooking ? router.openLayer(toggle) : undefined), [isLooking]);
  return [isLooking, toggle];
}

/** Ties a session to the page until the returned function is called. */
function follow(app: App, session: SoloSession): () => void {
  const { text, settings, router, notices, activity, today } = app;
  const { puzzle } = session;
  const params = new URLSearchParams(router.currentView().query);
  const undated = isDaily(puzzle) && !params.has("day");
  const openedOn = undated ? puzzle.day : today.peek();
  const showToday = (): void =>
    router.show({ query: router.queryOf({ size: params.get("size") ?? undefined }) });

  const detach = attachSession(app, session);
  const stopHolding = effect(() => {
    const { begun, result, state } = session.progress.value;
    const midGame = begun !== undefined && !result;
    if (undated && midGame !== activity.inMidGame.peek())
      router.changeEntry({ day: midGame ? puzzle.day : undefined });
    // The ending takes the place of the board, perhaps under a finger that is on its way down.
    if (result && activity.inMidGame.peek() && !stoppedByChoice(state)) activity.shieldScreen();
    activity.inMidGame.value = midGame;
    if (result) settings.markLearned(puzzle.game);
    else activity.seenInPlay.add(session);
  });
  const stopWatching = effect(() => {
    const racing = session.timeLimit && session.running.value;
    if (today.value <= openedOn || racing) notices.dismiss("new-day");
    else if (undated && !session.progress.value.begun) showToday();
    else notices.show("new-day", text.shell.newPuzzle, { label: text.shell.openToday, run: showToday });
  });
  return () => {
    stopHolding();
    stopWatching();
    detach();
    activity.inMidGame.value = false;
    notices.dismiss("new-day");
  };
}
