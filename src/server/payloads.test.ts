import { expect, test } from "vitest";
import { payloadCache } from "./payloads.ts";

test("a payload is made once, and the cache forgets the oldest when it is full", async () => {
  const cache = payloadCache(2500);
  const made = [];
  const get = (key) =>
    cache(key, async () => {
      made.push(key);
      return { body: new Uint8Array(1000), type: "", cacheControl: "" };
    });
  await Promise.all([get("a"), get("a")]);
  for (const key of ["a", "b", "c", "b", "a"]) await get(key);
  expect(made).toEqual(["a", "b", "c", "a"]);
});
