/** Listens to a room's event stream, and finds words to play there. */
import { type ClientRequest, get } from "node:http";
import { createParser } from "eventsource-parser";
import type { Game, PuzzleOf } from "../play/game.ts";
import { withoutWords } from "../play/puzzle.ts";
import type { Room } from "../protocol/rooms.ts";
import { built } from "./built.ts";

export interface RoomStream {
  readonly status: number;
  readonly request: ClientRequest;
  /** Settles when the stream ends, by either side's doing. */
  readonly ended: Promise<void>;
}

/** Settles once the server has answered. `onEvent` is given each event's data, as JSON. */
export function openStream(
  root: string,
  player: string,
  code: string,
  onEvent: (json: string) => void,
  query: string = "",
): Promise<RoomStream> {
  const parser = createParser({ onEvent: ({ data }) => onEvent(data) });
  const options = { headers: { Authorization: `Bearer ${player}` }, agent: false };
  return new Promise((resolve, reject) => {
    const request = get(`${root}api/v1/rooms/${code}/events${query}`, options, (response) => {
      response.setEncoding("utf8").on("data", (text: string) => parser.feed(text));
      const ended = new Promise<void>((closed) => response.on("error", () => {}).once("close", closed));
      resolve({ status: response.statusCode ?? 0, request, ended });
    }).on("error", reject);
  });
}

export interface WatchedRoom extends RoomStream {
  readonly seen: readonly Room[];
  /** Gives the first event that fits, or nothing if the stream ends with none. */
  until(fits: (room: Room) => unknown): Promise<Room | undefined>;
}

export async function watchRoom(root: string, player: string, code: string): Promise<WatchedRoom> {
  const seen: Room[] = [];
  const checks = new Set<() => void>();
  const stream = await openStream(root, player, code, (json) => {
    seen.push(JSON.parse(json) as Room);
    for (const check of checks) check();
  });
  const until: WatchedRoom["until"] = (fits) =>
    new Promise((resolve) => {
      const check = (): void => {
        const found = seen.find(fits);
        if (found) resolve(found);
      };
      checks.add(check);
      check();
      void stream.ended.then(() => resolve(undefined));
    });
  return { ...stream, seen, until };
}

/** Solves a board as a room plays it. */
export async function roomPuzzle<Name extends Game>(
  game: Name,
  board: string,
  language: string = "en",
): Promise<PuzzleOf<{ game: Name }>> {
  const lexicon = await built.loadLexicon(language);
  const puzzle = withoutWords(built.solve(lexicon, game, board), built.unfitForChildren(lexicon.labels));
  return puzzle as PuzzleOf<{ game: Name }>;
}

/** Lists a Cheatle's words that can never end the game, the worst first, so that each raises a score or equals it. */
export async function ordinaryWords(board: string): Promise<string[]> {
  const { words, top } = await roomPuzzle("cheatle", board);
  return words
    .slice(top.length)
    .map(({ word }) => word)
    .reverse();
}
