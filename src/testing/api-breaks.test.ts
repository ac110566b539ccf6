import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { breaksBetween } from "./api-breaks.ts";

const released = JSON.parse(readFileSync(new URL("fixtures/openapi.json", import.meta.url), "utf8"));
const posted = (document) => document.components.schemas.Result.oneOf[0];
const getCheatle = (document) => document.paths["/api/v1/cheatle/{day}.json"].get;

test.each([
  ["a route is removed", 1, (api) => delete api.paths["/healthz"]],
  ["a status is removed", 1, (api) => delete getCheatle(api).responses[404]],
  ["a field is removed", 1, (api) => delete api.components.schemas.Standings.properties.beaten],
  ["a field changes type", 1, (api) => Object.assign(posted(api).properties.lexicon, { type: "number" })],
  ["a field is narrowed", 1, (api) => Object.assign(posted(api).properties.lexicon, { maxLength: 3 })],
  ["a field becomes required", 1, (api) => posted(api).required.push("lexicon")],
  ["a parameter is required", 1, (api) => getCheatle(api).parameters.push({ name: "key", required: true })],
  ["a route is added", 0, (api) => Object.assign(api.paths, { "/new": {} })],
  ["a field is added", 0, (api) => Object.assign(posted(api).properties, { format: { type: "string" } })],
  ["prose is rewritten", 0, (api) => Object.assign(getCheatle(api).responses[404], { description: "No" })],
])("when %s, there are %i breaks", (_, breaks, change) => {
  const changed = structuredClone(released);
  change(changed);
  expect(breaksBetween(released, changed)).toHaveLength(breaks);
});
