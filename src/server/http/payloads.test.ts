import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { payloadCache, respondWith } from "./payloads.ts";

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

test("a script goes as Brotli to those who take it, and any other file as gzip", async () => {
  const body = Buffer.from("console.log(1);".repeat(100));
  const send = async (accepted, type = "text/javascript") =>
    respondWith(await payloadCache(1e6)("", async () => ({ body, type, cacheControl: "" })), {
      header: () => accepted,
    });
  const answers = await Promise.all([
    send("gzip, deflate, br"),
    send("gzip, br;q=0"),
    send(""),
    send("gzip, br", "text/plain"),
  ]);
  expect(answers.map(({ headers }) => headers.get("content-encoding"))).toEqual(["br", "gzip", null, "gzip"]);
  expect(brotliDecompressSync(await answers[0].arrayBuffer())).toEqual(body);
});
