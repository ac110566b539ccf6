/** Keys change the word in hand alike in both games. For a keyboard without a tile's letter, N may stand for Ñ, and U or UE for Ü. */
import { signal } from "@preact/signals";
import { recordOf } from "../../../play/game.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";

export interface Typing {
  readonly text: string;
  /** The text is a word that was entered, which the next letter replaces. */
  readonly isEntered?: boolean | undefined;
  add(letter: string): void;
  undo(): void;
  clear(): void;
  enter(): void;
}

/** Unicode does not build these letters from a plain one, so each is listed with the key that stands for it. */
const UNBUILT: Readonly<Record<string, string>> = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", æ: "a", ß: "s" };

function plainOf(tile: string): string {
  return UNBUILT[tile] ?? tile.normalize("NFD").charAt(0);
}

/** Gives each way in which the board can spell what was typed, with the nearest first. */
function readingsOf(typed: string, board: string, fits: (text: string) => unknown): string[] {
  const marked = [...new Set(board)].filter((tile) => plainOf(tile) !== tile);
  let readings = [""];
  for (const [place, letter] of [...typed].entries()) {
    const tiles = [letter, ...marked.filter((tile) => plainOf(tile) === letter)];
    const mayEndUmlaut = letter === "e" && /[aou]/.test(typed.charAt(place - 1));
    const longer = readings.flatMap((start) => [
      ...(mayEndUmlaut && /[äöüæø]$/.test(start) ? [start] : []),
      ...tiles.map((tile) => start + tile),
    ]);
    readings = [...new Set(longer)].filter(fits);
  }
  return readings;
}

/**
 * The field shows what was typed, and the board the reading that it can spell. Tiles that were pressed stay as they are.
 * `fits` tells whether the board can spell a word's beginning.
 */
export function looseTyping(tiles: Typing, session: Session, fits: (text: string) => unknown): Typing {
  const { puzzle } = session;
  if (![...puzzle.board].some((tile) => plainOf(tile) !== tile)) return tiles;
  const last = signal<{ readonly typed: string; readonly shown: string } | undefined>(undefined);
  /** The typed text is forgotten once a press has changed the word. */
  const typedText = (): string | undefined =>
    last.value?.shown === tiles.text ? last.value.typed : undefined;
  const show = (reading: string = tiles.text): void => {
    while (!reading.startsWith(tiles.text)) tiles.undo();
    for (const letter of reading.slice(tiles.text.length)) tiles.add(letter);
  };
  const read = (typed: string): void => {
    show(readingsOf(typed, puzzle.board, fits)[0]);
    last.value = { typed, shown: tiles.text };
  };

  return {
    get text() {
      return typedText() ?? tiles.text;
    },
    get isEntered() {
      return tiles.isEntered;
    },
    add(letter) {
      const [typed, before] = [typedText(), tiles.text];
      tiles.add(letter);
      if (typed === undefined) read(tiles.text);
      // A full grid takes no more letters, but an E may still turn its last one into an umlaut.
      else if (tiles.text !== before || readingsOf(typed + letter, puzzle.board, fits).length > 0)
        read(typed + letter);
    },
    undo() {
      const typed = typedText();
      const wasLoose = typed !== undefined && typed !== tiles.text;
      const isQu = tiles.text.endsWith("qu");
      tiles.undo();
      if (wasLoose) read(typed.slice(0, isQu && !tiles.text.endsWith("q") ? -2 : -1));
      else last.value = typed === undefined ? undefined : { typed: tiles.text, shown: tiles.text };
    },
    clear() {
      last.value = undefined;
      tiles.clear();
    },
    enter() {
      // ANO and AÑO may both be there. Typing it twice finds both.
      const readings = readingsOf(typedText() ?? "", puzzle.board, fits).filter(Boolean);
      const words = recordOf(puzzle).accepted(puzzle);
      const found = wordsFound(session.progress.peek());
      const real = readings.filter((reading) => words.includes(reading));
      show(real.find((reading) => !found.includes(reading)) ?? real[0]);
      last.value = undefined;
      tiles.enter();
    },
  };
}
