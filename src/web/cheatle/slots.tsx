import { language } from "../host/config.ts";
import "./slots.css";
import type { VNode } from "preact";
import { SCORING_WORDS } from "../../cheatle/puzzle.ts";
import { spellTiles, tilesOf, wordValue } from "../../cheatle/tiles.ts";
import { Icon, keepFocus } from "../shell/icon.tsx";

interface SlotsProps {
  readonly top: readonly string[];
  readonly found: readonly string[];
  readonly uncovered: readonly number[];
  readonly hintReady: boolean;
  onPress(index: number): void;
}

export function uncoveredPart(word: string, tiles: number): string {
  return spellTiles(tilesOf(word).slice(0, tiles));
}

/** The top words, each with its value and a blank for every letter not yet known. */
export function Slots({ top, found, uncovered, hintReady, onPress }: SlotsProps): VNode {
  return (
    <ol
      class={`slots${top.length > SCORING_WORDS ? " many" : ""}`}
      aria-label="Top words"
      style={{ "--longest": Math.max(...top.map((word) => word.length)) }}
    >
      {top.map((word, index) => {
        const done = found.includes(word);
        const known = (done ? word : uncoveredPart(word, uncovered[index] ?? 0)).toUpperCase();
        const hintable = hintReady && known.length < word.length;
        const unfound = `${word.length} letters${known && `, begins ${[...known].join(" ")}`}`;
        const name = `${done ? `${known}, found` : unfound}, ${wordValue(language, word)} points`;
        return (
          <li key={word}>
            <button
              type="button"
              class={`slot${done ? " done" : ""}${hintable ? " hintable" : ""}`}
              aria-label={`Top word ${index + 1}: ${name}${hintable ? ". Use a hint" : ""}`}
              onMouseDown={keepFocus}
              onClick={() => onPress(index)}
            >
              <Icon name={hintable ? "bulb" : "star"} filled={done} />
              <span class="blanks">
                {Array.from(word, (_, place) => (
                  <span style={{ "--place": place }}>{known[place]}</span>
                ))}
              </span>
              <b>{wordValue(language, word)}</b>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
