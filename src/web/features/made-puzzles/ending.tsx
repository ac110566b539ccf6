/** A made puzzle's ending adds the maker's message, and the way on to its next board. */
import "./made.css";
import type { CheatlePuzzle, Made } from "../../../cheatle/puzzle.ts";
import type { FullApp } from "../../platform/app.ts";
import type { Params } from "../../platform/router.ts";
import { type Progress, wordsFound } from "../../session/saved-game.ts";
import { Button } from "../../ui/controls.tsx";
import { AskFirst } from "../../ui/forms.tsx";
import type { OwnParts } from "../ending/frame.tsx";
import { boardIds, markWon, playAgain } from "./boards-played.ts";
import { Message } from "./message.tsx";

/** Play again has replaced these playings. One may be drawn once more while the next loads, and must not count as won. */
const replaced = new WeakSet<CheatlePuzzle>();

interface MadeEnding {
  readonly headline: string;
  readonly summary: string;
  readonly own: OwnParts;
}

/** Words found after the end count here, so that running out of time does not lock the message away. */
export function madeEnding(
  { text, store, router }: FullApp,
  puzzle: CheatlePuzzle,
  made: Made,
  progress: Progress,
): MadeEnding {
  const { message, index, boards } = made;
  const code = new URLSearchParams(router.route.peek().query).get("made") ?? "";
  const ids = boardIds(code, boards);
  const found = wordsFound(progress);
  const count = puzzle.top.filter((word) => found.includes(word)).length;
  const isWon = count === puzzle.top.length;
  const won = markWon(store, isWon && !replaced.has(puzzle) ? ids.slice(index, index + 1) : []);
  const onward = [...ids.keys()].map((step) => (index + step) % boards).slice(1);
  const next = onward.find((board) => !won.includes(ids[board] as string));
  const isComplete = isWon && next === undefined;

  const paramsOf = (board: number): Params => ({
    part: boards > 1 ? board + 1 : undefined,
    made: code,
  });
  const startAfresh = (): void => {
    replaced.add(puzzle);
    markWon(store, [], isComplete ? ids : []);
    playAgain(store, isComplete ? ids : ids.slice(index, index + 1));
    router.show({ query: router.queryOf(paramsOf(isComplete ? 0 : index)) });
  };
  const unwon = progress.revealed ? text.made.messageNeedsReplay : text.made.messageWaits;

  return {
    headline: isComplete ? text.made.allFound : isWon ? text.made.boardDone : text.made.notYet,
    summary: [
      boards > 1 && `${text.made.boardOf(index + 1, boards)}.`,
      text.made.wordsFound(count, puzzle.top.length),
      message && !isComplete && (isWon ? text.made.messageOnOtherBoard : unwon),
    ]
      .filter(Boolean)
      .join(" "),
    own: {
      message: isComplete && message && <Message message={message} />,
      actions: (
        <>
          {next !== undefined && (
            <a
              class={isWon ? "button primary" : "button"}
              href={router.linkTo("cheatle", paramsOf(next))}
              onClick={(event) => {
                event.preventDefault();
                router.show({ query: router.queryOf(paramsOf(next)) });
              }}
            >
              {next < index ? text.made.backToBoard(next + 1) : text.made.nextBoard}
            </a>
          )}
          {isComplete && message ? (
            <AskFirst
              label={text.ending.again}
              title={text.ending.again}
              warning={text.made.againWarning}
              no={text.made.keepResult}
              onYes={startAfresh}
            />
          ) : (
            <Button label={text.ending.again} onPress={startAfresh} />
          )}
          {next === undefined && (
            <a class={isWon ? "button primary" : "button"} href={router.linkTo("make")}>
              {text.made.makeYourOwn}
            </a>
          )}
        </>
      ),
      status: <span dir="auto">{made.title || text.made.byAPlayer}</span>,
    },
  };
}
