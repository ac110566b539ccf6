/**
 * A room session is one player's round. The server's log is the truth. A move is played here at once, and kept in the store
 * until the server has answered for it, so a reload or a lost network loses nothing.
 */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Action, type Move, timePlayed } from "../../../core/moves.ts";
import {
  type GameState,
  type Puzzle,
  play,
  type Refusal,
  resultOf,
  type StateOf,
  startGame,
} from "../../../play/game.ts";
import {
  type LoggedMove,
  type Room,
  type RoomMove,
  RoomMoveSchema,
  type Round,
} from "../../../protocol/rooms.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { KeyValueStore } from "../../../saves/store.ts";
import type { Clock } from "../../session/clock.ts";
import type { Progress } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";

/** `again` means that the server has not said yes or no. A word that an earlier try got in is only `refused`. */
export type Verdict = "taken" | "refused" | "too-late" | "again";

export interface RoomSessionParts {
  readonly clock: Clock;
  readonly store: KeyValueStore;
  readonly room: ReadonlySignal<Room | undefined>;
  /** The server's time changes a few times a second. */
  readonly time: ReadonlySignal<number>;
  /** By the time that this gives `taken`, `room` has the move. */
  send(move: RoomMove): Promise<Verdict>;
}

const UNSENT_KEY = `${KEY_PREFIX}room-moves`;
const UnsentSchema = v.object({ seat: v.string(), round: v.number(), moves: v.array(RoomMoveSchema) });
const RETRY_MS = 700;

export class RoomSession<Of extends Puzzle = Puzzle> implements Session<Of> {
  readonly puzzle: Of;
  readonly round: number;
  readonly progress: ReadonlySignal<Progress<StateOf<Of>>>;
  readonly seconds: ReadonlySignal<number>;
  readonly running: ReadonlySignal<boolean>;
  readonly timeLimit: number;
  /** The oldest unsent move is first. One that is left from an earlier round names it. */
  readonly unsent = signal<readonly RoomMove[]>([]);
  /** This many words were played here in time, but reached the server after the end. */
  readonly tooLate = signal(0);
  /** This many words of earlier rounds never reached the server in time. */
  readonly leftBehind = signal(0);
  private readonly parts: RoomSessionParts;
  private readonly seat: string;
  private sending = false;
  private closed = false;

  constructor(puzzle: Of, { number, startsAt, endsAt }: Round, seat: string, parts: RoomSessionParts) {
    this.puzzle = puzzle;
    this.round = number;
    this.seat = seat;
    this.parts = parts;
    this.timeLimit = endsAt - startsAt;
    const elapsed = computed(() => Math.min(Math.max(0, parts.time.value - startsAt), this.timeLimit));
    this.seconds = computed(() => Math.floor(elapsed.value / 1000));
    const timeIsUp = computed(() => elapsed.value === this.timeLimit || parts.room.value?.phase === "over");

    // The log is compared as text, so that another player's move redraws nothing here.
    const logged = computed(() => {
      const room = parts.room.value;
      return JSON.stringify(room?.round?.number === number ? room.you.moves : []);
    });
    this.progress = computed(() => {
      const confirmed = (JSON.parse(logged.value) as LoggedMove[]).reduce(
        playIfLegal,
        startGame<Puzzle>(puzzle),
      );
      const unsent = this.unsent.value.filter(({ round }) => round === undefined);
      const state = unsent.reduce(playUnsent, confirmed) as StateOf<Of>;
      const result = state.over || timeIsUp.value ? resultOf(state) : undefined;
      return { state, result, begun: parts.clock.today(), extra: [], revealed: false };
    });
    this.running = computed(() => !this.progress.value.result);

    this.unsent.value = this.stored();
    void this.sendAll();
  }

  /** A room has no pause, and its answers come from the server. */
  resume(): void {}
  pause(): void {}
  reveal(): void {}

  act(action: Action): Refusal | undefined {
    const { state, result } = this.progress.peek();
    if (result) return state.over ? "game-over" : "time-up";
    if ("pause" in action) return "bad-move";
    const outcome = play(state, { at: timePlayed(state), ...action });
    if (!outcome.ok) return outcome.refusal;
    const tile = "hint" in action ? { tile: uncoveredIn(state, action.hint) + 1 } : {};
    this.keep([...this.unsent.peek(), { ...action, ...tile }]);
    void this.sendAll();
    return undefined;
  }

  /** Stops trying. What is unsent stays in the store. */
  close(): void {
    this.closed = true;
  }

  /** Moves are sent one at a time, since a hint is paid for by the words before it. */
  private async sendAll(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let move = this.unsent.peek()[0]; move && !this.closed; move = this.unsent.peek()[0]) {
      const verdict = await this.parts.send({ round: this.round, ...move });
      // Once a later round has begun, its session takes over what is unsent, and tells the player.
      if (this.parts.room.peek()?.round?.number !== this.round) this.close();
      if (verdict === "again") await new Promise<void>((later) => this.parts.clock.after(RETRY_MS, later));
      else if (!this.closed) this.settle(move, verdict);
    }
    this.sending = false;
  }

  private settle({ word, round }: RoomMove, verdict: Verdict): void {
    const late = round === undefined ? this.tooLate : this.leftBehind;
    batch(() => {
      if (verdict === "too-late" && word) late.value = late.peek() + 1;
      this.keep(this.unsent.peek().slice(1));
    });
  }

  private keep(moves: readonly RoomMove[]): void {
    const { seat, round, parts } = this;
    this.unsent.value = moves;
    if (moves.length > 0) parts.store.set(UNSENT_KEY, JSON.stringify({ seat, round, moves }));
    else parts.store.remove(UNSENT_KEY);
  }

  private stored(): RoomMove[] {
    try {
      const { seat, round, moves } = v.parse(
        UnsentSchema,
        JSON.parse(this.parts.store.get(UNSENT_KEY) ?? ""),
      );
      if (seat !== this.seat || round > this.round) return [];
      // An earlier round's words are still sent, since only the server knows whether a try at one of them counted.
      return round === this.round ? moves : moves.map((move) => ({ round, ...move }));
    } catch {
      return [];
    }
  }
}

function playIfLegal(state: GameState, move: Move): GameState {
  const outcome = play(state, move);
  return outcome.ok ? outcome.state : state;
}

/** The log may have the move already, if an event came before the answer did. */
function playUnsent(state: GameState, { tile, ...action }: RoomMove): GameState {
  if (tile !== undefined && tile <= uncoveredIn(state, action.hint)) return state;
  return playIfLegal(state, { at: timePlayed(state), ...action } as Move);
}

function uncoveredIn({ moves }: GameState, hint: number | undefined): number {
  return moves.filter((move) => "hint" in move && move.hint === hint).length;
}
