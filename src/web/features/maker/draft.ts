/** The draft is what the maker has typed. It is stored at every change, so that Back, a reload or a trial loses nothing. */
import { type Signal, signal } from "@preact/signals";
import type { MakersWord } from "../../../play/makers-words.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { SafeStore } from "../../session/safe-store.ts";

export interface Draft {
  readonly words: string;
  readonly title: string;
  readonly message: string;
  /** A clue is kept under its word, and stays when the word is taken out in case the word comes back. */
  readonly clues: Readonly<Record<string, string>>;
  readonly minutes: number;
  /** The layout's number counts from 1, and is the search's seed. */
  readonly layout: number;
}

export const MINUTES: readonly number[] = [0, 3, 5, 10, 20];
export const EMPTY_DRAFT: Draft = { words: "", title: "", message: "", clues: {}, minutes: 0, layout: 1 };

const KEY = `${KEY_PREFIX}draft`;

export function openDraft(store: SafeStore): Signal<Draft> {
  const draft = signal(storedDraft(store));
  let isFirst = true;
  draft.subscribe((value) => {
    if (!isFirst) store.set(KEY, JSON.stringify(value), true);
    isFirst = false;
  });
  return draft;
}

function storedDraft(store: SafeStore): Draft {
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

/** Gives the clue typed in a word's own field, or else the one that followed it in the list. */
export function clueOf({ clues }: Draft, { word, clue }: { word: string; clue: string }): string {
  // CONSTRUCTOR is a word too.
  return typeof clues[word] === "string" ? clues[word] : clue;
}

/** Gives the clues after an edit of the list. A clue that is changed there wins, and a corrected word keeps its own. */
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
