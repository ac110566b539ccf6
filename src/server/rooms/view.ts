/** Shows a room as one person may see it. Every field is named here, so nothing that is stored reaches anyone by default. */
import { wordsLogged } from "../../core/moves.ts";
import type { Tiling } from "../../lexicon/language.ts";
import { earnsStar, recordOf } from "../../play/game.ts";
import type { Phase, Room, RoomPlayer, Round } from "../../protocol/rooms.ts";
import { sealWord } from "../../protocol/seals.ts";
import type { RoundPuzzle } from "../puzzles/rounds.ts";
import { isLeaderAway, phaseOf } from "./clock.ts";
import { placesOf, SCORINGS } from "./scoring.ts";
import { NO_PLAY, type Snapshot, wasIn } from "./snapshots.ts";

export type SharedView = Omit<Room, "you" | "now">;

/** A room's listeners are told one after another, so only the last room's view is worth keeping. */
let last: { readonly room: Snapshot; readonly view: SharedView } | undefined;
let printed: { readonly view: SharedView; readonly json: string } | undefined;

/** Gives the view as JSON. What everyone sees is printed once for all of them. */
export function printView(room: Snapshot, player: string, now: number): string {
  const view = sharedView(room, now);
  if (printed?.view !== view) printed = { view, json: JSON.stringify(view).slice(0, -1) };
  return `${printed.json},${JSON.stringify(ownView(room, player, now)).slice(1)}`;
}

export function ownView(room: Snapshot, player: string, now: number): Pick<Room, "you" | "now"> {
  const id = room.seats.get(player)?.id;
  return { now, you: { host: room.leader === player, id, moves: room.plays.get(id ?? "")?.moves ?? [] } };
}

export function sharedView(room: Snapshot, now: number): SharedView {
  if (last?.room !== room || last.view.hostAway !== isLeaderAway(room, now))
    last = { room, view: viewForAll(room, now) };
  return last.view;
}

function viewForAll(room: Snapshot, now: number): SharedView {
  const { code, version, language, locked, next, puzzle } = room;
  const phase = phaseOf(room);
  return {
    code,
    phase,
    version,
    language,
    locked,
    friendlyNames: room.friendlyNames || undefined,
    hostAway: isLeaderAway(room, now),
    next,
    round: puzzle && roundOf(room, puzzle, phase),
    board: phase === "countdown" ? undefined : puzzle?.board,
    // Those who left in an earlier round matter only to the results.
    players: playersOf(room, phase).filter(({ absent }) => !absent || phase === "over"),
    removed: room.removed || undefined,
    answers: puzzle && phase === "over" ? answersOf(puzzle) : undefined,
  };
}

function roundOf({ round, starts, ends }: Snapshot, puzzle: RoundPuzzle, phase: Phase): Round {
  const { game, lexicon, board } = puzzle;
  const made = recordOf(puzzle).madeOf(puzzle);
  const { par, tries, targets } = recordOf(puzzle).termsOf(puzzle);
  const hasBegun = phase !== "countdown";
  const goals = recordOf(puzzle).goals(puzzle);
  return {
    number: round,
    game,
    lexicon,
    startsAt: starts,
    endsAt: ends,
    stars: goals.length,
    maxScore: SCORINGS[game].maxScore(puzzle),
    par,
    tries,
    targets: hasBegun ? targets : undefined,
    made: made && {
      title: made.title,
      clues: hasBegun ? [...made.clues] : [],
      seals: hasBegun ? goals.map((word) => sealWord(board, word, puzzle as Tiling)) : [],
      articles: hasBegun && made.articles ? [...made.articles] : undefined,
      bank: hasBegun && made.bank ? [...made.spellings] : undefined,
    },
  };
}

export function playersOf(room: Snapshot, phase: Phase): RoomPlayer[] {
  const rows = Array.from(room.seats.values(), (seat) => {
    const play = room.plays.get(seat.id) ?? NO_PLAY;
    return {
      seat,
      play,
      total: { score: seat.earlier.score + play.score, time: seat.earlier.time + play.time },
    };
  });
  const places = placesOf(rows.map(({ play }) => play));
  const overall = placesOf(rows.map(({ total }) => total));
  return rows.map(({ seat, play, total }, index) => ({
    id: seat.id,
    nickname: seat.nickname,
    score: play.score,
    stars: play.stars,
    done: play.done,
    place: places[index] ?? 0,
    total: total.score,
    overall: overall[index] ?? 0,
    left: seat.lastRound !== null || undefined,
    absent: (room.round > 0 && !wasIn(seat, room.round)) || undefined,
    found: phase === "over" ? wordsLogged(play) : undefined,
  }));
}

function answersOf(puzzle: RoundPuzzle): Room["answers"] {
  const made = recordOf(puzzle).madeOf(puzzle);
  const goals = recordOf(puzzle).goals(puzzle);
  const words = puzzle.words.map(({ word, score }) => ({
    word,
    score,
    spelling: made?.spellings[goals.indexOf(word)],
    coarse: puzzle.coarse.includes(word) || undefined,
  }));
  return {
    top: words.flatMap(({ word }) => (earnsStar(puzzle, word) ? [word] : [])),
    words,
    message: made?.message || undefined,
  };
}
