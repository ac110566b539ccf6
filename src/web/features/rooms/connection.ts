/** Keeps a room up to date: by its stream of events, and by asking for as long as the stream is silent. */
import { batch, signal } from "@preact/signals";
import { createParser } from "eventsource-parser";
import * as v from "valibot";
import { patched } from "../../../protocol/patches.ts";
import {
  HEARTBEAT_MS,
  HOST_AWAY_MS,
  markOf,
  type Receipt,
  ReceiptSchema,
  type Room,
  type RoomMove,
  RoomSchema,
} from "../../../protocol/rooms.ts";
import { API_PATH } from "../../../protocol/site.ts";
import type { FullApp } from "../../platform/app.ts";
import { Refused } from "../../platform/server.ts";
import { keepRound, keptRound } from "./kept-round.ts";
import type { Verdict } from "./room-session.ts";

const TICK_MS = 100;
const ASK_EVERY_MS = 1500;
/** A stream counts as dead after this long a silence. */
const LONGEST_SILENCE_MS = 1.5 * HEARTBEAT_MS;
/** Reconnecting is spread over twice this time, so that a class does not come back all at once. */
const RECONNECT_MS = 400;
const LEADER_CALLS_EVERY_MS = HOST_AWAY_MS / 3;
/** An answer that seems older than this is not late: a clock, or the database, has been put back. */
const LONGEST_DELAY_MS = 5000;
/** This wait is short, since a phone that has changed networks may wait for good on its old connection. */
const PATIENCE_MS = 6000;
/** The server gives only its time to a page that has seen the room as it is. */
const NewsSchema = v.union([RoomSchema, v.strictObject({ now: v.number() })]);

export class Connection {
  readonly code: string;
  readonly room = signal<Room | undefined>(undefined);
  /** `outside` means that the server knows of no such room with this player in it. */
  readonly status = signal<"opening" | "online" | "offline" | "outside">("opening");
  /** This signal has the server's time. */
  readonly time = signal(0);
  private readonly app: FullApp;
  private offset = 0;
  private stream: AbortController | undefined;
  /** These three times are by `performance.now`. */
  private heardAt = 0;
  private askedAt = Number.NEGATIVE_INFINITY;
  private listenAt = 0;
  private leaderCall: ReturnType<typeof setTimeout> | undefined;
  /** This is the mark of the last room that the server sent, if it has sent one. */
  private seen = "";
  private isOpen = false;
  private isLive = false;
  private isAsking = false;

  constructor(app: FullApp, code: string) {
    this.app = app;
    this.code = code;
  }

  /** Runs until the returned function is called. */
  open(): () => void {
    const listening = new AbortController();
    const keep = (): void => {
      const room = this.room.peek();
      if (room) keepRound(this.app.store, room, performance.now() + this.offset);
    };
    const restart = (): void => this.dropStream();
    for (const name of ["online", "offline", "pageshow"]) addEventListener(name, restart, listening);
    addEventListener("pagehide", keep, listening);
    // Over HTTP/1.1 a browser has six connections to a site, so a hidden tab must not hold one.
    const hideOrShow = (): void => {
      this.dropStream();
      if (document.hidden) keep();
      else if (this.status.peek() !== "outside") void this.refresh();
    };
    document.addEventListener("visibilitychange", hideOrShow, listening);
    const ticker = setInterval(() => this.tick(), TICK_MS);
    this.isOpen = true;
    void this.refresh();
    return () => {
      this.isOpen = false;
      listening.abort();
      clearInterval(ticker);
      clearTimeout(this.leaderCall);
      this.dropStream();
    };
  }

  /** Sends a request that is answered with the room. `path` follows the room's own. Throws `Refused`. */
  async request(method: "POST", path: string, body?: object): Promise<void> {
    this.take(await this.app.server.ask(method, this.pathOf(path), { body, answer: RoomSchema }));
  }

  async send(move: RoomMove): Promise<Verdict> {
    try {
      const call = { body: move, answer: ReceiptSchema, patienceMs: PATIENCE_MS };
      if (!this.note(await this.app.server.ask("POST", this.pathOf("/moves"), call))) await this.refresh();
      return "taken";
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { status, refusal } = error;
      if (status === 0) this.dropStream();
      // `bad-time` comes from a machine whose clock still has the countdown running.
      if ([0, 408, 429].includes(status) || status >= 500 || refusal === "bad-time") return "again";
      // An earlier try may have counted, or the next round begun, and the session must know before it drops the move.
      await this.refresh();
      if (this.status.peek() === "offline") return "again";
      return refusal === "time-up" ? "too-late" : "refused";
    }
  }

  async refresh(): Promise<void> {
    [this.isAsking, this.askedAt] = [true, performance.now()];
    const path = `${this.pathOf("")}&seen=${this.seen}`;
    await this.app.server.ask("GET", path, { answer: NewsSchema, patienceMs: PATIENCE_MS }).then(
      (news) => ("phase" in news ? this.take(news) : this.hear(news.now)),
      (error: unknown) => {
        if (!(error instanceof Refused)) throw error;
        this.status.value = error.status === 404 ? "outside" : "offline";
        if (error.status !== 404 && !this.room.peek()) this.takeKept();
      },
    );
    this.isAsking = false;
    this.callLaterIfLeader();
  }

  private pathOf(path: string): string {
    return `rooms/${this.code}${path}?brief`;
  }

  private tick(): void {
    const [now, room] = [performance.now(), this.room.peek()];
    this.time.value = now + this.offset;
    if (this.status.peek() === "outside" || document.hidden) return;
    if (this.stream && now - this.heardAt > LONGEST_SILENCE_MS) this.dropStream();
    if (room && !this.stream && now >= this.listenAt) void this.listen();

    const { startsAt = 0, endsAt = 0 } = room?.round ?? {};
    const changesAt = { countdown: startsAt, playing: endsAt }[room?.phase as string];
    const isOverdue = changesAt !== undefined && this.time.peek() > changesAt + ASK_EVERY_MS;
    const isDue =
      now - this.askedAt > ASK_EVERY_MS && (!this.isLive || isOverdue || this.status.peek() === "offline");
    if (isDue && !this.isAsking) void this.refresh();
  }

  /**
   * A stream can outlive its laptop by minutes, so only a request shows that the room's leader is still there. In a
   * hidden tab, Chrome runs an interval only once a minute, but a timer that an answer has set runs on time.
   */
  private callLaterIfLeader(): void {
    clearTimeout(this.leaderCall);
    if (this.isOpen && this.room.peek()?.you.host && this.status.peek() !== "outside")
      this.leaderCall = setTimeout(() => this.refresh(), LEADER_CALLS_EVERY_MS);
  }

  private async listen(): Promise<void> {
    const stream = new AbortController();
    [this.stream, this.heardAt] = [stream, performance.now()];
    let room: Room | undefined;
    const parser = createParser({
      onEvent: ({ data }) => {
        this.isLive = true;
        room = patched(room, JSON.parse(data)) as Room;
        this.take(room);
      },
    });
    try {
      // `EventSource` cannot send a header, and the player's secret must stay out of addresses.
      const response = await fetch(`${this.app.site.apiRoot}${API_PATH}${this.pathOf("/events")}`, {
        headers: { Authorization: `Bearer ${this.app.server.player()}` },
        cache: "no-store",
        signal: stream.signal,
      });
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
        this.heardAt = performance.now();
        parser.feed(chunk.value);
      }
    } catch {
      // The next request for the room will tell why the stream failed.
    }
    if (this.stream === stream) this.dropStream();
  }

  private dropStream(): void {
    this.stream?.abort();
    this.listenAt = performance.now() + (1 + Math.random()) * (this.isLive ? RECONNECT_MS : ASK_EVERY_MS);
    [this.stream, this.isLive] = [undefined, false];
  }

  private takeKept(): void {
    const room = keptRound(this.app.store, this.code);
    if (!room) return;
    this.offset = room.now - performance.now();
    this.time.value = room.now;
    this.room.value = room;
  }

  /** Takes in the server's time. Each reading is behind by its time on the way, so the furthest ahead is the best. */
  private hear(now: number): void {
    const offset = now - performance.now();
    if (!this.seen || offset > this.offset || offset < this.offset - LONGEST_DELAY_MS) this.offset = offset;
    this.time.value = performance.now() + this.offset;
    this.status.value = "online";
  }

  /** Events and answers race, so the newest stays. */
  private take(room: Room): void {
    const known = this.seen ? this.room.peek() : undefined;
    batch(() => {
      this.hear(room.now);
      if (known && room.version < known.version && room.now <= known.now + LONGEST_DELAY_MS) return;
      this.seen = markOf(room);
      this.room.value = room;
    });
    if (room.you.host && !known?.you.host) this.callLaterIfLeader();
  }

  /** Adds a move to the player's log. That fails if the page lacks an earlier one, such as another device's. */
  private note({ version, count, last }: Receipt): boolean {
    const room = this.room.peek();
    if (!room || !this.seen) return false;
    this.status.value = "online";
    if (room.version >= version) return true;
    if (!last || count !== room.you.moves.length + 1) return false;
    const now = Math.round(performance.now() + this.offset);
    this.room.value = { ...room, version, now, you: { ...room.you, moves: [...room.you.moves, last] } };
    return true;
  }
}
