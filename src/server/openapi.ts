import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { ProblemSchema } from "../protocol/results.ts";
import { type NamedSchema, PROBLEMS, type Route } from "./route.ts";

function jsonSchema(schema: GenericSchema): object {
  const { $schema: _dialect, ...rest } = toJsonSchema(schema, { target: "draft-2020-12" });
  return rest;
}

export function openApiDocument(routes: readonly Route[]): object {
  const schemas: Record<string, object> = {};
  const paths: Record<string, object> = {};
  const content = (
    { name, schema }: Partial<NamedSchema>,
    type: string = "application/json",
  ): object | undefined => {
    if (!name || !schema) return undefined;
    schemas[name] ??= jsonSchema(schema);
    return { [type]: { schema: { $ref: `#/components/schemas/${name}` } } };
  };
  const problem = content({ name: "Problem", schema: ProblemSchema }, "application/problem+json");

  for (const route of routes) {
    const { method, path, operationId, description, parameters, body, answer, problems = [] } = route;
    const causes = {
      ...Object.fromEntries(problems.map((status) => [status, PROBLEMS[status]])),
      ...route.refusals,
    };
    const operation = {
      operationId,
      description,
      security: route.forPlayer ? [{ player: [] }] : undefined,
      parameters:
        parameters &&
        Object.entries(parameters).map(([name, schema]) => ({
          name,
          in: "path",
          required: true,
          schema: jsonSchema(schema),
        })),
      requestBody: body && { required: true, content: content(body) },
      responses: {
        [answer.status ?? 200]: { description: answer.description, content: content(answer) },
        ...Object.fromEntries(
          Object.entries(causes).map(([status, cause]) => [status, { description: cause, content: problem }]),
        ),
      },
    };
    paths[path] = { ...paths[path], [method]: operation };
  }
  const info = {
    title: "Wordgrid",
    version: "1",
    description: "Daily puzzles, standings, sync, groups and rooms",
  };
  const player = {
    type: "http",
    scheme: "bearer",
    description: "The random UUID that a player's results carry",
  };
  return { openapi: "3.1.0", info, paths, components: { schemas, securitySchemes: { player } } };
}
