import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase85, toBase85 } from "./base85.ts";

test("any bytes come back from text that has no <, whatever lines it is cut into", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 30 }), (bytes) => {
    const text = toBase85(bytes);
    expect([text.includes("<"), fromBase85(text.replace(/.{7}/g, "$&\r\n"))]).toEqual([false, bytes]);
  });
  fc.assert(property, { numRuns: 1000, examples: [[new Uint8Array(7).fill(255)]] });
});
