import fc from "fast-check";
import { expect, test } from "vitest";
import { patchBetween, patched } from "./patches.ts";

const sent = (value) => JSON.parse(JSON.stringify(value));
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const maybe = (value) => fc.option(value, { nil: undefined });
const row = some({
  score: fc.nat(2),
  done: maybe(fc.boolean()),
  found: maybe(fc.array(fc.constantFrom("", "a"))),
});
const room = some({ rows: fc.array(row), you: maybe(row), seals: fc.array(fc.array(fc.nat(1))) });

test("patches that travel as JSON rebuild each value in turn, and leave the last one alone", () => {
  fc.assert(
    fc.property(fc.array(room), (rooms) => {
      let held: unknown;
      for (const [index, next] of rooms.entries()) {
        const [last, copy] = [held, structuredClone(held)];
        held = patched(held, sent(patchBetween(rooms[index - 1], next) ?? {}));
        expect([held, last]).toStrictEqual([sent(next), copy]);
      }
    }),
  );
});

test("a patch holds only what has changed", () => {
  const before = { code: "B", board: "abc", rows: [{ id: 1, score: 0 }], moves: ["a"] };
  const after = { code: "B", rows: [{ id: 1, score: 2 }], moves: ["a", "b"] };
  expect(patchBetween(before, after)).toEqual({ board: null, rows: { 0: { score: 2 } }, moves: { 1: "b" } });
  expect(patchBetween(before, sent(before))).toBeUndefined();
});
