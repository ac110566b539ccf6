import "./slots.css";
import type { VNode } from "preact";
import {
  type CheatlePuzzle,
  makersSpelling,
  SCORING_WORDS,
  showsPoints,
  tieOf,
} from "../../../cheatle/puzzle.ts";
import { type CheatleState, hintsAffordable } from "../../../cheatle/rules.ts";
import { findPath, tilesOf } from "../../../cheatle/tiles.ts";
import type { Grid } from "../../../core/grid.ts";
import { upperCase } from "../../../lexicon/language.ts";
import { useApp } from "../../platform/app.ts";
import { type Progress, wordsFound } from "../../session/saved-game.ts";
import { ICONS, Icon, keepFocus, Star } from "../../ui/controls.tsx";
import { uncoveredPart } from "./moves.ts";

const BULB = "M9.5 21h5M9 17c0-2.5-3-3.7-3-8a6 6 0 0112 0c0 4.3-3 5.5-3 8z";

interface SlotsProps {
  readonly progress: Progress<CheatleState>;
  /** The board shows this word's path. */
  readonly chosen?: string;
  onPress(index: number): void;
}

/** The slots show the top words, each with its value and a blank for every letter not yet known. */
export function Slots({ progress: { state, extra, result, revealed }, chosen, onPress }: SlotsProps): VNode {
  const { text, dictionary } = useApp();
  const { puzzle, found } = state;
  const hintReady = !result && hintsAffordable(state.hintPoints) > 0;
  const tiedAt = tieOf(puzzle)?.score;
  const longest = Math.max(...puzzle.top.map((word) => (makersSpelling(puzzle, word) ?? word).length));
  return (
    <ol
      class={`slots${puzzle.top.length > SCORING_WORDS ? " many" : ""}${puzzle.made ? " made" : ""}`}
      aria-label={text.cheatle.topWords}
      style={{ "--longest": longest }}
    >
      {puzzle.words.slice(0, puzzle.top.length).map(({ word, score }, index) => {
        const shown = found.includes(word) ? "found" : extra.includes(word) ? "later" : revealed && "missed";
        const known = upperCase(
          dictionary.language,
          shown ? dictionary.written(word, makersSpelling(puzzle, word)) : uncoveredPart(state, index),
        );
        // A Hebrew vowel or a mark of stress shares its letter's blank.
        const letters = known.match(/.\p{M}*/gu) ?? [];
        const look = shown || (hintReady && known.length < word.length && "hintable");
        const name = shown ? known : text.cheatle.blanks(word.length, letters.join(" "));
        const clue = puzzle.made?.clues[index];
        const article = shown ? "" : puzzle.made?.articles?.[index];
        const isOnTheme = result && puzzle.theme?.words.includes(word);
        return (
          <li key={word} class={isOnTheme ? "on-theme" : ""}>
            <button
              type="button"
              class={`slot is-${look || "open"}${word === chosen ? " current" : ""}`}
              aria-label={[
                text.cheatle.slot(index + 1, [article, name].join(" ").trim()),
                showsPoints(puzzle) && text.cheatle.points(score),
                clue,
                isOnTheme && text.cheatle.themeWord,
                look && text.cheatle.slotStates[look],
              ]
                .filter(Boolean)
                .join(", ")}
              onMouseDown={keepFocus}
              onClick={() => onPress(index)}
            >
              {look === "hintable" || look === "later" ? (
                <Icon path={look === "later" ? ICONS.check : BULB} />
              ) : (
                <Star won={look === "found"} />
              )}
              {article && <i {...dictionary.wordProps}>{article}</i>}
              <span class="blanks" {...dictionary.wordProps}>
                {Array.from(shown ? letters : word, (_, place) => (
                  <span>{letters[place] ?? ""}</span>
                ))}
              </span>
              {isOnTheme && <Icon path={ICONS.tag} />}
              {showsPoints(puzzle) && <b>{score === tiedAt ? `=${score}` : score}</b>}
              {clue && (
                <span class="clue" dir="auto">
                  {clue}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** With `isKey`, the title shows the mark that the theme's words have after the end. */
export function ThemeTitle({
  puzzle: { theme },
  isKey,
}: {
  puzzle: CheatlePuzzle;
  isKey?: boolean;
}): VNode | null {
  const { text, dictionary } = useApp();
  return theme ? (
    <p class="theme-title">
      {isKey && <Icon path={ICONS.tag} />}
      {text.cheatle.theme}{" "}
      <b dir="auto" lang={dictionary.language.code}>
        {theme.title}
      </b>
    </p>
  ) : null;
}

/** Gives the cells that hints have uncovered of each top word that is still to find, beginning with the word at `first`. */
export function hintedCells(grid: Grid, progress: Progress<CheatleState>, first: number): number[][] {
  const { puzzle, uncovered } = progress.state;
  const found = wordsFound(progress);
  const beginnings = puzzle.top.map((word, index) => {
    const tiles = found.includes(word) ? 0 : (uncovered[index] ?? 0);
    return tiles > 0 ? (findPath(grid, tilesOf(word, puzzle))?.slice(0, tiles) ?? []) : [];
  });
  return [beginnings[first] ?? [], ...beginnings].filter((cells) => cells.length > 0);
}
