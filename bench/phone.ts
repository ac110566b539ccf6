/**
 * A phone talks to a room as a page does, and counts the bytes that it is sent. It uses bare sockets and parses no
 * event, since it shares the machine's cores with the server.
 */
import { randomUUID } from "node:crypto";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { HOST_AWAY_MS, LONGEST_ROUND_SECONDS, markOf, type Room } from "../src/protocol/rooms.ts";
import { askAs } from "../src/testing/api.ts";

/** A host's page asks for its room this often, to show that it is there. */
export const HOST_CALL_MS = HOST_AWAY_MS / 3;

/** Every socket reads into this one buffer, and makes text of it at once. */
const BUFFER = Buffer.alloc(1 << 16);

function open(url: URL, onText: (text: string) => void): Socket {
  const callback = (length: number): boolean => {
    onText(BUFFER.toString("latin1", 0, length));
    return true;
  };
  const address = { host: url.hostname, port: Number(url.port) };
  return connect({ ...address, noDelay: true, onread: { buffer: BUFFER, callback } }).on("error", () => {});
}

export function versionIn(json: string): number | undefined {
  const found = /"version":(\d+)/.exec(json);
  return found ? Number(found[1]) : undefined;
}

/** Requests share a server's idle connections, as they do behind a proxy. */
export class Pool {
  readonly url: URL;
  private readonly idle: ((request: string) => Promise<string>)[] = [];

  constructor(url: string) {
    this.url = new URL(url);
  }

  /** Gives the whole answer with its headers, or as much as came. */
  async ask(request: string): Promise<string> {
    const line = this.idle.pop() ?? this.openLine();
    return line(request);
  }

  private openLine(): (request: string) => Promise<string> {
    let [text, settle] = ["", (_answer: string): void => {}];
    const socket = open(this.url, (more) => {
      text += more;
      const length = Number(/content-length: (\d+)/i.exec(text)?.[1]);
      if (!(text.length >= text.indexOf("\r\n\r\n") + 4 + length)) return;
      this.idle.push(line);
      settle(text);
    }).on("close", () => {
      if (this.idle.includes(line)) this.idle.splice(this.idle.indexOf(line), 1);
      settle(text);
    });
    const line = (request: string): Promise<string> =>
      new Promise((resolve) => {
        [text, settle] = ["", resolve];
        socket.write(request);
      });
    return line;
  }
}

export class Phone {
  readonly code: string;
  readonly secret: string;
  /** Each event's time, by `performance.now`, is listed beside its version. */
  readonly times: number[] = [];
  readonly versions: number[] = [];
  /** This counts streams and answers, with their HTTP headers. */
  bytes = 0;
  private readonly pool: Pool;
  private readonly query: string;

  /** A phone that is not `brief` asks for whole rooms, as a program does. */
  constructor(pool: Pool, code: string, isBrief: boolean, secret: string = randomUUID()) {
    this.pool = pool;
    this.code = code;
    this.query = isBrief ? "?brief" : "";
    this.secret = secret;
  }

  /** Opens a room whose rounds outlast any measurement, and gives its host. */
  static async host(pool: Pool, isBrief: boolean): Promise<Phone> {
    const [secret, plan] = [randomUUID(), { game: "cheatle", seconds: LONGEST_ROUND_SECONDS }];
    const { status, body } = await askAs(pool.url.href, secret, "POST rooms", plan);
    if (status !== 201) throw new Error(`opening a room got ${JSON.stringify(body)}`);
    return new Phone(pool, (body as Room).code, isBrief, secret);
  }

  /** Settles at the first event. The stream lasts as long as the server. */
  listen(): Promise<void> {
    return new Promise((resolve, reject) => {
      let unread = "";
      const socket = open(this.pool.url, (text) => {
        this.bytes += text.length;
        unread += text;
        if (/^HTTP\/1.1 [^2]/.test(unread)) reject(new Error(`a stream got ${unread}`));
        for (let end = unread.indexOf("\n\n"); end >= 0; end = unread.indexOf("\n\n")) {
          const version = versionIn(unread.slice(0, end));
          unread = unread.slice(end + 2);
          if (version === undefined) continue;
          this.versions.push(version);
          if (this.times.push(performance.now()) === 1) resolve();
        }
      });
      socket.once("error", reject).write(this.print("GET", "/events"));
    });
  }

  async ask(method: "GET" | "POST", path: string, body?: object, more: string = ""): Promise<string> {
    const answer = await this.pool.ask(this.print(method, path, body, more));
    this.bytes += answer.length;
    return answer;
  }

  /** Throws if the request is refused, as the figures would then be of something else. */
  async post(path: string, body?: object): Promise<void> {
    const answer = await this.ask("POST", path, body);
    if (!answer.startsWith("HTTP/1.1 200")) throw new Error(`${path} got ${answer || "no answer"}`);
  }

  /** Asks for the room again and again, until the signal stops it. */
  async poll(everyMs: number, signal: AbortSignal): Promise<void> {
    for (let seen = ""; !signal.aborted; await sleep(everyMs, undefined, { ref: false })) {
      const answer = await this.ask("GET", "", undefined, this.query && `&seen=${seen}`);
      const body = Buffer.from(answer.slice(answer.indexOf("\r\n\r\n") + 4), "latin1");
      const room = JSON.parse(`${/: gzip\r/.test(answer) ? gunzipSync(body) : body}` || "{}") as Room;
      if (room.version) seen = markOf(room);
    }
  }

  private print(method: string, path: string, body?: object, more: string = ""): string {
    const json = body ? JSON.stringify(body) : "";
    return (
      `${method} /api/v1/rooms/${this.code}${path}${this.query}${more} HTTP/1.1\r\nHost: ${this.pool.url.host}\r\n` +
      `Authorization: Bearer ${this.secret}\r\nAccept-Encoding: gzip\r\n` +
      `Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`
    );
  }
}
