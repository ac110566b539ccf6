/** Routes are ordinary Hono routes. This middleware describes them for the OpenAPI document, and checks their bodies. */
import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono, MiddlewareHandler } from "hono";
import { type DescribeRouteOptions, describeRoute, resolver } from "hono-openapi";
import * as v from "valibot";
import { InputError } from "../../core/input-error.ts";
import { ProblemSchema } from "../../protocol/results.ts";

export type Env = { Bindings: HttpBindings };
/** A feature's paths begin after `/api/v1`. */
export type Routes = Hono<Env>;

export const LARGEST_BODY_KB = 64;
const LONGEST_DETAIL = 300;

/** These statuses mean the same on many routes. */
export const PROBLEMS = {
  400: "The date, the size or the body is malformed",
  401: "The player's secret is missing, or has been changed",
  413: `The body is over ${LARGEST_BODY_KB} KB`,
  429: "This player or address has sent too often, or stored too much. Retry-After says how long to wait",
  503: "The results database cannot be used just now",
} as const;

/** Describes a JSON body. The name is its schema's name in the document, which generated clients depend on. */
export function json(name: string, schema: v.GenericSchema, description: string = "") {
  const named = resolver(v.pipe(schema, v.metadata({ ref: name })));
  return { description, content: { "application/json": { schema: named } } };
}

/** Each status has a JSON body, or only a description. An error's body is always a `Problem`. */
type Answers = Readonly<Record<number, string | ReturnType<typeof json>>>;

const PROBLEM = { "application/problem+json": json("Problem", ProblemSchema).content["application/json"] };

export function responses(answers: Answers): DescribeRouteOptions["responses"] {
  return Object.fromEntries(
    Object.entries(answers).map(([status, answer]) => [
      status,
      typeof answer === "string"
        ? { description: answer, ...(+status >= 400 && { content: PROBLEM }) }
        : answer,
    ]),
  );
}

export function operation(
  operationId: string,
  answers: Answers,
  more?: DescribeRouteOptions,
): MiddlewareHandler {
  return describeRoute({ operationId, responses: responses(answers), ...more });
}

/** Makes middleware add to the description of every route that uses it. */
export function documented<Middleware extends object>(
  spec: DescribeRouteOptions,
  run: Middleware,
): Middleware {
  return Object.assign(run, describeRoute(spec));
}

/**
 * Checks the body, for `req.valid("json")`. Hono's own validator is not used, because it ignores a body that
 * comes without JSON's `Content-Type`, which the API has never required.
 */
export function jsonBody<Body extends object>(
  name: string,
  schema: v.GenericSchema<unknown, Body>,
  check: (body: unknown) => Body = (body) => checkBody(schema, body),
): MiddlewareHandler<Env, string, { out: { json: Body } }> {
  const spec = {
    requestBody: { required: true, content: json(name, schema).content },
    responses: responses({ 400: PROBLEMS[400], 413: PROBLEMS[413] }),
  };
  return documented(spec, async ({ req }: Context, next: () => Promise<void>) => {
    const body = await req.json().catch(() => Promise.reject(new InputError("the body is not JSON")));
    req.addValidatedData("json", check(body));
    await next();
  });
}

/** Throws an `InputError` that names the first field at fault. */
export function checkBody<Body>(schema: v.GenericSchema<unknown, Body>, body: unknown): Body {
  const parsed = v.safeParse(schema, body, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new InputError(`${v.getDotPath(issue) ?? "the body"}: ${issue.message}`.slice(0, LONGEST_DETAIL));
}
