import { readFileSync } from "node:fs";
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

test("a page's script goes as Brotli to those who ask, and any other as gzip", async () => {
  const [script] = /assets\/[^"]+\.js/.exec(readFileSync("dist/pages/cheatle/index.html", "utf8"));
  const built = readFileSync(`dist/pages/${script}`);
  const send = (body, accepted, type = "text/javascript") =>
    respondWith(
      payloadCache(1e6)("", async () => ({ body, type, cacheControl: "" })),
      { header: (name) => (name === "accept-encoding" ? accepted : undefined) },
    );
  const answers = await Promise.all([
    ...["gzip, deflate, br", "gzip, br;q=0", ""].map((accepted) => send(built, accepted)),
    send(Buffer.from("another"), "gzip, br", "text/plain"),
  ]);
  expect(answers.map(({ headers }) => headers.get("content-encoding"))).toEqual(["br", "gzip", null, "gzip"]);
  expect(brotliDecompressSync(await answers[0].arrayBuffer()).equals(built)).toBe(true);
});
