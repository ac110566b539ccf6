/** What is different at the end of a made puzzle: the maker's message, and the way on to its next board. */
import "./made.css";
import type { VNode } from "preact";
import type { CheatlePuzzle, Made } from "../../cheatle/puzzle.ts";
import { fingerprint } from "../../core/random.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import type { OwnParts } from "../ending/frame.tsx";
import { endingText } from "../messages/ending.ts";
import { madeText as text } from "../messages/made.ts";
import { type Progress, wordsFound } from "../session/saved-game.ts";
import { linkTo, type Params, queryOf, route, show } from "../shell/route.ts";
import { randomId, store } from "../storage/store.ts";

/** The boards of made puzzles on which every word has been found, newest last. */
const WON_KEY = `${KEY_PREFIX}made-won`;
const MOST_KEPT = 300;
const SHORT_MESSAGE = 90;

interface MadeEnding {
  readonly headline: string;
  readonly summary: string;
  readonly own: OwnParts;
}

/** Words found after the end count here, so that running out of time does not lock the message away. */
export function madeEnding(puzzle: CheatlePuzzle, made: Made, progress: Progress): MadeEnding {
  const { message, index, boards } = made;
  const params = new URLSearchParams(route.peek().query);
  // A full stop may have stuck to the end of the link.
  const code = /\w*/.exec(params.get("made") ?? "")?.[0] ?? "";
  const ids = Array.from({ length: boards }, (_, board) => `${fingerprint(code)}-${board}`);
  const found = wordsFound(progress);
  const count = puzzle.top.filter((word) => found.includes(word)).length;
  const isWon = count === puzzle.top.length;
  const won = markWon(isWon ? ids.slice(index, index + 1) : []);
  const onward = [...ids.keys()].map((step) => (index + step) % boards).slice(1);
  const next = onward.find((board) => !won.includes(ids[board] as string));
  const isComplete = isWon && next === undefined;

  const paramsOf = (board: number, again: string | undefined): Params => ({
    part: board > 0 ? board + 1 : undefined,
    again,
    made: code,
  });
  const go = (label: string, to: Params, look: string, before?: () => void): VNode => (
    <a
      class={`button ${look}`}
      href={linkTo("cheatle", to)}
      onClick={(event) => {
        event.preventDefault();
        before?.();
        show({ query: queryOf(to) });
      }}
    >
      {label}
    </a>
  );
  const startAfresh = (): void => void markWon([], isComplete ? ids : []);

  return {
    headline: isComplete ? text.allFound : isWon ? text.boardDone : text.notYet,
    summary: [
      boards > 1 && `${text.boardOf(index + 1, boards)}.`,
      text.wordsFound(count, puzzle.top.length),
      message && !isComplete && (progress.revealed && !isWon ? text.messageNeedsReplay : text.messageWaits),
    ]
      .filter(Boolean)
      .join(" "),
    own: {
      message: isComplete && message && (
        <p
          class={message.length > SHORT_MESSAGE ? "makers-message long" : "makers-message"}
          dir="auto"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
          tabIndex={0}
        >
          {message}
        </p>
      ),
      actions: (
        <>
          {next !== undefined &&
            go(text.nextBoard, paramsOf(next, params.get("again") ?? undefined), isWon ? "primary" : "")}
          {go(endingText.again, paramsOf(isComplete ? 0 : index, randomId().slice(0, 8)), "", startAfresh)}
          {next === undefined && (
            <a class={isWon ? "button primary" : "button"} href={linkTo("make")}>
              {text.makeYourOwn}
            </a>
          )}
        </>
      ),
      status: <span dir="auto">{made.title || text.byAPlayer}</span>,
    },
  };
}

function markWon(added: readonly string[], removed: readonly string[] = []): string[] {
  const before = store.get(WON_KEY) ?? "";
  const all = new Set([...before.split(" "), ...added]);
  const won = [...all].filter((id) => id !== "" && !removed.includes(id)).slice(-MOST_KEPT);
  if (won.join(" ") !== before) store.set(WON_KEY, won.join(" "), true);
  return won;
}
