import { STATUS_CODES } from "node:http";

/** A route throws a `Problem` for a refusal or failure that the client is meant to see. */
export class Problem extends Error {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** The refusal gives the cause as a code, where a page must tell causes apart. */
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

  /** The body follows RFC 9457. It is never cached, because today's 404 may be tomorrow's puzzle. */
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
