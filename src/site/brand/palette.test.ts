import { readFileSync } from "node:fs";
import { formatHex, wcagContrast } from "culori";
import fc from "fast-check";
import { expect, test } from "vitest";
import { paletteOf, tokensOf } from "./palette.ts";

const [usual, , , high] = readFileSync(new URL("../../web/ui/tokens.css", import.meta.url), "utf8").split(
  "}",
);
const ownTokens = (css, theme) =>
  Object.fromEntries(
    Array.from(css.matchAll(/--([\w-]+): light-dark\((#\w+), (#\w+)\)/g), ([, name, light, dark]) => [
      name,
      { light, dark }[theme],
    ]),
  );

const GROUNDS = ["paper", "surface", "sunken", "accent-soft", "cheatle-soft", "griddle-soft", "gold-soft"];
/** Text needs 4.5 to 1, and the edge of a control 3 to 1. */
const PAIRS = [
  ...["ink", "muted", "accent", "cheatle", "griddle", "bad", "gold-ink"].flatMap((text) =>
    GROUNDS.map((ground) => [text, ground, 4.5]),
  ),
  ...["accent", "cheatle", "griddle"].map((ground) => ["on-accent", ground, 4.5]),
  ...["paper", "surface", "sunken"].map((ground) => ["edge", ground, 3]),
];

test("any colour is readable in each theme, with and without high contrast", () => {
  const colours = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
  const examples = ["white", "black", "yellow", "grey", "red", "lime", "blue"].map((name) => [
    formatHex(name),
  ]);
  const isReadable = (colour) => {
    const faults = Object.entries(paletteOf(colour)).flatMap(([name, theme]) =>
      [false, true].flatMap((isHigh) => {
        const tokens = { ...ownTokens(isHigh ? usual + high : usual, name), ...tokensOf(theme, isHigh) };
        if (isHigh) Object.assign(tokens, { muted: tokens.ink, edge: tokens.ink });
        return PAIRS.filter(
          ([fore, back, least]) => !(wcagContrast(tokens[fore], tokens[back]) >= least),
        ).map(([fore, back]) => `${fore} on ${back}, ${name}${isHigh ? " and high" : ""}`);
      }),
    );
    expect(faults).toEqual([]);
  };
  fc.assert(fc.property(colours, isReadable), { numRuns: 150, examples });
});

test("a colour that is readable as it is stays exact", () => {
  expect([paletteOf("#0b5fa5").light.accent, paletteOf("#ffff00").dark.accent]).toEqual([
    "#0b5fa5",
    "#ffff00",
  ]);
});
