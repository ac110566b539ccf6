import { expect, test } from "vitest";
import { ENGLISH } from "../../../languages/en/tiles.ts";
import { readMakersText } from "../../../play/makers-words.ts";
import { clueOf, cluesAfterEdit, EMPTY_DRAFT } from "./draft.ts";

test("a clue's last edit wins, whether it was in the list or in the clue's own field", () => {
  const read = (words) => readMakersText(ENGLISH, words);
  const shown = (draft) => read(draft.words).map((entry) => clueOf(draft, entry));
  const retyped = (draft, words) => ({
    ...draft,
    words,
    clues: cluesAfterEdit(draft, read(draft.words), read(words)),
  });
  const draft = { ...EMPTY_DRAFT, words: "cat: listed\ndog", clues: { cat: "typed", dog: "barks" } };
  expect(shown(draft)).toEqual(["typed", "barks"]);
  expect(shown(retyped(draft, "cat: listed\ndog\nhen"))).toEqual(["typed", "barks", ""]);
  expect(shown(retyped(draft, "cat: listed again\ndog"))).toEqual(["listed again", "barks"]);
});
