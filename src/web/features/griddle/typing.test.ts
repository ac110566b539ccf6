import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { findPath, tilesOf } from "../../../cheatle/tiles.ts";
import { gridFromPrinted } from "../../../core/grid.ts";
import { english } from "../../../testing/translations.ts";
import { looseTyping } from "../board/typing.ts";
import { handControls } from "../cheatle/hand.ts";
import { pickControls } from "./picks.ts";

/** The words that these keys enter, where `.` is Enter and `<` is Backspace. */
function entered(game, board, words, keys) {
  const [grid, all, found] = [gridFromPrinted(board), [], []];
  const feedback = { say() {}, message: signal({}) };
  const onWord = (word) => all.push(word) && words.includes(word) && found.push(word);
  const controls =
    game === "cheatle"
      ? handControls(english, grid, feedback, onWord)
      : pickControls({ text: english, dictionary: { capitals: String } }, grid, feedback, onWord, "");
  const fits = (text) =>
    game === "cheatle"
      ? findPath(grid, tilesOf(text, {}))
      : [...text].every((tile, row) => board.split("/")[row]?.includes(tile));
  const puzzle = { game, board, rare: [], words: words.map((word) => ({ word })) };
  const typing = looseTyping(
    controls.typing,
    { puzzle, progress: signal({ state: { found }, extra: [] }) },
    fits,
  );
  for (const key of keys) (({ ".": typing.enter, "<": typing.undo })[key] ?? typing.add)(key);
  return all.join(" ");
}

test.each([
  ["cheatle", "añx/nox/xxx", ["año"], "ano.", "año"],
  ["cheatle", "añx/nox/xxx", ["año", "ano"], "ano.ano.ano.", "ano año ano"],
  ["cheatle", "añx/nox/xxx", ["año", "ano"], "año.año.", "año año"],
  ["cheatle", "añx/xox/xxx", ["año"], "anzz<<o.anz.", "año añz"],
  ["cheatle", "qäl/xxe/xxx", ["quäle"], "quaele.qle<<aele.qua<<<quale.", "quäle quäle quäle"],
  ["cheatle", "säe/xxn/xxx", ["säen"], "saen.saeen.", "säen säen"],
  ["griddle", "ftb/üau/rge", ["für", "tür", "tue"], "fuer.tur.tue.", "für tür tue"],
  ["griddle", "smb/tea/nüx", ["meü"], "meue.meuxx.", "meü meü"],
])("in %s on %s with %j, %s enters %s", (game, board, words, keys, expected) => {
  expect(entered(game, board, words, keys)).toBe(expected);
});
