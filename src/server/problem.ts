import { STATUS_CODES } from "node:http";

/** A refusal or failure that a route means the client to see. */
export class Problem extends Error {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** The cause as a code, where a page must tell causes apart. */
  readonly refusal: string | undefined;

  constructor(
    status: number,
    detail: string,
    headers: Readonly<Record<string, string>> = {},
    refusal?: string,
  ) {
    super(detail);
    this.status = status;
    this.headers = headers;
    this.refusal = refusal;
  }

  /** As RFC 9457 lays it out. Never cached: tomorrow's 404 is a puzzle tomorrow. */
  toResponse(): Response {
    const { status, message: detail, refusal } = this;
    return new Response(
      JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail, refusal }),
      {
        status,
        headers: { "Content-Type": "application/problem+json", "Cache-Control": "no-store", ...this.headers },
      },
    );
  }
}
