/** Calls the HTTP API. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type IncomingHttpHeaders, type IncomingMessage, request as send } from "node:http";
import { text } from "node:stream/consumers";
import type { Move } from "../core/moves.ts";

export const DAY = "2026-06-10";

export async function getJson<Body>(root: string, path: string): Promise<Body> {
  return (await (await fetch(`${root}api/v1/${path}`)).json()) as Body;
}

export function post(root: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(`${root}api/v1/results`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
}

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: unknown;
}

/**
 * Asks as a player, or as nobody. `request` is a method and a path, such as `GET groups`. Tests make thousands of
 * these requests, and `fetch` would cost as much again as the server spends on each.
 */
export async function askAs(
  root: string,
  player: string | undefined,
  request: string,
  body?: unknown,
): Promise<Reply> {
  const [method, path] = request.split(" ");
  const json = JSON.stringify(body) ?? "";
  const headers = {
    "Content-Length": Buffer.byteLength(json),
    ...(player && { Authorization: `Bearer ${player}` }),
  };
  const sent = send(`${root}api/v1/${path}`, { method, headers }).end(json);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const answer = await text(response);
  return {
    status: response.statusCode ?? 0,
    headers: response.headers,
    body: answer ? JSON.parse(answer) : undefined,
  };
}

/** Makes a new player's Cheatle result, with these words a millisecond apart, and then a finish if `finishAt` is given. */
export function cheatleResult(words: readonly string[], finishAt?: number): Record<string, unknown> {
  const moves: Move[] = words.map((word, at) => ({ at, word }));
  if (finishAt !== undefined) moves.push({ at: finishAt, finish: true });
  return { player: randomUUID(), game: "cheatle", day: DAY, moves };
}
