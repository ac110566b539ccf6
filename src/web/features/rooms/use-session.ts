/** Makes a player's session for each round. The board is solved here, since the server sends no words until the end. */
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { CheatlePuzzle } from "../../../cheatle/puzzle.ts";
import { type Edition, newestOf } from "../../../languages/editions.ts";
import { type Puzzle, withNotes } from "../../../play/game.ts";
import { withMakersWords } from "../../../play/made.ts";
import { withoutWords } from "../../../play/puzzle.ts";
import { LONGEST_ROUND_SECONDS, type Room, type Round } from "../../../protocol/rooms.ts";
import { solveSeals } from "../../../protocol/seals.ts";
import { type App, useFullApp } from "../../platform/app.ts";
import { unfitForChildren } from "../../platform/obscene.ts";
import { clock } from "../../platform/time.ts";
import type { Connection } from "./connection.ts";
import { RoomSession } from "./room-session.ts";

/** A seat is the player's session, or the reason that they have none. */
export type Seat = RoomSession | "loading" | "failed" | "outdated";

const RETRY_MS = 2000;
const LEFT_BEHIND = "left-behind";

export function useSession(connection: Connection, { board, round, you }: Room): Seat {
  const app = useFullApp();
  const { store, dictionary, loader, notices, text } = app;
  const seat = useSignal<Seat>("loading");

  // The words are fetched and unpacked in the lobby, so that the round can begin the moment that its board arrives.
  useEffect(() => {
    const edition = newestOf(dictionary.editions);
    const tiles = edition.language.alphabet.charAt(0).repeat(3);
    if (you.id)
      loader.load({ edition, solve: "griddle", board: [tiles, tiles, tiles].join("/") }).catch(() => {});
  }, [you.id]);

  useEffect(() => {
    const { id } = you;
    if (!board || !round || !id) return undefined;
    const edition = dictionary.editionWith(round.lexicon);
    const parts = {
      clock,
      store: store,
      room: connection.room,
      time: connection.time,
      send: connection.send.bind(connection),
    };
    let wanted = true;
    const attempt = async (): Promise<void> => {
      const puzzle = edition && wanted && (await puzzleOf(app, edition, round, board).catch(() => undefined));
      if (!wanted) return;
      if (puzzle) seat.value = new RoomSession(puzzle, round, id, parts);
      else seat.value = edition ? "failed" : "outdated";
      if (edition && !puzzle) setTimeout(attempt, RETRY_MS);
    };
    void attempt();
    return () => {
      wanted = false;
      const old = seat.peek();
      if (old instanceof RoomSession) old.close();
      seat.value = "loading";
    };
  }, [board, round?.number, you.id]);

  useSignalEffect(() => {
    const lost = seat.value instanceof RoomSession ? seat.value.leftBehind.value : 0;
    if (lost === 0) return undefined;
    notices.show(LEFT_BEHIND, text.rooms.leftBehind(lost));
    return () => notices.dismiss(LEFT_BEHIND);
  });

  return seat.value instanceof RoomSession && seat.value.round !== round?.number ? "loading" : seat.value;
}

async function puzzleOf(
  { dictionary, loader }: App,
  edition: Edition,
  { game, made, par }: Round,
  board: string,
): Promise<Puzzle> {
  const [solved, unfit] = await Promise.all([
    loader.load({ edition, solve: game, board }),
    unfitForChildren(dictionary),
  ]);
  if (!made) return withoutWords(withNotes(solved, { par }), unfit);
  const { language } = edition;
  const boards = [
    {
      board,
      top: made.seals.map((seals) => solveSeals(board, seals, language)),
      clues: made.clues,
      spellings: made.bank,
    },
  ];
  // The session keeps the time, so the puzzle's own limit only has to outlast the round.
  const set = {
    language: language.code,
    title: made.title,
    message: "",
    seconds: LONGEST_ROUND_SECONDS,
    bank: made.bank && (true as const),
    boards,
  };
  const puzzle = withMakersWords(solved as CheatlePuzzle, language, set, 0);
  // The articles come apart from the spellings, which only a bank gives away.
  const { articles } = made;
  const withArticles = puzzle.made && articles ? { ...puzzle, made: { ...puzzle.made, articles } } : puzzle;
  return withoutWords(withArticles, unfit);
}
