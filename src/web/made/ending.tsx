/** What is different at the end of a made puzzle: the maker's message, and the way on to its next board. */
import "./made.css";
import type { CheatlePuzzle, Made } from "../../cheatle/puzzle.ts";
import type { OwnParts } from "../ending/frame.tsx";
import { endingText } from "../messages/ending.ts";
import { madeText as text } from "../messages/made.ts";
import { type Progress, wordsFound } from "../session/saved-game.ts";
import { AskFirst } from "../shell/ask-first.tsx";
import { Button } from "../shell/controls.tsx";
import { linkTo, type Params, queryOf, route, show } from "../shell/route.ts";
import { boardIds, codeIn, markWon, playAgain } from "./boards-played.ts";

const SHORT_MESSAGE = 90;
/** A line break takes the room of about this many characters. */
const LINE = " ".repeat(12);

/** Playings that Play again has replaced. One may be drawn once more while the next loads, and must not count as won. */
const replaced = new WeakSet<CheatlePuzzle>();

interface MadeEnding {
  readonly headline: string;
  readonly summary: string;
  readonly own: OwnParts;
}

/** Words found after the end count here, so that running out of time does not lock the message away. */
export function madeEnding(puzzle: CheatlePuzzle, made: Made, progress: Progress): MadeEnding {
  const { message, index, boards } = made;
  const code = codeIn(new URLSearchParams(route.peek().query));
  const ids = boardIds(code, boards);
  const found = wordsFound(progress);
  const count = puzzle.top.filter((word) => found.includes(word)).length;
  const isWon = count === puzzle.top.length;
  const won = markWon(isWon && !replaced.has(puzzle) ? ids.slice(index, index + 1) : []);
  const onward = [...ids.keys()].map((step) => (index + step) % boards).slice(1);
  const next = onward.find((board) => !won.includes(ids[board] as string));
  const isComplete = isWon && next === undefined;

  const paramsOf = (board: number): Params => ({
    part: board > 0 ? board + 1 : undefined,
    made: code,
  });
  const startAfresh = (): void => {
    replaced.add(puzzle);
    markWon([], isComplete ? ids : []);
    playAgain(isComplete ? ids : ids.slice(index, index + 1));
    show({ query: queryOf(paramsOf(isComplete ? 0 : index)) });
  };
  const unwon = progress.revealed ? text.messageNeedsReplay : text.messageWaits;

  return {
    headline: isComplete ? text.allFound : isWon ? text.boardDone : text.notYet,
    summary: [
      boards > 1 && `${text.boardOf(index + 1, boards)}.`,
      text.wordsFound(count, puzzle.top.length),
      message && !isComplete && (isWon ? text.messageOnOtherBoard : unwon),
    ]
      .filter(Boolean)
      .join(" "),
    own: {
      message: isComplete && message && (
        <p
          class={
            message.replaceAll("\n", LINE).length > SHORT_MESSAGE ? "makers-message long" : "makers-message"
          }
          dir="auto"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
          tabIndex={0}
        >
          {message}
        </p>
      ),
      actions: (
        <>
          {next !== undefined && (
            <a
              class={isWon ? "button primary" : "button"}
              href={linkTo("cheatle", paramsOf(next))}
              onClick={(event) => {
                event.preventDefault();
                show({ query: queryOf(paramsOf(next)) });
              }}
            >
              {next < index ? text.backToBoard(next + 1) : text.nextBoard}
            </a>
          )}
          {isComplete && message ? (
            <AskFirst
              label={endingText.again}
              title={endingText.again}
              warning={text.againWarning}
              no={text.keepResult}
              onYes={startAfresh}
            />
          ) : (
            <Button label={endingText.again} onPress={startAfresh} />
          )}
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
