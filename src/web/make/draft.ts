/** What the maker has typed. It is stored at every change, so that Back, a reload or a trial loses nothing. */
import { type Signal, signal } from "@preact/signals";
import type { MakersWord } from "../../play/makers-words.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { store } from "../storage/store.ts";

export interface Draft {
  readonly words: string;
  readonly title: string;
  readonly message: string;
  /** By word. One stays when its word is taken out, in case the word comes back. */
  readonly clues: Readonly<Record<string, string>>;
  readonly minutes: number;
  /** Which layout is shown, counted from 1. It is the search's seed. */
  readonly layout: number;
}

export const MINUTES: readonly number[] = [0, 3, 5, 10, 20];
export const EMPTY_DRAFT: Draft = { words: "", title: "", message: "", clues: {}, minutes: 0, layout: 1 };

const KEY = `${KEY_PREFIX}draft`;

export function openDraft(): Signal<Draft> {
  const draft = signal(storedDraft());
  let isFirst = true;
  draft.subscribe((value) => {
    if (!isFirst) store.set(KEY, JSON.stringify(value), true);
    isFirst = false;
  });
  return draft;
}

function storedDraft(): Draft {
  try {
    const stored: Record<string, unknown> = JSON.parse(store.get(KEY) ?? "{}");
    const sound = Object.entries(EMPTY_DRAFT).map(([name, blank]) => [
      name,
      stored[name]?.constructor === blank.constructor ? stored[name] : blank,
    ]);
    return Object.fromEntries(sound);
  } catch {
    return EMPTY_DRAFT;
  }
}

/** The clue typed in a word's own field, or else the one that followed it in the list. */
export function clueOf({ clues }: Draft, { word, clue }: { word: string; clue: string }): string {
  // CONSTRUCTOR is a word too.
  return typeof clues[word] === "string" ? clues[word] : clue;
}

/** The clues after an edit of the list. One that is changed there wins, and a word that is only being corrected takes its own along. */
export function cluesAfterEdit(
  draft: Draft,
  before: readonly MakersWord[],
  after: readonly MakersWord[],
): Draft["clues"] {
  const isRetyped = (name: string): boolean =>
    after.some(
      ({ word, clue }) => word === name && before.some((old) => old.word === name && old.clue !== clue),
    );
  const clues = Object.fromEntries(Object.entries(draft.clues).filter(([word]) => !isRetyped(word)));
  const place = before.findIndex(({ word }, index) => word !== after[index]?.word);
  const [old = "", mended = ""] = [before[place]?.word, after[place]?.word];
  const isMended =
    before.length === after.length &&
    Math.abs(old.length - mended.length) <= 2 &&
    (old[0] === mended[0] || old.at(-1) === mended.at(-1));
  const { [old]: clue, ...others } = clues;
  return isMended && typeof clue === "string" ? { [mended]: clue, ...others } : clues;
}
