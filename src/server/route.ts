/** A route says once what it takes and gives. The server is built from these, and so is the OpenAPI document. */
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import * as v from "valibot";
import { InputError } from "../core/input-error.ts";

export type RouteContext = Context<{ Bindings: HttpBindings }>;

export interface NamedSchema {
  readonly name: string;
  readonly schema: v.GenericSchema;
}

export const LARGEST_BODY_KB = 64;

export const PROBLEMS = {
  400: "The date, the size or the body is malformed",
  401: "The player's secret is missing, or has been changed",
  404: "The date is before puzzle 1 or has not begun anywhere, or the word list makes no such puzzle",
  409: "The result names a language that the server lacks, or is of another puzzle than the server's for that day",
  413: `The body is over ${LARGEST_BODY_KB} KB`,
  422: "The move log is illegal or unfinished",
  429: "This address has posted too often, or stored too much. Retry-After says how long to wait",
  503: "The results database cannot be used just now",
} as const;

export interface Route {
  readonly method: "get" | "post" | "delete";
  /** With each parameter in braces. */
  readonly path: string;
  readonly operationId: string;
  readonly description?: string;
  readonly parameters?: Readonly<Record<string, v.GenericSchema>>;
  readonly body?: NamedSchema;
  readonly answer: { readonly status?: 201 | 204; readonly description: string } & Partial<NamedSchema>;
  /** Whether it takes `Authorization: Bearer PLAYER`. */
  readonly forPlayer?: boolean;
  /** Whether it counts its own requests, in place of the limit on an address's posts. */
  readonly hasOwnLimits?: boolean;
  readonly problems?: readonly (keyof typeof PROBLEMS)[];
  /** The statuses that mean something of their own here. */
  readonly refusals?: Readonly<Record<number, string>>;
  handle(context: RouteContext): Response | Promise<Response>;
}

const LONGEST_DETAIL = 300;

export function jsonIn({ req }: RouteContext): Promise<unknown> {
  return req.json().catch(() => Promise.reject(new InputError("the body is not JSON")));
}

/** Throws an `InputError` that names the first field at fault. */
export function checkBody<Body>(schema: v.GenericSchema<unknown, Body>, json: unknown): Body {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new InputError(`${v.getDotPath(issue) ?? "the body"}: ${issue.message}`.slice(0, LONGEST_DETAIL));
}
