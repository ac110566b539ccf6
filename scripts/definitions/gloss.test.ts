import { expect, it } from "vitest";
import { meaningOf } from "./gloss.ts";

it("drops example sentences", () => {
  expect(meaningOf('move fast; hurry; "she ran home"; "run!"')).toBe("move fast; hurry");
});

it("drops later clauses of a long gloss, but never splits a bracket", () => {
  const first = `${"long ".repeat(30)}(one; two)`;
  expect(meaningOf(`${first}; more`)).toBe(first);
});

it("curls quotation marks", () => {
  expect(meaningOf("comparative of `bad'")).toBe("comparative of ‘bad’");
});
