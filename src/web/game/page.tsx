/** What both games' pages do around the game: find the puzzle, say what went wrong, and watch the date. */
import "./game.css";
import { effect, useSignal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../core/input-error.ts";
import { type Game, type Puzzle, stoppedByChoice, withNotes } from "../../play/game.ts";
import { chosenSize, type Daily, isDaily, kindOf, withoutWords } from "../../play/puzzle.ts";
import { decodeSave } from "../../saves/save.ts";
import { withheld } from "../host/config.ts";
import { explain, withText } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";
import { keyOfGame } from "../session/saved-game.ts";
import type { Session, SoloSession } from "../session/session.ts";
import { inMidGame } from "../shell/activity.ts";
import { attachSession, openSession } from "../shell/browser.ts";
import { loadTheRest } from "../shell/later.ts";
import { dismiss, notify } from "../shell/notices.tsx";
import {
  changeEntry,
  currentView,
  linkTo,
  queryOf,
  type Route,
  route,
  show,
  type View,
} from "../shell/route.ts";
import { shieldScreen } from "../shell/shield.tsx";
import { today } from "../shell/today.ts";
import { noteDealt } from "../storage/dealt.ts";
import { CHALLENGES_KEY } from "../storage/keys.ts";
import { settings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";
import type { PuzzleRequest } from "../workers/requests.ts";
import { Header, markLearned } from "./header.tsx";
import { loadPuzzle } from "./load-puzzle.ts";
import { openBoard } from "./open-board.ts";
import { openDaily } from "./open-daily.ts";
import { boardParams, requestFor } from "./puzzle-request.ts";

type MadeOpener = (params: URLSearchParams) => Promise<SoloSession>;

interface GamePageProps<Of extends Puzzle> {
  readonly game: Of["game"];
  readonly Play: FunctionComponent<{ session: Session<Of> }>;
  /** Every word of a board, for someone who asks to see it solved. */
  readonly Solved: FunctionComponent<{ puzzle: Of }>;
  /** For a game that players can make puzzles of. */
  readonly openMade?: MadeOpener;
  /** Links to show under the error when the puzzle cannot be opened. */
  readonly children?: ComponentChildren;
}

/** A game with its remarks if it has any, a solved board, or a problem. */
interface Loaded {
  readonly session?: SoloSession;
  readonly Remarks?: FunctionComponent<{ session: Session }>;
  /** The site's own daily, if the game is a save on another board. */
  readonly instead?: Daily | undefined;
  readonly solved?: Puzzle;
  readonly problem?: string;
}

/** The games that this page has shown unfinished, whose win is therefore news. */
export const seenInPlay = new WeakSet<Session>();

export function GamePage<Of extends Puzzle>({
  game,
  Play,
  Solved,
  openMade,
  children,
}: GamePageProps<Of>): VNode {
  const loaded = useSignal<Loaded | undefined>(undefined);
  /** The last game that this page showed. */
  const lastGame = useRef<View | undefined>(undefined);
  const asked = route.value;
  useLayoutEffect(() => {
    if (asked.query.includes("practice")) loaded.value = undefined;
    void load(game, asked, openMade).then((outcome) => {
      if (route.peek() === asked) loaded.value = outcome;
    });
  }, [asked]);

  const shown = loaded.value;
  const { session, Remarks, instead, solved, problem } = shown ?? {};
  useLayoutEffect(() => {
    if (!session) return undefined;
    const { puzzle } = session;
    lastGame.current = {
      query: isDaily(puzzle)
        ? queryOf({ day: puzzle.day, size: chosenSize(kindOf(puzzle)) })
        : currentView().query,
    };
    return follow(session);
  }, [session]);
  useLayoutEffect(() => {
    if (!instead) return undefined;
    const query = queryOf({ day: instead.day, size: chosenSize(kindOf(instead)), edition: instead.edition });
    notify("own-board", shellText.ownDaily, { label: shellText.openSitesDaily, run: () => show({ query }) });
    return () => dismiss("own-board");
  }, [instead]);
  useLayoutEffect(() => void (shown && loadTheRest()), [!shown]);

  if (session)
    return (
      <>
        {Remarks && <Remarks session={session} />}
        <Play session={session as Session as Session<Of>} />
      </>
    );
  return (
    <>
      <Header game={game} />
      {!shown && <main class="waiting">{shellText.loading}</main>}
      {solved && <Solved puzzle={solved as Of} />}
      {problem && (
        <main class="article stack centred">
          <h2>{shellText.cannotOpen}</h2>
          <p role="alert">{`${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`}</p>
          <a
            class="button primary"
            href={linkTo(game)}
            onClick={(event) => {
              event.preventDefault();
              show(lastGame.current ?? { query: queryOf({}) });
            }}
          >
            {lastGame.current ? shellText.backToGame : shellText.playToday}
          </a>
          {children}
          <a class="button quiet" href={linkTo("home")}>
            {shellText.allGames}
          </a>
        </main>
      )}
    </>
  );
}

async function load(game: Game, asked: Route, openMade?: MadeOpener): Promise<Loaded> {
  try {
    const params = new URLSearchParams(asked.query);
    if (params.has("made") && openMade) return { session: await openMade(params) };
    const day = asked.day ?? today.peek();
    const request = requestFor(game, params, day);
    const { puzzle: whole, instead } = await open(request, params).catch((error: InputError) => {
      // A host's list may make no puzzle of the day's size.
      if (!["no-word-of-size", "no-puzzle"].includes(error.fault?.code ?? "")) throw error;
      return open(requestFor(game, params, day, settings.peek().size), params);
    });
    const puzzle = withoutWords(whole, withheld);
    if (puzzle.words.length === 0) return { problem: shellText.noWords };
    if (params.has("solved") && "solve" in request) return { solved: puzzle };
    // A practice game's address names its board, so that a reload or a friend gets the same one.
    if ("practice" in request && route.peek() === asked) changeEntry({}, queryOf(boardParams(puzzle)));
    if ("practice" in request || params.has("dealt")) noteDealt(puzzle.board);
    // Waited for, so that they do not push down a board that is already shown. The game can do without them.
    const remarks =
      puzzle.unkept || location.hash || store.get(CHALLENGES_KEY)?.includes(puzzle.board)
        ? await withText(import("./remarks.tsx")).catch(() => {})
        : undefined;
    return { ...remarks, instead, session: openSession(whole, params.get("again")) };
  } catch (error) {
    if (error instanceof InputError) return { problem: explain(await withText(error)) };
    reportError(error);
    return { problem: shellText.offline };
  }
}

async function open(
  request: PuzzleRequest,
  params: URLSearchParams,
): Promise<{ puzzle: Puzzle; instead?: Daily | undefined }> {
  if ("daily" in request) return openDaily(request.daily, Number(params.get("edition")) || undefined);
  if ("practice" in request) return { puzzle: await loadPuzzle(request) };
  const again = params.get("again");
  const puzzle = await openBoard(request.solve, request.board, again, (solved) => {
    // A game that has begun keeps its tries, whatever the link says.
    const save = decodeSave(solved.game, store.get(keyOfGame(solved, again)) ?? "");
    const par = typeof save === "object" ? save.par : Number(params.get("par"));
    return withNotes(solved, { level: Number(params.get("level")), par });
  });
  return { puzzle };
}

/** Ties a session to the page until the returned function is called. */
function follow(session: SoloSession): () => void {
  const { puzzle } = session;
  const params = new URLSearchParams(currentView().query);
  const undated = isDaily(puzzle) && !params.has("day");
  const openedOn = undated ? puzzle.day : today.peek();
  const showToday = (): void => show({ query: queryOf({ size: params.get("size") ?? undefined }) });

  const detach = attachSession(session);
  const stopHolding = effect(() => {
    const { begun, result, state } = session.progress.value;
    const midGame = begun !== undefined && !result;
    if (undated && midGame !== inMidGame.peek()) changeEntry({ day: midGame ? puzzle.day : undefined });
    // The ending takes the place of the board, perhaps under a finger that is on its way down.
    if (result && inMidGame.peek() && !stoppedByChoice(state)) shieldScreen();
    inMidGame.value = midGame;
    if (result) markLearned(puzzle.game);
    else seenInPlay.add(session);
  });
  const stopWatching = effect(() => {
    const racing = session.timeLimit && session.running.value;
    if (today.value <= openedOn || racing) dismiss("new-day");
    else if (undated && !session.progress.value.begun) showToday();
    else notify("new-day", shellText.newPuzzle, { label: shellText.openToday, run: showToday });
  });
  return () => {
    stopHolding();
    stopWatching();
    detach();
    inMidGame.value = false;
    dismiss("new-day");
  };
}
