import { STATUS_CODES } from "node:http";

/** A refusal or failure that a route means the client to see. */
export class Problem extends Error {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;

  constructor(status: number, detail: string, headers: Readonly<Record<string, string>> = {}) {
    super(detail);
    this.status = status;
    this.headers = headers;
  }

  /** As RFC 9457 lays it out. Never cached: tomorrow's 404 is a puzzle tomorrow. */
  toResponse(): Response {
    const { status, message: detail } = this;
    return new Response(
      JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail }),
      {
        status,
        headers: { "Content-Type": "application/problem+json", "Cache-Control": "no-store", ...this.headers },
      },
    );
  }
}
