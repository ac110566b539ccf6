import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { StandingsSchema } from "../play/standings.ts";
import {
  CheatlePuzzleSchema,
  DaySchema,
  GriddlePuzzleSchema,
  LARGEST_BODY_KB,
  PostedResultSchema,
  ProblemSchema,
  SizeSchema,
} from "./schemas.ts";

const SCHEMAS = {
  CheatlePuzzle: CheatlePuzzleSchema,
  GriddlePuzzle: GriddlePuzzleSchema,
  Result: PostedResultSchema,
  Standings: StandingsSchema,
  Problem: ProblemSchema,
};
type SchemaName = keyof typeof SCHEMAS;

const PROBLEMS = {
  400: "The date, the size or the body is malformed",
  404: "The date is before puzzle 1 or has not begun anywhere, or the word list makes no such puzzle",
  409: "The result names another edition or lexicon than the server's",
  413: `The body is over ${LARGEST_BODY_KB} KB`,
  422: "The move log is illegal or unfinished",
  429: "Too many posts from this address, or too much stored in a day. Retry-After says how long to wait",
  503: "The results database cannot be reached",
};
type ProblemStatus = keyof typeof PROBLEMS;

function jsonSchema(schema: GenericSchema): object {
  const { $schema: _dialect, ...rest } = toJsonSchema(schema, { target: "draft-2020-12" });
  return rest;
}

function content(name: SchemaName, type: string = "application/json"): object {
  return { [type]: { schema: { $ref: `#/components/schemas/${name}` } } };
}

function responses(description: string, name: SchemaName, statuses: readonly ProblemStatus[]): object {
  const problem = content("Problem", "application/problem+json");
  return {
    200: { description, content: content(name) },
    ...Object.fromEntries(
      statuses.map((status) => [status, { description: PROBLEMS[status], content: problem }]),
    ),
  };
}

export function openApiDocument(): object {
  const day = { name: "day", in: "path", required: true, schema: jsonSchema(DaySchema) };
  const size = { name: "size", in: "path", required: true, schema: jsonSchema(SizeSchema) };
  const puzzle = (operationId: string, parameters: object[], name: SchemaName): object => ({
    get: { operationId, parameters, responses: responses("That day's puzzle", name, [400, 404]) },
  });
  const standings = (operationId: string, parameters: object[]): object => ({
    get: {
      operationId,
      parameters,
      responses: responses("That day's standings", "Standings", [400, 404, 503]),
    },
  });
  const plain = (operationId: string, description: string): object => ({
    get: { operationId, responses: { 200: { description } } },
  });
  return {
    openapi: "3.1.0",
    info: { title: "Wordgrid", version: "1", description: "Daily puzzles and their standings" },
    paths: {
      "/api/v1/cheatle/{day}.json": puzzle("getCheatle", [day], "CheatlePuzzle"),
      "/api/v1/griddle/{size}/{day}.json": puzzle("getGriddle", [size, day], "GriddlePuzzle"),
      "/api/v1/results": {
        post: {
          operationId: "postResult",
          description: "Records a finished daily. A player's first result for a puzzle stands.",
          requestBody: { required: true, content: content("Result") },
          responses: responses(
            "The standings, with `beaten`",
            "Standings",
            [400, 404, 409, 413, 422, 429, 503],
          ),
        },
      },
      "/api/v1/standings/cheatle/{day}": standings("getCheatleStandings", [day]),
      "/api/v1/standings/griddle/{size}/{day}": standings("getGriddleStandings", [size, day]),
      "/api/v1/openapi.json": plain("getOpenApi", "This document"),
      "/healthz": plain("getHealth", "The server is serving"),
    },
    components: {
      schemas: Object.fromEntries(
        Object.entries(SCHEMAS).map(([name, schema]) => [name, jsonSchema(schema)]),
      ),
    },
  };
}
