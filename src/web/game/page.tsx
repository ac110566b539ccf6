/** What both games' pages do around the game: find the puzzle, say what went wrong, and watch the date. */
import "./game.css";
import { effect, useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { host } from "#host";
import { InputError } from "../../core/input-error.ts";
import type { Game, Puzzle } from "../../play/game.ts";
import { isDaily } from "../../play/puzzle.ts";
import type { Session } from "../session/session.ts";
import { inMidGame } from "../shell/activity.ts";
import { attachSession, openSession } from "../shell/browser.ts";
import { dismiss, notify } from "../shell/notices.tsx";
import { holdDay, linkTo, type Route, rename, route, show } from "../shell/route.ts";
import { today } from "../shell/today.ts";
import { settings } from "../storage/settings.ts";
import { Header } from "./header.tsx";
import { markLearned } from "./help.tsx";
import { loadPuzzle } from "./load-puzzle.ts";
import { requestFor } from "./puzzle-request.ts";

interface GamePageProps<Of extends Puzzle> {
  readonly game: Of["game"];
  readonly Play: FunctionComponent<{ session: Session<Of> }>;
  /** Every word of a board, for someone who asks to see it solved. */
  readonly Solved: FunctionComponent<{ puzzle: Of }>;
}

type Loaded = { readonly session: Session } | { readonly solved: Puzzle } | { readonly problem: string };

export function GamePage<Of extends Puzzle>({ game, Play, Solved }: GamePageProps<Of>): VNode {
  const loaded = useSignal<Loaded | undefined>(undefined);
  const asked = route.value;
  useLayoutEffect(() => {
    const current = (): boolean => route.peek() === asked;
    if (asked.params.has("practice")) loaded.value = undefined;
    void load(game, asked, current).then((outcome) => {
      if (current()) loaded.value = outcome;
    });
  }, [asked]);

  const shown = loaded.value;
  const session = shown && "session" in shown ? shown.session : undefined;
  useLayoutEffect(() => session && follow(session), [session]);
  useLayoutEffect(() => (shown ? host.prepareOffline() : undefined), [Boolean(shown)]);

  if (session) return <Play session={session as Session<Of>} />;
  return (
    <>
      <Header game={game} />
      {!shown && <main class="waiting">Laying out the board…</main>}
      {shown && "problem" in shown && <Problem game={game} text={shown.problem} />}
      {shown && "solved" in shown && (
        <main class="article">
          <Solved puzzle={shown.solved as Of} />
        </main>
      )}
    </>
  );
}

async function load(game: Game, { params, heldDay }: Route, current: () => boolean): Promise<Loaded> {
  try {
    const order = requestFor(game, params, { day: heldDay ?? today.peek(), size: settings.peek().size });
    const puzzle = await loadPuzzle(order);
    if (puzzle.words.length === 0) {
      return { problem: `this board has no ${game === "griddle" ? "common " : ""}words` };
    }
    if (params.has("solved") && "solve" in order) return { solved: puzzle };
    // A practice game's address names its board, so that a reload or a friend gets the same one.
    if ("practice" in order && current()) rename({ board: puzzle.board });
    return { session: openSession(puzzle) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    reportError(error);
    return { problem: "the puzzle could not be opened" };
  }
}

/** Ties a session to the page until the returned function is called. */
function follow(session: Session): () => void {
  const { puzzle } = session;
  const { params } = route.peek();
  const undated = isDaily(puzzle) && !params.has("day");
  const openedOn = undated ? puzzle.day : today.peek();
  const showToday = (): void => show({ size: params.get("size") ?? undefined });
  if (puzzle.unkept)
    notify("unkept", `With this site's words, the puzzle lacks: ${puzzle.unkept.join("; ")}.`);

  const detach = attachSession(session);
  const stopHolding = effect(() => {
    const { begun, result } = session.progress.value;
    const midGame = begun !== undefined && !result;
    if (undated && midGame !== inMidGame.peek()) holdDay(midGame ? puzzle.day : undefined);
    inMidGame.value = midGame;
    if (result) markLearned(puzzle.game);
  });
  const stopWatching = effect(() => {
    const racing = puzzle.game === "cheatle" && session.running.value;
    if (today.value <= openedOn || racing) dismiss("new-day");
    else if (undated && !session.progress.value.begun) showToday();
    else notify("new-day", "A new puzzle is ready.", { label: "Open today's", run: showToday });
  });
  return () => {
    stopHolding();
    stopWatching();
    detach();
    inMidGame.value = false;
    dismiss("new-day");
    dismiss("unkept");
  };
}

function Problem({ game, text }: { game: Game; text: string }): VNode {
  return (
    <main class="article stack centred">
      <h2>That puzzle cannot be opened</h2>
      <p role="alert">{`${text.charAt(0).toUpperCase()}${text.slice(1)}.`}</p>
      <a
        class="button primary"
        href={linkTo(game)}
        onClick={(event) => {
          event.preventDefault();
          show({});
        }}
      >
        Play today's puzzle
      </a>
    </main>
  );
}
